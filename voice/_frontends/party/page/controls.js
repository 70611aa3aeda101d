// Draws the buttons that the host offers this phone. Nothing here knows what a button does.

import { arrange, changed, make } from "./dom.js";

/** @import { Button, Group } from "./state" */

// The game replies faster than a double tap, whose second half would land on the next turn.
export const DOUBLE_TAP_MS = 500;
const MANY = 7;

export class Controls {
  #resting = false;
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();

  /**
   * @param {Partial<Record<Group["place"], HTMLElement>>} places
   * @param {(key: string, button: HTMLElement) => void} onPress
   */
  constructor(places, onPress) {
    this.places = places;
    this.onPress = onPress;
  }

  /** @param {Group[]} groups */
  show(groups) {
    const drawn = new Map();
    for (const [place, parent] of Object.entries(this.places)) {
      const wanted = groups.filter((group) => group.place === place).map((group) => {
        const id = `${place} ${group.title}`;
        const element = this.#drawn.get(id) ?? frame(group);
        drawn.set(id, element);
        this.#fill(element, group);
        return element;
      });
      arrange(parent, wanted);
    }
    this.#drawn = drawn;
  }

  /**
   * Buttons that stay are kept, so that an update takes none from under a thumb.
   * @param {HTMLElement} element @param {Group} group
   */
  #fill(element, { buttons }) {
    const row = element.querySelector(".choices");
    if (!row || !changed(element, buttons)) return;
    const kept = new Map([...row.querySelectorAll("button")].map((each) => [each.dataset.key, each]));
    arrange(row, buttons.map((button) => this.#dress(kept.get(button.key) ?? make("button"), button)));
    row.classList.toggle("many", buttons.length >= MANY);
    row.classList.toggle("keys", buttons.length >= MANY && buttons.every(({ label }) => label.length === 1));
    const chosen = buttons.filter((button) => button.chosen);
    element.querySelector("summary small")?.replaceChildren(chosen.length === 1 ? chosen[0].label : "");
  }

  /** @param {HTMLButtonElement} element @param {Button} button */
  #dress(element, { key, label, chosen, warning, takes_tiles }) {
    element.type = "button";
    element.dataset.key = key;
    element.textContent = label;
    element.toggleAttribute("data-takes-tiles", takes_tiles);
    element.classList.toggle("quiet", chosen !== null);
    if (chosen !== null) element.setAttribute("aria-pressed", String(chosen));
    element.setAttribute("aria-disabled", String(this.#resting));
    element.onclick = () => {
      if (this.#resting || (warning && !confirm(warning))) return;
      this.#rest(true);
      setTimeout(() => this.#rest(false), DOUBLE_TAP_MS);
      this.onPress(key, element);
    };
    return element;
  }

  /** @param {boolean} resting */
  #rest(resting) {
    this.#resting = resting;
    for (const group of this.#drawn.values()) {
      for (const each of group.querySelectorAll("button")) each.setAttribute("aria-disabled", String(resting));
    }
  }
}

/** @param {Group} group */
function frame({ title, place }) {
  const row = make("div", "choices");
  row.setAttribute("role", "group");
  row.setAttribute("aria-label", title || "Answers");
  if (place === "menu") return make("details", "", make("summary", "", make("span", "", title), " ", make("small")), row);
  if (place === "moves" || !title) return make("div", "", row);
  const question = make("p", "", title);
  question.setAttribute("role", "alert");
  return make("div", "asked", question, row);
}
