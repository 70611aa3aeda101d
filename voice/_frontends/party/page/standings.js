// The ranked list of players, a page at a time, and the podium.

import { pawn } from "./avatars.js";
import { nameOf, unitOf } from "./common.js";
import { $, arrange, changed, make, setText } from "./dom.js";
import { icon } from "./svg.js";

/** @import { Player, Room } from "./state" */

const PAGE_MS = 5000;
const PLACES = ["1st", "2nd", "3rd"];
const MOST_ON_A_STEP = 3;
const CONFETTI = 48;

const rows = new Map();
/** @type {{rows: HTMLElement[], top: number}[]} */
let pages = [];
let page = 0;
let turning = 0;

/** @param {Room} room Players with equal scores share a rank. Cards in the round in play settle the order only. */
function ranked({ players, winners }) {
  const worth = (/** @type {Player} */ { name, score }) => score + (winners.includes(name) ? 0.5 : 0);
  const worths = players.map(worth).sort((one, other) => other - one);
  return players
    .map((player) => ({ ...player, rank: 1 + worths.indexOf(worth(player)) }))
    .sort((one, other) => one.rank - other.rank || (other.cards ?? 0) - (one.cards ?? 0));
}

/** @param {number} score @param {string} board */
const scoreOf = (score, board) => make("b", `score ${board}`, score, make("span", "unseen", ` ${unitOf(score, board)}`));

/** @param {Room} room */
export function showStandings(room) {
  const list = $("players");
  const players = ranked(room);
  const grew = players.length > rows.size;
  const started = players.some((player) => player.score);
  for (const name of rows.keys()) if (!players.some((player) => player.name === name)) rows.delete(name);
  for (const { name, avatar, score, cards, out, role, rank } of players) {
    if (!rows.has(name)) rows.set(name, make("li"));
    const row = rows.get(name);
    row.dataset.rank = started ? rank : "";
    row.classList.toggle("up", name === room.turn || name === room.buzzer);
    if (!changed(row, avatar, score, cards, out, role, room.board)) continue;
    row.classList.toggle("out", out);
    if (changed(row.dataset, avatar)) row.replaceChildren(pawn(avatar), make("bdi", "name", nameOf(name)));
    if (changed(row.classList, avatar, score, cards, room.board)) {
      for (const detail of [...row.children].slice(2)) detail.remove();
      if (cards !== null) row.append(make("span", "cards", `scored ${cards}`));
      if (room.board) row.append(scoreOf(score, room.board));
    }
    row.querySelector(".tag")?.remove();
    if (out || role) row.append(make("span", "tag", out ? "out" : role));
  }
  arrange(list, players.map((player) => rows.get(player.name)));
  const out = players.filter((player) => player.out).length;
  setText($("crowd-size"), `${players.length} players${out ? `, ${out} out` : ""}`);
  // A newcomer looks for their own name, and after a score everybody looks for the leaders.
  if (!changed(rows, players.map((player) => player.score)) || held()) return;
  page = grew && !room.board ? Infinity : 0;
  clearInterval(turning);
  turning = setInterval(() => pages.length > 1 && !held() && turnTo((page + 1) % pages.length), PAGE_MS);
}

/** Splits the list by what fits, which depends on the names and the font. */
export function paginate() {
  const list = $("players");
  const all = [...list.querySelectorAll("li")];
  const lines = Number(getComputedStyle(list).getPropertyValue("--lines"));
  const tops = all.map((row) => row.offsetTop);
  const starts = [...new Set(tops)];
  pages = [];
  all.forEach((row, index) => {
    const number = Math.floor(starts.indexOf(tops[index]) / lines);
    (pages[number] ??= { rows: [], top: tops[index] - tops[0] }).rows.push(row);
  });
  list.style.height = pages.length > 1 ? `${pages[1].top}px` : "";
  $("crowd").hidden = $("hold").hidden = pages.length < 2;
  turnTo(Math.max(0, Math.min(page, pages.length - 1)));
}

/** @param {number} number The other pages keep their places, for a screen reader and to save laying them out again. */
function turnTo(number) {
  page = number;
  pages.forEach(({ rows, top }, each) => {
    for (const row of rows) {
      row.classList.toggle("off", each !== page);
      row.style.translate = each === page && top ? `0 ${-top}px` : "";
    }
  });
  setText($("crowd-page"), `page ${page + 1} of ${pages.length}`);
}

/** @param {Room} room Players who tie share a step, and there is none for a score of 0. */
export function showPodium(room) {
  const { winner, board, recap } = room;
  const scorers = winner ? ranked(room).filter((player) => player.score) : [];
  const steps = PLACES.map((_, index) => scorers.filter(({ rank }) => rank === index + 1)).filter((step) => step.length);
  $("champion").hidden = !winner;
  $("podium").hidden = !steps.length;
  setText($("recap"), recap);
  if (!changed($("podium"), winner, scorers.map(({ name, rank, score }) => [name, rank, score])) || !winner) return;
  setText($("champion"), headline(room, steps[0] ?? []));
  $("podium").replaceChildren(...steps.map((players) => stepOf(players, board)));
  $("confetti").replaceChildren(...Array.from({ length: steps.length && CONFETTI }, scrap));
}

/** @param {Room} room @param {Player[]} winners */
function headline({ occasion, victory }, winners) {
  const names = winners.map(({ name }) => nameOf(name));
  if (occasion) return "That's the last card!";
  if (names.length > 2) return `${names.length} players share the win!`;
  return ["Nobody scored.", victory, `${names.join(" and ")} share the win!`][names.length];
}

/** @param {(Player & { rank: number })[]} players @param {string} board */
function stepOf(players, board) {
  const [{ rank, score }] = players;
  const named = players.length > MOST_ON_A_STEP ? players.slice(0, MOST_ON_A_STEP - 1) : players;
  const names = named.map(({ name }) => make("bdi", "", nameOf(name)));
  if (named.length < players.length) names.push(make("bdi", "", `and ${players.length - named.length} more`));
  const pawns = make("span", "pawns", ...players.slice(0, MOST_ON_A_STEP).map(({ avatar }) => pawn(avatar)));
  const place = make("span", "", players.length > 1 ? "joint " : "", make("b", "place", PLACES[rank - 1]));
  const figure = make("span", "figure", ...(rank === 1 ? [icon("crown")] : []), pawns);
  return make("li", `rank-${rank}`, figure, ...names, make("div", "block", place, scoreOf(score, board)));
}

/** @param {unknown} _ @param {number} index */
function scrap(_, index) {
  const piece = make("i");
  piece.style.setProperty("--along", String(index / CONFETTI));
  piece.style.setProperty("--luck", String(Math.random()));
  return piece;
}

const held = () => $("hold").getAttribute("aria-pressed") === "true";
$("hold").onclick = () => $("hold").setAttribute("aria-pressed", String(!held()));
