import { pawnsOf } from "./avatars.js";
import { showBoard } from "./board.js";
import { showRoom, speak, unitOf } from "./common.js";
import { $, changed, make, setText } from "./dom.js";
import { fitPage } from "./fitting.js";
import { connect } from "./link.js";
import { showCategory, showVerdict } from "./moments.js";
import { showPodium, showStandings } from "./standings.js";
import { showAnswer, showTiles, spelled } from "./tiles.js";

/** @import { Room } from "./state" */
/** @typedef {{ join: string, hands: [string, string][] }} Own */

const IDLE_MS = 4000;
const TALLY_MS = 12000;

/** @param {Room} room @param {Own} own */
function show(room, own) {
  const scene = sceneOf(room);
  const wiz = room.board === "rounds";
  document.body.dataset.scene = scene;
  document.body.dataset.board = room.board;
  const heading = wiz && room.round ? `Round ${room.round}` : room.heading;
  showRoom({ ...room, title: room.occasion || room.title, heading: room.winner ? "" : heading }, showStandings);
  showJoin(room.closed ? "" : own.join);
  $("steps").classList.toggle("deaf", !room.listens);
  showHalt(room, own);
  showCategory(room);
  showBoard($("board"), room);
  showCards(room, own.hands);
  showRack(room, scene);
  showClue(room, scene);
  showTally(room, scene);
  showVerdict(room);
  showPodium(room);
  fitPage();
  speak(room, ...own.hands.map(([name, hand]) => `${name} has ${spelled(hand)}`));
}

/** @param {Room} room */
function sceneOf(room) {
  if (room.winner) return "won";
  if (room.closed || room.paused) return "halted";
  if (room.size || room.call) return "play";
  return room.board ? "between" : "lobby";
}

/**
 * Says that play has stopped, and how to go on.
 * @param {Room} room @param {Own} own
 */
function showHalt({ closed, paused, board, winner, listens }, { join }) {
  const unfinished = board && !winner;
  const options = make("code", "", `${join ? "--party" : "--screen"}${unfinished ? " --resume" : ""}`);
  const again = [unfinished ? "To finish this game, start it with " : "To play again, start the game with ", options, "."];
  const resume = [`To go on, ${listens ? "say or " : ""}type “resume”${join ? ", or press Resume on a phone" : ""}.`];
  const parts = [make("strong", "", closed ? "Thanks for playing!" : "Paused"), " ", make("span", "", ...(closed ? again : resume))];
  document.body.classList.toggle("closed", Boolean(closed));
  if (changed($("halt"), closed, paused, unfinished, listens)) $("halt").replaceChildren(...(closed || paused ? parts : []));
}

/**
 * The answer has the big rack until the next tiles need it. No time is taken from a new round.
 * @param {Room} room @param {string} scene
 */
function showRack(room, scene) {
  const rack = $("tiles");
  $("play").hidden = scene !== "play" && Boolean(room.tally || (room.winner && !room.reveal));
  if (room.size) {
    showTiles(rack, room.moment, room.tiles, room.size);
  } else if (room.call) {
    showTiles(rack, "to be named", "", 1);
  } else if (room.reveal && scene !== "lobby") {
    showAnswer(rack, room.reveal);
    rack.classList.toggle("unsolved", !room.reveal.solved);
  } else {
    showTiles(rack, "title", room.title.split(" ").pop()?.toUpperCase() || "HELLO");
    rack.classList.add("logo");
  }
}

/** @param {Room} room @param {string} scene */
function showClue(room, scene) {
  const playing = scene === "play";
  setText($("kind"), playing ? room.kind : "");
  setText($("clue"), playing ? room.riddle : room.closed ? "" : room.question);
  setText($("call"), room.call);
  setText($("fact"), room.reveal && !room.miss ? room.fact : "");
  setText($("rules"), room.winner ? "" : room.rules.join(" "));
  $("hint").hidden = !room.hint;
  if (room.hint) showTiles($("hint-tiles"), room.moment, room.hint);
  const task = room.board === "rounds" ? "play" : room.size ? "solve" : "choose";
  const waiting = room.turn && !room.call && room.players.length > 1;
  const facts = [
    room.buzzer ? `${room.buzzer} buzzed!` : waiting && `${room.turn} to ${task}`,
    ...room.notes,
    playing && !room.call && room.question,
  ];
  setText($("status"), facts.filter(Boolean).join(" · "));
}

/** @param {string} url */
function showJoin(url) {
  $("join").hidden = !url;
  $("steps").dataset.by = url ? "phone" : "voice";
  if (!url || !changed($("join"), url)) return;
  $("code").src = "join.svg";
  $("join-link").href = url;
}

/** @param {Room} room @param {Own["hands"]} hands */
function showCards(room, hands) {
  $("stock").hidden = room.stock === null;
  setText($("stock-count"), String(room.stock));
  setText($("stock-name"), room.stock_is_named ? "to name" : "in the stock");
  setText($("pile"), `${room.pile} to draw`);
  if (!changed($("hands"), hands)) return;
  const shown = hands.map(([name, hand]) => {
    const rack = make("div");
    rack.setAttribute("role", "img");
    showTiles(rack, name, hand);
    return make("div", "hand", make("bdi", "", name), rack);
  });
  $("hands").replaceChildren(...shown);
  $("hands").classList.toggle("many", hands.length > 2);
}

let lingering = 0;

/**
 * A round's result has the stage until the next deal, which may come at once. So the counts then
 * stay in a row for some seconds, and the result stays as one line.
 * @param {Room} room @param {string} scene
 */
function showTally(room, scene) {
  const { tally } = room;
  setText($("result"), tally ? tally.text : "");
  $("tally").hidden = !tally || scene === "halted";
  if (!changed($("tally"), tally) || !tally) return;
  $("stage").classList.add("fresh-tally");
  clearTimeout(lingering);
  lingering = setTimeout(() => {
    $("stage").classList.remove("fresh-tally");
    fitPage();
  }, TALLY_MS);
  const counts = Object.entries(tally.cards).sort((one, other) => other[1] - one[1]);
  const rows = counts.map(([name, cards]) => {
    const bar = make("i");
    bar.style.setProperty("--share", String(cards / (counts[0][1] || 1)));
    const total = make("b", "", bar, `${cards} ${unitOf(cards, "cards")}`);
    const parts = [make("bdi", "", name), make("span", "", ...pawnsOf(room, name)), total];
    return make("li", tally.winners.includes(name) ? "best" : "", ...parts);
  });
  $("tally").replaceChildren(...rows);
}

let idle = 0;

function wakeControls() {
  document.body.classList.remove("idle");
  clearTimeout(idle);
  idle = setTimeout(() => document.body.classList.add("idle"), IDLE_MS);
}

for (const sign of ["pointermove", "pointerdown", "keydown"]) addEventListener(sign, wakeControls);
wakeControls();

$("full").hidden = !document.fullscreenEnabled;
$("full").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

connect(show);
