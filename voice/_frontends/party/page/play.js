// The play screen, for the phone app and for a party's guests alike. It draws each state that it is
// given, and sends what the player does. It knows no rule.

import { pawnsOf } from "./avatars.js";
import { nameOf, showRoom, speak } from "./common.js";
import { Controls, DOUBLE_TAP_MS } from "./controls.js";
import { rolledDie } from "./die.js";
import { $, changed, make, prefersStillness, recall, remember, setText } from "./dom.js";
import { Pad } from "./pad.js";
import { showProgress } from "./progress.js";
import { icon } from "./svg.js";
import { showAnswer, spelled } from "./tiles.js";

/** @import { Room, Seat, Send } from "./state" */

const SETTLE_MS = 1000;
const CLOSES_THE_MENU = "button:not([aria-pressed])";

/** @type {Room} */
let room;
/** @type {Seat} */
let own;
/** @type {Send} */
let send;
let prefersKeys = recall("mystify-keys") === "on";
let isNew = !recall("mystify-answered");
let typedByKeys = false; // for this word only, as on a computer

const input = /** @type {HTMLInputElement} */ (document.getElementById("guess"));
const pad = new Pad($("pad"), $("word"), write);
const controls = new Controls({ answers: $("answers"), moves: $("moves"), menu: $("menu") }, (button, element) => {
  const lacksTiles = element.hasAttribute("data-takes-tiles") && !pad.word;
  setText($("advice"), lacksTiles ? `Tap the letters first, and then ${element.textContent}.` : "");
  if (lacksTiles) return;
  send("press", { button, question: room.question, moment: room.moment, tiles: pad.word });
  if (element.matches(CLOSES_THE_MENU)) $("menu-sheet").close();
});

/** @param {Send} link */
export function sendMovesBy(link) {
  send = link;
}

/** @param {Room} newRoom @param {Seat} newOwn */
export function showPlay(newRoom, newOwn) {
  [room, own] = [newRoom, newOwn];
  const focused = document.activeElement;
  const scene = sceneOf();
  $("play").dataset.scene = scene;
  $("play").classList.toggle("closed", Boolean(room.closed));
  showRoom(room, () => showProgress(room, own.name));
  setText($("title"), own.name || room.occasion || room.title || "Word games");
  controls.show(room.closed ? [] : own.controls);
  showCard(scene);
  showEntry(scene);
  $("next").hidden = !own.held || room.paused || Boolean(room.question);
  const justHeld = changed($("next"), $("next").hidden) && !$("next").hidden;
  showCaption();
  speak(room, own.hand && `You have ${spelled(own.hand)}`);
  if (room.question && changed($("menu-sheet"), room.question)) $("menu-sheet").close();
  const lostFocus = focused instanceof HTMLElement && !focused.getClientRects().length;
  if (justHeld) restNext();
  if (justHeld && !$("menu-sheet").open) $("next").focus({ preventScroll: true });
  else if (lostFocus) $("play").focus({ preventScroll: true });
}

// Next takes the place of Guess, so a double tap must not reach it.
function restNext() {
  $("next").setAttribute("aria-disabled", "true");
  setTimeout(() => $("next").setAttribute("aria-disabled", "false"), DOUBLE_TAP_MS);
}

function sceneOf() {
  if (room.paused && !room.closed) return "paused";
  if (room.winner && !own.held) return "result";
  if (!room.board || room.closed) return "lobby";
  const between = !room.size && !own.hand && !own.may_move && !room.question;
  return between && (room.reveal || room.tally) ? "verdict" : "round";
}

const newsIsOnTheCard = () => own.held || (own.replied && sceneOf() === "round");

/** @param {string} scene */
function showCard(scene) {
  const reveal = scene === "verdict" && !room.tally ? room.reveal : null;
  $("card").className = reveal ? (reveal.solved ? "right" : "wrong") : "";
  $("answer").hidden = !reveal;
  if (reveal) showAnswer($("answer"), reveal);
  const face = reveal ? reveal.roll : scene === "round" ? room.die : 0;
  if (changed($("die"), face, room.moment)) $("die").replaceChildren(...(face ? [rolledDie(face)] : []));
  const cheered = scene === "result" ? room.winners : scene === "verdict" ? (room.tally?.winners ?? []) : [];
  if (changed($("cheer"), cheered)) $("cheer").replaceChildren(...cheered.slice(0, 4).flatMap((name) => pawnsOf(room, name)));
  setText($("outcome"), outcome(scene));
  showOwnVerdict(scene);
  setText($("fact"), reveal ? room.fact : "");
  setText($("status"), scene === "round" ? status() : "");
  $("status").classList.toggle("calm", Boolean(own.name) && !own.may_move && room.turn !== own.name);
  const explains = isNew && scene === "round" && own.may_move && room.uses_all_tiles && room.size && !room.question;
  const tips = [...(scene === "round" ? room.notes : []), explains && `Tap the letters to spell ${own.entry.toLowerCase()}`];
  setText($("tip"), tips.filter(Boolean).join("\n"));
  showClue(scene);
  const summary = scene === "result" ? room.recap : reveal?.player ? room.result : "";
  const news = newsIsOnTheCard() ? (own.news ?? []).join(" ") : summary;
  setText($("news"), room.closed && own.name ? `${news} To play again, start the host again, and scan its new code.` : news);
  const miss = own.name ? own.wrong : room.miss?.number;
  if (changed($("card"), miss) && miss) $("card").animate({ translate: ["-8px", "8px", "-4px", "0px"] }, prefersStillness() ? 0 : 300);
}

