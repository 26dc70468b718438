// The colours of pairs. Those that are easiest to tell apart come first.

/** For a light floor and a dark one. The light floor's are all dark enough to print in black and white. */
export const PAIR_COLOURS = [
  ["#d92b2b", "#ff5c5c"],
  ["#1f63e0", "#5596ff"],
  ["#e0ac00", "#ffd93b"],
  ["#1b8538", "#35c759"],
  ["#8a3fd1", "#b06cff"],
  ["#f57c1f", "#ff9433"],
  ["#19b5cf", "#3fe0f0"],
  ["#cc1f96", "#ff5fd2"],
  ["#8a5326", "#c08e62"],
  ["#8cbf1f", "#bdf04f"],
  ["#222e87", "#5553e6"],
  ["#f58cb4", "#ffb8cd"],
  ["#0b7a78", "#14a39b"],
  ["#7d1230", "#c42f58"],
  ["#666d7a", "#e3e6ec"],
  ["#a496f2", "#b9b3ff"],
];

/** @type {(colour: string) => string} Black or white, whichever is clearer on a colour of this list. */
export function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.21 * red + 0.72 * green + 0.07 * blue > 0.19 ? "#000000" : "#ffffff";
}
