// Moves the focus and the scroll position. The focus needs help whenever a button removes itself,
// since the browser would otherwise send a keyboard user back to the top of the page.

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";

/** @type {(page: Page, selector: string) => HTMLElement | null | undefined} Draws any pending change first. */
export function findPart(page, selector) {
  page.showNow();
  return page.host.shadowRoot?.querySelector(selector);
}

/** @type {(element?: Element | null) => void} Scrolls no further than is needed to show the element. */
export const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/** @param {Element} [element] lit-html calls a ref before the element is in the page. */
const revealSoon = (element) => queueMicrotask(() => reveal(element));

/** @type {(part: Markup) => Markup} Wraps the result of a button, so that it scrolls into view when it appears. */
export const scrolledTo = (part) => html`<div class="outcome" ${ref(revealSoon)}>${part}</div>`;

/** @type {(page: Page) => void} For a button that goes when it is pressed, and whose result the view then describes. */
export function focusNarration(page) {
  const narration = findPart(page, ".controls .narration");
  narration?.focus({ preventScroll: true });
  reveal(narration?.closest(".controls"));
}

/** @type {(page: Page) => void} For a button that goes when it is pressed, and whose result is on the board. */
export const focusBoard = (page) => findPart(page, ".stage")?.focus({ preventScroll: true });
