import { html } from "../dom.js";

const NAMES = /** @type {const} */ ([
  "surface",
  "tray",
  "line",
  "wall",
  "ink",
  "accent",
  "goal",
  "on-accent",
  "muted",
  "heat-low",
  "heat-high",
]);

/** @typedef {Record<typeof NAMES[number], string>} Palette */

/**
 * Brings the style sheet's colours to the canvas. Each has an unseen swatch with a transition,
 * whose end tells of any change: the system's theme, or a custom property set by the host page.
 * @param {() => void} onChange
 */
export function createPalette(onChange) {
  const element = html(`<div class="swatches"></div>`);
  const swatches = NAMES.map((name) => {
    const swatch = element.appendChild(document.createElement("i"));
    swatch.style.color = `var(--${name})`;
    return { name, swatch };
  });
  element.addEventListener("transitionend", onChange);

  const read = () =>
    /** @type {Palette} */ (
      Object.fromEntries(swatches.map(({ name, swatch }) => [name, getComputedStyle(swatch).color]))
    );
  return { element, read };
}
