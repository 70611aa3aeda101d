// What the screen and a phone both show.

import { $, changed, make, recall, remember, setText } from "./dom.js";
import { spelled } from "./tiles.js";

const LOW_SECONDS = 5;
const GOLDEN_ANGLE = 137.5;

export const nameOf = (player) => (player === "host" ? "The host" : player);

export function pawn(name, seat) {
  const piece = make("span", "pawn", [...name][0].toUpperCase());
  piece.style.setProperty("--hue", (350 + seat * GOLDEN_ANGLE) % 360);
  piece.setAttribute("aria-hidden", "true");
  return piece;
}

export function resultOf({ player, roll }) {
  if (!player) return "Unsolved";
  return roll ? `${nameOf(player)} rolls ${roll}` : nameOf(player);
}

export function showRoom(room) {
  document.title = room.title || "Word games";
  setText($("title"), document.title);
  setText($("heading"), room.heading);
  $("heading").hidden = !room.heading;
  showTimer(room.timer);
  showPlayers(room);
  showCaptions(room.captions);
}

// For a screen reader, once the letters are all there.
export function speak(room, ...more) {
  const parts = [room.heading, spelled(room.tiles), room.clue, ...more];
  const whole = room.size && [...room.tiles].length === room.size;
  setText($("spoken"), whole ? parts.filter(Boolean).join(". ") : "");
}

function showPlayers(room) {
  if (!changed($("players"), room.players, room.turn, room.buzzer, room.board)) return;
  const rows = room.players.map((player, seat) => {
    const row = make("li", "", pawn(player.name, seat), make("bdi", "name", nameOf(player.name)));
    if (player.cards !== null) row.append(make("span", "cards", `${player.cards} cards`));
    if (room.board) row.append(make("b", `score ${room.board}`, player.score, make("span", "unseen", ` ${room.board}`)));
    if (player.out) row.append(make("span", "tag", "out"));
    row.classList.toggle("out", player.out);
    row.classList.toggle("up", [room.turn, room.buzzer].includes(player.name));
    return row;
  });
  $("players").replaceChildren(...rows);
  $("players").classList.toggle("crowd", rows.length > 12);
}

let lastCaption = 0;

function showCaptions(captions) {
  const log = $("captions");
  for (const { number, text, heard } of captions.filter((each) => each.number > lastCaption)) {
    log.append(make("p", heard ? "heard" : "", make("b", "", heard ? "Heard" : "Host"), " ", text));
    lastCaption = number;
  }
  while (log.children.length > captions.length) log.firstChild.remove();
}

let sand = null;

function showTimer(timer) {
  sand = timer && { ...timer, since: performance.now() };
  $("timer").hidden = !timer;
  runSand();
}

function runSand() {
  if (!sand) return;
  const passed = sand.running ? (performance.now() - sand.since) / 1000 : 0;
  const left = Math.max(0, sand.left - passed);
  $("timer").style.setProperty("--left", Math.min(1, left / sand.length));
  $("timer").classList.toggle("running", sand.running && left > 0);
  $("timer").classList.toggle("low", left <= LOW_SECONDS);
  setText(seconds, String(Math.ceil(left)));
}

function setContrast(high) {
  document.documentElement.classList.toggle("contrast", high);
  $("contrast").setAttribute("aria-pressed", high);
}

const seconds = make("b");
const glass = make("span", "glass", make("i", "upper"), make("i", "lower"), make("i", "stream"));
$("timer").append(glass, seconds, make("span", "unseen", " seconds left"));
setInterval(runSand, 200);

const chosen = recall("contrast");
setContrast(chosen ? chosen === "true" : matchMedia("(prefers-contrast: more)").matches);
$("contrast").onclick = () => {
  const high = $("contrast").getAttribute("aria-pressed") !== "true";
  setContrast(high);
  remember("contrast", high);
};
