// How the game stands, on a phone: the players, the track or the day's marks, and the cards in Wiz.

import { pawn } from "./avatars.js";
import { nameOf, unitOf } from "./common.js";
import { $, changed, make } from "./dom.js";
import { icon } from "./svg.js";

/** @import { Player, Room } from "./state" */

const MOST_ON_THE_TRACK = 6;
const LEADERS = 2;
const MOST_MARKS = 12;

/** @param {Room} room @param {string} own is this phone's player, if it has one */
export function showProgress(room, own) {
  const alone = room.marks.length > 0 && room.players.length === 1;
  $("players").hidden = alone || !room.players.length;
  if (changed($("players"), room.players, room.board, room.turn, room.buzzer, room.winner, room.tally, own)) {
    $("players").replaceChildren(...listed(room, own).map((player) => chip(player, room)));
  }
  showTrack(room);
  showMarks(room);
  showStock(room);
}

/** @param {Room} room @param {string} own In play, a crowd would push the clue out of view. */
function listed({ players, board, winner, turn }, own) {
  const ranked = players.toSorted((a, b) => b.score - a.score);
  if (winner) return ranked;
  if (!board || players.length <= MOST_ON_THE_TRACK) return players;
  return ranked.filter(({ name }, place) => place < LEADERS || name === own || name === turn);
}

/** @param {Player} player @param {Room} room */
function chip({ name, avatar, score, cards, out, role }, { board, turn, buzzer, tally }) {
  cards ??= tally?.cards[name] ?? null; // between rounds, the last round's
  const row = make("li", out ? "out" : "", pawn(avatar), make("bdi", "name", nameOf(name)));
  row.classList.toggle("up", name === turn || name === buzzer);
  if (cards !== null) row.append(make("span", "cards", `scored ${cards}`));
  if (board) row.append(make("b", `score ${board}`, score, make("span", "unseen", ` ${unitOf(score, board)}`)));
  if (out || role) row.append(make("span", "tag", out ? "out" : role));
  return row;
}

/** @param {Room} room */
function showTrack({ board, goal, marks, players }) {
  const track = $("track");
  track.hidden = !board || board === "rounds" || marks.length > 0;
  const leading = new Set(players.toSorted((a, b) => b.score - a.score).slice(0, MOST_ON_THE_TRACK));
  const shown = players.filter((player) => leading.has(player));
  if (changed(track, goal, shown.map((player) => player.avatar))) {
    track.replaceChildren(make("span", "lane", ...shown.map((player) => pawn(player.avatar))), make("b", "goal", goal));
    track.setAttribute("aria-label", `The goal is ${goal} ${board}`);
  }
  track.style.setProperty("--goal", String(goal));
  track.style.setProperty("--best", String(Math.min(1, Math.max(0, ...shown.map(({ score }) => score / goal)))));
  track.querySelectorAll(".pawn").forEach((each, place) => {
    const { style } = /** @type {HTMLElement} */ (each);
    style.setProperty("--along", String(Math.min(1, shown[place].score / goal)));
    style.setProperty("--behind", String(shown.slice(0, place).filter(({ score }) => score === shown[place].score).length));
  });
}

/** @param {Room} room */
function showMarks({ marks, size }) {
  $("marks").hidden = !marks.length || marks.length > MOST_MARKS;
  if (!changed($("marks"), marks, size > 0)) return;
  const items = marks.map((solved, place) => {
    if (solved === null) return make("li", size && place === marks.indexOf(null) ? "now" : "", place + 1);
    const kind = solved ? "right" : "wrong";
    return make("li", kind, icon(kind), make("span", "unseen", solved ? "solved" : "missed"));
  });
  $("marks").replaceChildren(...items);
}

/** @param {Room} room */
function showStock({ stock, stock_is_named, pile, goal, played }) {
  $("stock").hidden = stock === null;
  if (stock === null || !changed($("stock"), stock, pile, goal, played)) return;
  /** @type {(count: number | null, label: string, kind: string) => HTMLElement} */
  const heap = (count, label, kind) => make("p", "heap", make("b", kind, count ?? 0), " ", label);
  const heaps = [heap(stock, stock_is_named ? "to name" : "in the stock", "must"), heap(pile, "in the pile", ""), heap(goal, `${unitOf(goal, "rounds")} to win`, "star")];
  const words = played.map(([name, word]) => make("li", "", make("bdi", "", name), " ", make("b", "", word)));
  $("stock").replaceChildren(make("div", "heaps", ...heaps), words.length ? make("ul", "played", ...words) : make("p", "", "On your turn, make a word with the gold letter and any of your own."));
}
