// Keeps the board from moving while someone draws on it.
//
// A tap can change what is above the board, which is called the head here. For example, a star adds
// words to the question. So the head's height is frozen at the first touch, and a longer question
// is set in smaller type. The height is released when anything other than drawing changes the head.
// This file also measures the head, so that CSS can fit a challenge's board into the rest of the
// screen.

import { whenChanged } from "../core/memo.js";
import { happensIn } from "./page.js";

/** The sizes to try for the sentence. If even the last is too large, the head scrolls. */
const SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75];

/** @type {(element: Element) => string} */
const heightOf = (element) => `${element.getBoundingClientRect().height}px`;

/** @param {HTMLElement} head */
function fit(head) {
  for (const scale of SCALES) {
    head.style.setProperty("--scale", String(scale));
    if (head.scrollHeight <= head.clientHeight) return;
  }
}

/**
 * @param {Page} page
 * @param {HTMLElement} parent The playground has been drawn in here.
 * @param {AbortSignal} signal Aborted when the element leaves the page.
 * @returns {() => void} To be called after each draw.
 */
export function steadyBoard(page, parent, signal) {
  const [whole, head, desk] = [".playground", ".above", ".desk"].map(
    (selector) => /** @type {HTMLElement} */ (parent.querySelector(selector)),
  );
  let atBoard = false;

  /** @param {Event} event */
  function onInput(event) {
    atBoard = event.composedPath().includes(whole) && happensIn(event, ".desk, .driver");
    if (!atBoard) return;
    head.style.height = heightOf(head);
    // A scrolled page that got shorter would move too.
    whole.style.minHeight = heightOf(whole);
  }
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, onInput, { capture: true, signal });

  function release() {
    atBoard = false;
    head.style.cssText = whole.style.cssText = "";
  }
  const observer = new ResizeObserver(release);
  observer.observe(desk);
  signal.addEventListener("abort", () => observer.disconnect());

  /** @type {Record<string, (...inputs: unknown[]) => void>} */
  const follow = {
    layout: whenChanged(release),
    view: whenChanged(() => whole.style.removeProperty("min-height")),
    words: whenChanged(() => (atBoard ? fit(head) : release())),
  };
  return () => {
    const { opened, place, moment } = page.state;
    // In a lesson, each view has a head of its own.
    follow.layout(opened, moment.presenting, place.lesson && place.view);
    follow.view(place.view);
    follow.words(head.textContent, head.querySelector(".rules"));
    if (!whole.matches(".challenged")) return;
    const above = desk.getBoundingClientRect().top - whole.getBoundingClientRect().top;
    desk.style.setProperty("--head", `${Math.round(above)}px`);
  };
}
