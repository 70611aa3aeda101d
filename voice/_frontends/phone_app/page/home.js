// The home screen and its sheets.

import { Controls } from "../../party/page/controls.js";
import { $, changed, make, recall, remember, setText } from "../../party/page/dom.js";
import { showTiles } from "../../party/page/tiles.js";
import { dateOf, streakOf } from "./day.js";
import { built } from "./strip.js";

/** @import { Home, Tell } from "./state" */

const MOST_UNFINISHED = 3;
const KEPT = `mystify-home ${location.pathname}`;

/** @type {Home | null} It may be null until the game has loaded, but the cards work before that. */
let home = null;
/** @type {Home["unfinished"]} */
let unfinished = [];
/** @type {Tell} */
let tell;
/** @type {Tell} */
let start;

const choose = (/** @type {string} */ key) => tell("choose", key);
const players = new Controls({ answers: $("household") }, choose);
const packs = new Controls({ moves: $("packs") }, choose);
const settings = new Controls({ menu: $("settings") }, choose);

/** @param {Tell} toTheGame @param {Tell} startGame @param {(home: Home) => void} showResult */
export function linkHome(toTheGame, startGame, showResult) {
  [tell, start] = [toTheGame, startGame];
  $("daily").onclick = () => (home && home.day.score !== null ? showResult(home) : start("play_daily"));
}

/** @param {Home} shown */
export function showHome(shown) {
  remember(KEPT, JSON.stringify([built.bytes, { ...shown, challenge: null, has_options: false, notice: "", problems: [] }]));
  draw(shown);
}

// The game takes seconds to load, so Home is first drawn as it was left, unless by another version.
function drawKept() {
  /** @type {[number, Home] | []} */
  const [version, kept] = JSON.parse(recall(KEPT) || "[]");
  if (!kept || version !== built.bytes) return;
  if (dateOf(kept.day.today).toDateString() === new Date().toDateString()) draw(kept);
  else showUnfinished(kept.unfinished);
}

/** @param {Home["unfinished"]} games */
function showUnfinished(games) {
  unfinished = games;
  if (changed($("unfinished"), games)) $("unfinished").replaceChildren(...games.slice(0, MOST_UNFINISHED).map(cardFor));
}

/** @param {Home} shown */
function draw(shown) {
  home = shown;
  const { day, challenge, deck } = home;
  showDate(dateOf(day.today), day.number);
  const done = day.score !== null;
  setText($("daily-state"), done ? `${day.score} of ${day.most} today` : day.begun ? "You have started it" : "Five scrambles, the same for everyone");
  setText($("daily-action"), done ? "See result" : day.begun ? "Continue" : "Play");
  $("daily-streak").replaceChildren(...(day.streak ? streakOf(day.streak) : []));
  $("address").hidden = !home.has_options;
  $("challenge").hidden = !challenge?.day;
  setText($("dare"), challenge?.text ?? "");
  setText($("trouble"), [challenge && !challenge.day ? challenge.text : "", ...home.problems].join(" ").trim());
  showUnfinished(home.unfinished);
  setText($("playing"), home.playing);
  players.show(home.players);
  packs.show(home.packs);
  settings.show(home.settings);
  for (const each of document.querySelectorAll(".reply")) setText(each, home.notice);
  setText($("deck-name"), deck.name);
  if (changed($("deck-report"), deck.report)) $("deck-report").replaceChildren(...deck.report.map((line) => make("p", "", line)));
  if (changed($("rules"), home.rules)) {
    $("rules").replaceChildren(...home.rules.map(([title, text]) => make("details", "", make("summary", "", title), make("p", "", text))));
  }
}

/** @param {Date} date */
function showDate(date, number = 0) {
  const named = date.toLocaleDateString("en", { weekday: "long", month: "long", day: "numeric" });
  setText($("daily-date"), number ? `${named} · No. ${number}` : named);
}

/** @param {Home["unfinished"][number]} saved */
function cardFor({ game, newer_saves, title, about }) {
  const card = make("button", "game wide plain", make("b", "", `Continue ${title}`), " ", make("span", "", about));
  card.onclick = () => start("resume", game, newer_saves);
  return card;
}

/** @param {string | null} game */
function playOrAsk(game) {
  const saved = unfinished.find(({ card }) => card === game);
  if (!saved) return start("play", game);
  setText($("afresh-title"), saved.title);
  $("afresh-saved").replaceChildren(cardFor(saved));
  $("afresh").onclick = () => start("play", game);
  $("afresh-sheet").showModal();
}

for (const card of document.querySelectorAll("[data-game]")) {
  card.addEventListener("click", () => playOrAsk(card.getAttribute("data-game")));
}
for (const entry of document.querySelectorAll("[data-opens]")) {
  entry.addEventListener("click", () => {
    for (const each of document.querySelectorAll(".reply")) setText(each, "");
    $(entry.getAttribute("data-opens") ?? "").showModal();
  });
}
$("address").onclick = () => start("play_address");
$("challenge").onclick = () => start("play", "daily", home?.challenge?.day);
$("adding").onsubmit = (event) => {
  event.preventDefault();
  tell("add_player", $("new-player").value);
  $("new-player").value = "";
};
$("deck").onchange = async () => {
  const [file] = $("deck").files;
  if (file) tell("deck", file.name, new Uint8Array(await file.slice(0, built.deckBytes + 1).arrayBuffer()));
  $("deck").value = "";
};

showTiles($("logo"), 0, "MYSTIFY");
$("logo").setAttribute("aria-label", "Mystify");
showDate(new Date());
drawKept();
