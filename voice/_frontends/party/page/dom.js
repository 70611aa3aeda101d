// Text reaches the page only as textContent, so nothing that a player writes can be markup.

/**
 * An id does not say what kind of element has it, so any kind's properties are allowed.
 * @type {(id: string) => HTMLElement & Record<string, any>}
 */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string | number)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
  return element;
}

/**
 * A live region speaks at every write, so it is written only when it changes.
 * @param {Element} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Moves only what it must, since an element that is moved loses the focus, and is laid out afresh.
 * @param {Element} parent @param {Element[]} wanted
 */
export function arrange(parent, wanted) {
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

const drawn = new WeakMap();

/** @param {object} element @param {unknown[]} facts */
export function changed(element, ...facts) {
  const key = JSON.stringify(facts);
  const differs = drawn.get(element) !== key;
  drawn.set(element, key);
  return differs;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersStillness = () => stillness.matches;

/**
 * A browser that blocks storage throws at the mere mention of it.
 * @param {string} key
 */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // It then lasts until the page is closed.
  }
}
