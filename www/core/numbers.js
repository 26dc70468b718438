// Formats numbers for people to read, and parses the integers that they type.

import { __readInteger } from "#small-solver";

const MAX_PLAIN_DIGITS = 15;
export const compact = new Intl.NumberFormat("en", { notation: "compact" });
const scientific = new Intl.NumberFormat("en", {
  notation: "scientific",
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

/** @param {bigint | number} number With commas, as in "1,234". */
export const grouped = (number) => number.toLocaleString("en");

/** @type {(mantissa: string, exponent: string) => string} */
const timesTen = (mantissa, exponent) =>
  `${mantissa}\u00a0×\u00a010${Array.from(exponent, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]).join("")}`;

/**
 * Scientific notation and the number of digits, if the number is too long to read at a glance.
 * @param {bigint} number
 */
export function shortened(number) {
  const digits = String(number).length;
  if (digits <= MAX_PLAIN_DIGITS) return undefined;
  const [mantissa, exponent] = scientific.format(number).split("E");
  return { text: timesTen(mantissa, exponent), digits };
}

/** @type {(number: bigint) => string} Exact if that is short, and otherwise marked as rounded. */
export function brief(number) {
  const short = shortened(number);
  return short ? `≈\u00a0${short.text}` : grouped(number);
}

/**
 * Parses an integer with the solver's parser. Returns the value, or a sentence that says what is
 * wrong.
 * @param {string} text
 * @param {{ least?: bigint | number, most?: bigint | number }} [range] From 0 up, unless given.
 * @returns {{ value: bigint, fault?: undefined } | { value?: undefined, fault: string }}
 */
export function readInteger(text, { least = 0, most = Infinity } = {}) {
  if (!text.trim()) return { fault: "Type a whole number, such as 12." };
  try {
    const value = __readInteger(text);
    if (value >= least && value <= most) return { value };
    const upTo = most === Infinity ? "up" : `to ${grouped(most)}`;
    return { fault: `Type a number from ${grouped(least)} ${upTo}.` };
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    return { fault: `${message[0].toUpperCase()}${message.slice(1)}.` };
  }
}

/** @type {(number: bigint | number, noun: string) => string} A number with its noun, as in "1 move" and "1,200 moves". */
export const counted = (number, noun) =>
  `${grouped(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;

/**
 * Formats an estimate, given as its logarithm, to two significant figures.
 * @param {number} log10
 * @param {(figures: number) => number} [round] The ends of an interval are rounded outwards.
 */
export function roughly(log10, round = Math.round) {
  if (log10 < 2) return grouped(Math.round(10 ** log10));
  const figures = round(10 ** (1 + (log10 % 1)));
  if (log10 < 6) return grouped(figures * 10 ** Math.floor(log10 - 1));
  const [mantissa, carry] = (figures / 10).toExponential(1).split("e");
  return timesTen(mantissa, String(Math.floor(log10) + Number(carry)));
}

/**
 * A percentage to three significant figures. It shows 0% or 100% only when that is exact.
 * @type {(part: bigint, whole: bigint) => string}
 */
export function percent(part, whole) {
  if (part === 0n || part === whole) return part ? "100%" : "0%";
  const value = Number((part * 10n ** 8n) / whole) / 1e6;
  if (value < 0.001) return "under 0.001%";
  return value > 99.9 ? "over 99.9%" : `${Number(value.toPrecision(3))}%`;
}

/** @param {number} seconds */
export function timeLeft(seconds) {
  if (seconds < 90) return `about ${Math.ceil(seconds)} s left`;
  if (seconds < 5400) return `about ${Math.round(seconds / 60)} min left`;
  return seconds < 172_800 ? `about ${Math.round(seconds / 3600)} h left` : "days left";
}

/** @type {(cell: [number, number]) => string} Rows and columns are shown counted from 1. */
export const cellInWords = ([row, column]) =>
  `row ${grouped(row + 1)}, column ${grouped(column + 1)}`;

/** @type {(fence: [number, number, "R" | "D"]) => string} */
export const fenceInWords = ([row, column, side]) =>
  `the fence ${side === "R" ? "to the right of" : "below"} ${cellInWords([row, column])}`;

/** @type {(cell: [number, number]) => string} The short form, as in "(2,3)". */
export const pairOf = ([row, column]) => `(${row + 1},${column + 1})`;
