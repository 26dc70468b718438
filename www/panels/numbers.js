const MAX_PLAIN_DIGITS = 15;
const scientific = new Intl.NumberFormat("en", {
  notation: "scientific",
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

/** @param {bigint} number */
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
