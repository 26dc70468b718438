const STROKES = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  minus: "M7 12h10",
  plus: "M7 12h10M12 7v10",
  play: "M8 5.5v13l11-6.5z",
  stop: "M7 7h10v10H7z",
};

/** @param {keyof typeof STROKES} name */
export const icon = (name) =>
  `<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d="${STROKES[name]}"/></svg>`;

/**
 * @param {keyof typeof STROKES} name The icon, and the button's class.
 * @param {string} label
 */
export const iconButton = (name, label) =>
  `<button class="round ${name}" aria-label="${label}" title="${label}">${icon(name)}</button>`;