/**
 * At a party the next card may come at once, so a guest's verdict stays above it.
 * @param {string} scene
 */
function showOwnVerdict(scene) {
  const [kind, verdict, detail] = own.name && (scene === "round" || scene === "verdict") ? ownVerdict(scene === "round") : [];
  if (!changed($("last"), kind, verdict, detail)) return;
  const mark = kind === "right" || kind === "wrong" ? [icon(kind)] : [];
  $("last").className = kind ?? "";
  $("last").replaceChildren(...(verdict ? [...mark, make("span", "", make("b", "", verdict), " ", make("small", "", detail))] : []));
}

/** @param {boolean} movedOn Or else the card itself shows the answer. */
function ownVerdict(movedOn) {
  const { reveal, result } = room;
  const answer = reveal?.words.join(" ");
  const mine = reveal?.solved && reveal.player === own.name;
  if (own.wrong) return ["wrong", `Not ${own.wrong.toUpperCase()}`, ""];
  if (room.stock !== null) return mine && !own.may_move ? ["right", `${answer} counts!`, ""] : [];
  if (!reveal) return [];
  if (own.wrong_before && !mine) return ["wrong", `Not ${own.wrong_before.toUpperCase()}`, movedOn ? `It was ${answer}. ${result}` : ""];
  if (!movedOn) return [];
  return mine ? ["right", `You got ${answer}!`, result] : ["", `${reveal.solved ? "Last" : "Unsolved"}: ${answer}`, result];
}

/** @param {string} scene */
function showClue(scene) {
  const inRound = scene === "round";
  const both = inRound && !room.question && room.kind && room.riddle && room.clue !== room.riddle;
  const text = room.closed ? "" : room.question || (inRound ? room.clue || room.call || withNoClue() : "");
  if (!changed($("clue"), text, both)) return;
  $("clue").replaceChildren(...(both ? [make("small", "", room.kind), " ", room.riddle] : text ? [text] : []));
  $("stage").scrollTop = 0;
  // With little room, the clue matters more than the standings above it.
  requestAnimationFrame(() => $("clue").scrollIntoView({ block: "nearest" }));
}

function withNoClue() {
  if (room.uses_all_tiles && room.size) return [...room.tiles].length === room.size ? "No clue: only the letters." : "";
  return own.may_move && !room.size && !own.hand ? "Listen, and type the word." : "";
}

/** @param {string} scene */
function outcome(scene) {
  if (scene === "paused") return "Paused";
  if (scene === "lobby") return room.closed ? "The host has said goodbye" : "";
  if (scene === "verdict") return room.tally?.text ?? (room.reveal?.solved ? solvedBy(room.reveal.player) : "Not solved");
  if (scene !== "result") return "";
  if (room.marks.length && room.players.length === 1) return "All done";
  if (!room.players.some((player) => player.score)) return "Nobody scored";
  if (room.winners.length > 1) return `${room.winners.map(nameOf).join(" and ")} tie!`;
  return room.winner === own.name ? "You win!" : room.victory;
}

/** @param {string | null} name */
function solvedBy(name) {
  const alone = room.players.filter((player) => player.name !== "host").length === 1;
  return alone || !name ? "Solved!" : name === own.name ? "You got it!" : `${name} got it!`;
}

