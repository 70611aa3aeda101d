// A player's own copy of the letters, and the word that they build from them by tapping, dragging
// or typing. The game sees nothing of it until it is sent.

import { make } from "./dom.js";
import { fit, slide, spelled } from "./tiles.js";

const DRAG_FROM_PX = 8;
const SHORTEST_ROW = 5;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export class Pad {
  /** @type {HTMLElement[]} The rack's tiles that are in the word, in its order. */
  #picked = [];
  #slots = 0;
  #hint = "";
  #idle = false;
  #dragged = false;

  /** @param {HTMLElement} rack @param {HTMLElement} row @param {(word: string) => void} onSpell */
  constructor(rack, row, onSpell) {
    this.rack = rack;
    this.row = row;
    this.onSpell = onSpell;
  }

  get tiles() {
    return /** @type {HTMLElement[]} */ ([...this.rack.children]);
  }

  get word() {
    return this.#picked.map((tile) => tile.textContent).join("");
  }

  reset() {
    this.rack.replaceChildren();
    this.#picked = [];
  }

  /**
   * Adds the letters that are new, since a party's come one by one as the host names them.
   * @param {string[]} letters
   * @param {{count: number, fromStock: number, slots: number, hint: string, idle: boolean}} layout An idle player can only move the tiles about.
   */
  show(letters, { count, fromStock, slots, hint, idle }) {
    this.#idle = idle;
    fit(this.rack, count);
    letters.forEach((letter, index) => index < this.tiles.length || this.#add(letter, index < fromStock));
    if (slots === this.#slots && hint === this.#hint && this.row.dataset.word === this.word) return;
    [this.#slots, this.#hint] = [slots, hint];
    this.#draw();
  }

  /** @param {string} text is what has been typed, whose letters are taken from the rack */
  follow(text) {
    this.#picked = [];
    for (const letter of text.toUpperCase()) {
      const tile = this.tiles.find((each) => each.textContent === letter && !this.#picked.includes(each));
      if (tile) this.#picked.push(tile);
    }
    this.#draw();
  }

  shuffle() {
    const drawn = this.tiles.map((tile) => ({ tile, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
    slide(this.tiles, () => this.rack.append(...drawn.map(({ tile }) => tile)), { duration: 300 });
  }

  /** @param {string} letter @param {boolean} fromStock */
  #add(letter, fromStock) {
    const tile = make("button", fromStock ? "tile must" : "tile", letter);
    tile.type = "button";
    tile.setAttribute("aria-pressed", "false");
    if (fromStock) tile.setAttribute("aria-label", `${letter}, from the stock`);
    this.#handle(tile, tile);
    tile.onkeydown = (event) => {
      if (!STEPS[event.key]) return;
      event.preventDefault();
      this.#move(tile, this.tiles.indexOf(tile) + STEPS[event.key]);
    };
    this.rack.append(tile);
  }

  /** @param {HTMLElement} face is the tile itself, or its copy in the word @param {HTMLElement} tile */
  #handle(face, tile) {
    face.onpointerdown = (event) => this.#drag(face, tile, event);
    face.onclick = (event) => {
      if (!(this.#dragged && event.detail)) this.#put(tile, this.#picked.includes(tile) ? null : Infinity);
    };
  }

  /** @param {HTMLElement} tile @param {number | null} place is in the word, or null for none */
  #put(tile, place) {
    if (this.#idle) return;
    this.#picked = this.#picked.filter((each) => each !== tile);
    if (place !== null) this.#picked.splice(place, 0, tile);
    this.#draw(tile);
    this.onSpell(this.word);
  }

  /** @param {HTMLElement} [newest] */
  #draw(newest) {
    const faces = this.#picked.map((tile) => {
      const face = make("span", `${tile.className} ${tile === newest ? "new" : ""}`, tile.textContent ?? "");
      this.#handle(face, tile);
      return face;
    });
    const count = this.#slots || Math.max(faces.length, SHORTEST_ROW);
    const slots = Array.from({ length: this.#slots }, (_, place) => make("span", "slot", this.#hint[place] ?? ""));
    fit(this.row, count);
    this.row.classList.toggle("open", !this.#slots);
    this.row.replaceChildren(...faces, ...slots.slice(faces.length));
    this.row.dataset.word = this.word;
    this.row.setAttribute("aria-label", `Your answer: ${spelled(this.word) || "empty"}`);
    for (const tile of this.tiles) tile.setAttribute("aria-pressed", String(this.#picked.includes(tile)));
  }

  /**
   * The others move round it, since a tile that is taken out of the page loses the focus.
   * @param {HTMLElement} tile @param {number} place
   */
  #move(tile, place) {
    const others = this.tiles.filter((each) => each !== tile);
    slide(others, () => {
      tile.before(...others.slice(0, Math.max(0, place)));
      tile.after(...others.slice(Math.max(0, place)));
    });
  }

  /** @param {HTMLElement} face @param {HTMLElement} tile @param {PointerEvent} down */
  #drag(face, tile, down) {
    this.#dragged = false;
    face.setPointerCapture(down.pointerId);
    face.onpointermove = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      this.#dragged ||= Math.hypot(dx, dy) > DRAG_FROM_PX;
      face.classList.toggle("held", this.#dragged);
      if (this.#dragged) face.style.translate = `${dx}px ${dy}px`;
    };
    face.onlostpointercapture = () => {
      face.onpointermove = face.onpointerup = null;
      face.classList.remove("held");
      face.style.translate = "";
    };
    face.onpointerup = (event) => {
      face.classList.remove("held");
      if (this.#dragged) this.#drop(face, tile, event);
    };
  }

  /** @param {HTMLElement} face @param {HTMLElement} tile @param {PointerEvent} at */
  #drop(face, tile, { clientX: x, clientY: y }) {
    face.style.translate = "";
    /** @param {Element[]} row */
    const nearest = (row) => {
      const boxes = row.map((each) => each.getBoundingClientRect());
      const away = boxes.map((box) => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y));
      return Math.max(0, away.indexOf(Math.min(...away)));
    };
    if (y < this.rack.getBoundingClientRect().top) {
      const pastTheEnd = x > (this.row.lastElementChild?.getBoundingClientRect().right ?? 0);
      this.#put(tile, pastTheEnd ? Infinity : nearest([...this.row.children]));
    } else if (face !== tile) this.#put(tile, null);
    else this.#move(tile, nearest(this.tiles));
  }
}
