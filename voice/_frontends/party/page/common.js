// What the screen and a phone both show.

import { $, make, recall, setText } from "./dom.js";
import { spelled } from "./tiles.js";

/** @import { Caption, Room, Timer } from "./state" */

const LOW_SECONDS = 5;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {string} player */
export const nameOf = (player) => (player === "host" ? "The host" : player);

/** @param {number | null} count @param {string} plural */
export const unitOf = (count, plural) => (count === 1 ? plural.slice(0, -1) : plural);

/** @param {Room} room @param {(room: Room) => void} listPlayers */
export function showRoom(room, listPlayers) {
  document.title = room.title || "Word games";
  setText($("title"), document.title);
  setText($("heading"), room.heading);
  $("heading").hidden = !room.heading;
  showTimer(room.timer);
  listPlayers(room);
  showCaptions(room.captions);
}

/**
 * For a screen reader, once the letters are all there.
 * @param {Room} room @param {unknown[]} more
 */
export function speak(room, ...more) {
  const parts = [room.heading, spelled(room.tiles), room.clue, ...more];
  const whole = room.size && [...room.tiles].length === room.size;
  setText($("spoken"), whole ? parts.filter(Boolean).join(". ") : "");
}

let lastCaption = 0;

/** @param {Caption[]} captions */
function showCaptions(captions) {
  const log = $("captions");
  for (const { number, text, heard } of captions.filter((each) => each.number > lastCaption)) {
    log.append(make("p", heard ? "heard" : "", make("b", "", heard ? "Heard" : "Host"), " ", text));
    lastCaption = number;
  }
  while (log.children.length > captions.length) log.firstChild?.remove();
}

/** @type {(Timer & {since: number}) | null} */
let sand = null;

/** @param {Timer | null} timer */
function showTimer(timer) {
  sand = timer && { ...timer, since: performance.now() };
  $("timer").hidden = !timer;
  runSand();
}

// The game's next state starts it again.
export function stopTimer() {
  if (!sand?.running) return;
  sand = { ...sand, left: sand.left - (performance.now() - sand.since) / 1000, running: false };
  runSand();
}

function runSand() {
  if (!sand) return;
  const passed = sand.running ? (performance.now() - sand.since) / 1000 : 0;
  const left = Math.max(0, sand.left - passed);
  $("timer").style.setProperty("--left", String(Math.min(1, left / sand.length)));
  $("timer").classList.toggle("running", sand.running && left > 0);
  $("timer").classList.toggle("low", left <= LOW_SECONDS);
  setText(seconds, String(Math.ceil(left)));
}

/** @param {boolean} high */
function setContrast(high) {
  document.documentElement.classList.toggle("contrast", high);
  $("contrast").setAttribute("aria-pressed", String(high));
}

const seconds = make("b");
const glass = make("span", "glass", make("i", "upper"), make("i", "lower"), make("i", "stream"));
$("timer").append(glass, seconds, make("span", "unseen", " seconds left"));
setInterval(runSand, 200);

// Each party has a new port. Cookies are shared between ports, and local storage is not.
const chosen = document.cookie.match(/\bmystify-contrast=(\w+)/)?.[1] ?? recall("contrast");
setContrast(chosen ? chosen === "true" : matchMedia("(prefers-contrast: more)").matches);
$("contrast").onclick = () => {
  const high = $("contrast").getAttribute("aria-pressed") !== "true";
  setContrast(high);
  document.cookie = `mystify-contrast=${high}; path=/; max-age=${YEAR_SECONDS}; samesite=strict`;
};
