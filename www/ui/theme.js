// Chooses light or dark, and brings the style sheet's colours to the canvas.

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
  "terrain",
  "star",
]);

/** @typedef {Record<typeof NAMES[number], string>} Palette */
/** @typedef {{ palette: Palette, font: string }} Theme */

/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let scratch;

/** @type {(colour: string) => number[]} Any CSS colour's red, green and blue. */
export function channelsOf(colour) {
  scratch ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!scratch) return [0, 0, 0];
  scratch.globalCompositeOperation = "copy";
  scratch.fillStyle = colour;
  scratch.fillRect(0, 0, 1, 1);
  return [...scratch.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** @type {(channels: number[]) => boolean} */
export const isLight = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue > 140;

/** @type {(parent: HTMLElement, colour: string, className?: string) => HTMLElement} */
function addSwatch(parent, colour, className = "swatch") {
  const swatch = Object.assign(document.createElement("i"), { className });
  swatch.style.color = colour;
  return parent.appendChild(swatch);
}

/** @type {(parent: HTMLElement, colour: string) => number[]} */
function resolve(parent, colour) {
  const swatch = addSwatch(parent, colour);
  const { color } = getComputedStyle(swatch);
  swatch.remove();
  return channelsOf(color);
}

/**
 * The playground is dark if the host page's text is light, whether or not that page declares a dark
 * scheme.
 * @param {HTMLElement} outer The element that inherits the host page's colour.
 * @param {HTMLElement} frame The element that has the playground's own colours.
 * @param {() => void} onChange
 * @returns {(printing?: boolean) => Theme} Reads the theme. Paper is always light.
 */
export function watchTheme(outer, frame, onChange) {
  const inks = ["currentcolor", "CanvasText"];
  // A sensor is a hidden element with a CSS transition on its colour, so `transitionend` reports
  // any change.
  for (const ink of inks) addSwatch(outer, ink, "swatch sensor");
  for (const name of NAMES) addSwatch(frame, `var(--${name})`, "swatch sensor");
  outer.addEventListener("transitionend", ({ target }) => {
    if (target instanceof Element && target.matches(".sensor")) onChange();
  });
  return (printing) => {
    const dark = !printing && inks.some((ink) => isLight(resolve(outer, ink)));
    frame.classList.toggle("dark", dark);
    const colours = NAMES.map((name) => [name, `rgb(${resolve(frame, `var(--${name})`)})`]);
    const palette = /** @type {Palette} */ (Object.fromEntries(colours));
    frame.style.setProperty("--tint", `rgba(${channelsOf(palette.accent)}, 0.1)`);
    return { palette, font: getComputedStyle(frame).fontFamily };
  };
}
