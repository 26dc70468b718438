const MAX_PLAIN_DIGITS = 15;
const scientific = new Intl.NumberFormat("en", {
  notation: "scientific",
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

/** @param {bigint | number} number */
export const grouped = (number) => number.toLocaleString("en");

/**
 * A number too long to read at a glance, rounded to `mantissa` × 10^`exponent`.
 * @param {bigint} number
 */
export function shortened(number) {
  const digits = String(number).length;
  if (digits <= MAX_PLAIN_DIGITS) return undefined;
  const [mantissa, exponent] = scientific.format(number).split("E");
  return { mantissa, exponent, digits };
}

/**
 * Reads a whole number, grouped or not.
 * @param {string} text
 */
export function readWhole(text) {
  const digits = text.replace(/[\s,_']/g, "");
  return /^\d+$/.test(digits) ? BigInt(digits) : undefined;
}

/** @type {(number: bigint | number, noun: string) => string} */
export const counted = (number, noun) =>
  `${grouped(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;

/**
 * A number known only by its logarithm, to two figures.
 * @param {number} log10
 */
export function roughly(log10) {
  if (log10 < 6) return grouped(Number((10 ** log10).toPrecision(2)));
  const [mantissa, carry] = (10 ** (log10 % 1)).toExponential(1).split("e");
  const exponent = String(Math.floor(log10) + Number(carry));
  return `${mantissa}\u00a0×\u00a010${Array.from(exponent, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]).join("")}`;
}

/**
 * A share to three figures, which never rounds to none or to all unless it is.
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
