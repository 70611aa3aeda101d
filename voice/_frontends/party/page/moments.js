// A new category, a right answer and a wrong one. None covers tiles that are in play, because
// with no voice the next card comes at once.

import { pawnsOf } from "./avatars.js";
import { nameOf } from "./common.js";
import { rolledDie } from "./die.js";
import { $, changed, make, prefersStillness, setText } from "./dom.js";
import { icon } from "./svg.js";
import { showAnswer } from "./tiles.js";

/** @import { Reveal, Room } from "./state" */

const FACES = 6;
const SPARKS = 16;
const SPRING = "cubic-bezier(0.2, 1.5, 0.4, 1)";

/** @param {Element | null} element @param {PropertyIndexedKeyframes} frames @param {number} duration */
function play(element, frames, duration, easing = "ease-out") {
  return prefersStillness() ? undefined : element?.animate(frames, { duration, easing });
}

/** @param {Room} room The category has the stage until the host names the first tile. */
export function showCategory(room) {
  const announcing = Boolean(room.size && !room.tiles);
  $("intro").hidden = !announcing;
  $("tiles").hidden = announcing;
  document.body.dataset.die = String(room.die);
  if (!changed($("die"), room.die, room.heading, room.die && room.moment)) return;
  const dice = () => (room.die ? [rolledDie(room.die)] : []);
  $("die").replaceChildren(...dice());
  $("intro").replaceChildren(...dice(), make("b", "", room.heading));
  if (room.board === "rounds") return;
  for (const title of [$("heading"), $("intro").lastElementChild]) {
    play(title, { scale: [0.2, 1], opacity: [0, 1] }, 800, SPRING);
  }
  play($("sweep"), { translate: ["-100% 0", "100% 0"], opacity: [1, 1] }, 1100, "ease-in-out");
}

/** @param {Room} room */
export function showVerdict(room) {
  const { reveal, miss } = room;
  $("last").hidden = !reveal || Boolean(miss || room.winner);
  setText($("last-result"), [!reveal?.solved && "Unsolved", room.result || nameOf(reveal?.player ?? "")].filter(Boolean).join(": "));
  $("miss").hidden = !miss;
  $("last-answer").hidden = !room.size && !room.call;
  if (reveal && !$("last").hidden && !$("last-answer").hidden) showAnswer($("last-tiles"), reveal);
  $("last-tiles").classList.toggle("unsolved", !reveal?.solved);
  if (changed($("last"), reveal) && reveal) showResult(room, reveal);
  if (changed($("miss"), miss) && miss) showMiss(room, miss);
}

/** @param {Room} room @param {Reveal} reveal */
function showResult(room, reveal) {
  const { player, roll } = reveal;
  const won = reveal.solved;
  const rolled = roll > 0 && roll <= FACES;
  $("last").classList.toggle("won", won);
  $("last-who").replaceChildren(...(won ? [icon("right")] : []), ...pawnsOf(room, player));
  $("last-die").replaceChildren(...(rolled ? [rolledDie(roll)] : []));
  play($("last"), { scale: [0.4, 1] }, 600, SPRING);
  if (!won) return;
  flash("right");
  const sparks = Array.from({ length: SPARKS }, (_, index) => {
    const spark = make("i");
    spark.style.setProperty("--turn", `${index / SPARKS}turn`);
    return spark;
  });
  $("sparks").replaceChildren(...sparks);
}

/** @param {Room} room @param {NonNullable<Room["miss"]>} miss */
function showMiss(room, { player, text }) {
  const verdict = text ? `not “${text}”` : "not that one";
  const words = player ? [make("bdi", "", player), ": ", verdict] : ["Not that one"];
  $("miss").replaceChildren(icon("wrong"), ...pawnsOf(room, player), make("span", "", ...words));
  play($("miss"), { translate: ["0", "-0.6em", "0.5em", "-0.4em", "0.2em", "0"] }, 450);
  flash("wrong");
}

/** @type {Animation | undefined} */
let glowing;

/** @param {string} verdict One glow at a time, so that a flurry of guesses cannot make the screen flicker. */
function flash(verdict) {
  const glow = $("glow");
  if (glowing?.playState === "running" && verdict === "wrong") return;
  glow.className = `glow ${verdict}`;
  glowing = play(glow, { opacity: [0, 1, 0.8, 0.4, 0] }, 1500);
}
