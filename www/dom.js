/** @import { Panel } from "./playground.js" */

/**
 * Builds an element from the page's own markup. Users' text goes in through `setText` instead.
 * @param {string} markup
 */
export function html(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return /** @type {HTMLElement} */ (document.adoptNode(template.content.children[0]));
}

/**
 * @template {Element} T
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new TypeError(`No ${type.name} matches ${selector}`);
  return element;
}

/**
 * Leaves unchanged text alone, so that a selection survives and a live region stays quiet.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Unlike `disabled`, this keeps the keyboard's focus on a button that has just run out of work.
 * @param {HTMLButtonElement} button
 * @param {boolean} usable
 */
export function setUsable(button, usable) {
  button.setAttribute("aria-disabled", String(!usable));
}

/**
 * Wraps `show` so that it runs only when some argument differs from the call before.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => void} show
 * @returns {(...inputs: Inputs) => void}
 */
export function whenChanged(show) {
  /** @type {Inputs | undefined} */
  let last;
  return (...inputs) => {
    if (last?.every((input, index) => input === inputs[index])) return;
    last = inputs;
    show(...inputs);
  };
}

/**
 * Makes one panel of several, appending them to `element`.
 * @type {(element: HTMLElement, panels: Panel[]) => Panel}
 */
export function group(element, panels) {
  element.append(...panels.map((panel) => panel.element));
  return {
    element,
    render() {
      for (const panel of panels) panel.render();
    },
  };
}

/**
 * Whether an event is for a field that takes text, and so has its own undo and paste.
 * @param {Event} event
 */
export function isTyping(event) {
  const [target] = event.composedPath();
  const typedIn = "textarea, input:not([type=checkbox], [type=radio]), [contenteditable]";
  return target instanceof Element && target.matches(typedIn);
}

const SAVING_MS = 60_000;

/** @type {(file: Blob, name: string) => void} */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