function status() {
  if (room.buzzer) return room.buzzer === own.name ? "Say it now!" : `${room.buzzer} buzzed`;
  const out = room.players.some((player) => player.name === own.name && player.out);
  const seated = room.players.some((player) => player.name === own.name);
  const several = room.players.filter((player) => player.name !== "host").length > 1;
  const turn = own.name ? (room.turn === own.name ? "Your turn" : `Waiting for ${room.turn}`) : several && room.stock === null && `${room.turn}'s turn`;
  const facts = [
    out && "You're out for this round",
    room.turn && turn,
    own.name && !out && !room.turn && room.size && !own.may_move && (seated ? "You wait this time" : "You're sitting out"),
    room.hint && `Starts with ${room.hint}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {string} scene */
function showEntry(scene) {
  const idle = Boolean(own.name) && !own.may_move && !room.paused;
  const dealt = idle && own.hand ? 0 : room.size; // the stock's letter is another player's
  const letters = [...[...room.tiles].slice(0, dealt), ...own.hand];
  const count = dealt + own.hand.length;
  // A paused game keeps the word. In Wiz so does another player's turn, which leaves a hand as it is.
  const mine = room.uses_all_tiles ? room.moment : [letters, own.may_move || room.paused ? room.turn : null];
  if (changed($("pad"), mine, own.wants_name)) startAfresh();
  const slots = room.uses_all_tiles ? room.size : 0;
  pad.show(letters, { count, fromStock: slots ? 0 : dealt, slots, hint: room.hint, idle });
  const asked = Boolean(room.question) && own.controls.some((group) => group.place === "answers" && !group.title);
  const answering = scene === "round" && (count > 0 || own.may_move);
  const typing = Boolean(own.wants_name) || prefersKeys || typedByKeys || !count;
  $("guessing").hidden = room.closed || !(own.wants_name || answering || typedByKeys);
  $("guessing").className = [typing && "typing", own.wants_name && "naming", (asked || idle) && !own.wants_name && !typedByKeys && "waiting"].filter(Boolean).join(" ");
  $("pad").hidden = !(answering && count) || Boolean(own.wants_name);
  $("keyboard").setAttribute("aria-pressed", String(typing));
  setText($("guess-label"), own.wants_name ? "Name" : own.may_move ? own.entry : "Ask the host");
  setText($("send"), own.wants_name ? "Add" : !own.may_move ? "Send" : room.stock === null ? "Guess" : "Play");
  input.placeholder = $("word").dataset.prompt = $("guess-label").textContent ?? "";
  input.autocapitalize = own.wants_name ? "words" : "characters";
  input.inputMode = /^\d+$/.test(room.tiles) ? "numeric" : "text";
  $("buzz").hidden = !(room.listens && scene === "round" && room.size && !room.turn && own.may_move);
  $("buzz").classList.toggle("mine", room.buzzer === own.name);
  showSend();
}

// Someone who is still typing for the last round must not spend this round's guess on it.
function startAfresh() {
  const wasTyping = input.value && document.activeElement === input;
  pad.reset();
  clear();
  if (!wasTyping) return;
  input.readOnly = true;
  setTimeout(() => (input.readOnly = false), SETTLE_MS);
}

// Half a word of tiles is a slip, and would spend a guess. Anything typed may be a request.
function canSend() {
  if ($("guessing").classList.contains("typing")) return Boolean(input.value.trim());
  return own.may_move && pad.word.length >= (room.uses_all_tiles ? room.size : 1);
}

function showSend() {
  $("send").setAttribute("aria-disabled", String(!canSend()));
}

function showCaption() {
  const last = room.captions.findLast(({ text, heard }) => !heard && text !== room.question && !text.endsWith("?") && !(room.clue && text.startsWith(room.clue)));
  setText($("said"), newsIsOnTheCard() ? "" : (own.news?.join(" ") ?? last?.text ?? ""));
  if (changed($("captions"), room.captions.at(-1))) $("captions").scrollTop = $("captions").scrollHeight;
}

/** @param {string} word */
function write(word) {
  input.value = word;
  showSend();
}

function clear() {
  setText($("advice"), "");
  pad.follow("");
  input.value = "";
}

$("guessing").onsubmit = (event) => {
  event.preventDefault();
  if (!canSend() || !send("say", { text: input.value, moment: room.moment })) return;
  clear();
  typedByKeys = false;
  if (isNew && !own.wants_name) remember("mystify-answered", "yes");
  isNew &&= Boolean(own.wants_name);
  showPlay(room, own);
};
input.oninput = () => {
  pad.follow(input.value);
  showSend();
};
$("erase").onclick = () => {
  write(input.value.slice(0, -1));
  pad.follow(input.value);
  showSend();
};
$("shuffle").onclick = () => pad.shuffle();
$("keyboard").onclick = () => {
  prefersKeys = !(prefersKeys || typedByKeys);
  typedByKeys = false;
  remember("mystify-keys", prefersKeys ? "on" : "off");
  showEntry(sceneOf());
  if (prefersKeys) input.focus();
  else write(pad.word);
};
$("next").onclick = () => $("next").getAttribute("aria-disabled") === "false" && send("next");
$("buzz").onclick = () => {
  if (send("buzz", { moment: room.moment })) navigator.vibrate?.(60);
};
$("caption").onclick = () => {
  const open = $("subtitles").classList.toggle("open");
  $("caption").setAttribute("aria-expanded", String(open));
  $("captions").tabIndex = open ? 0 : -1;
  $("captions").scrollTop = $("captions").scrollHeight;
};
$("open-menu").onclick = () => $("menu-sheet").showModal();

// With a real keyboard, a player just starts to type.
document.addEventListener("keydown", (event) => {
  const isText = /^[\p{L}\p{N}]$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  if (!isText || $("play").hidden || room.closed || document.querySelector("dialog[open], input:focus")) return;
  typedByKeys = true;
  showEntry(sceneOf());
  input.focus();
});

for (const sheet of document.querySelectorAll("dialog")) {
  sheet.addEventListener("click", ({ target }) => {
    if (target === sheet || (target instanceof Element && target.closest(".close"))) sheet.close();
  });
}

// An iPhone's keyboard covers the page instead of shrinking it.
visualViewport?.addEventListener("resize", () => {
  if (!visualViewport || visualViewport.scale > 1) return;
  document.documentElement.style.setProperty("--height", `${visualViewport.height}px`);
  scrollTo(0, 0);
});
