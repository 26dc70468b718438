// The icons, each an SVG path in a 24×24 box.

import { html } from "lit-html";

const STROKES = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  again: "M5 5v5h5M5 10a7.5 7.5 0 1 1 .5 5.5",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  up: "m6 14.5 6-6 6 6",
  down: "m6 9.5 6 6 6-6",
  minus: "M7 12h10",
  plus: "M7 12h10M12 7v10",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  move: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5m-5 13L12 21l2.5-2.5m-9-9L3 12l2.5 2.5m13-5L21 12l-2.5 2.5",
  close: "m6.5 6.5 11 11m0-11-11 11",
  done: "m5 13 4.5 4.5L19 7",
  more: "M5 12h.5m6.25 0h.5m6.25 0h.5",
  about: "M12 11v7m0-11.5v.5",
  random: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  play: "M8 5.5v13l11-6.5z",
  stop: "M7 7h10v10H7z",
};

/** @typedef {keyof typeof STROKES} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
