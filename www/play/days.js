// Calendar days. A day is text such as "2027-01-31", so days compare as text does. Only `today` knows
// the player's time zone. The arithmetic is in UTC, where every day has 24 hours.

const DAY_MS = 86_400_000;
/** The first time zone to reach a new day is this far ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** @type {(time: number) => string} */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @type {(now?: Date) => string} */
export const today = (now = new Date()) =>
  dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** @type {(day: string) => boolean} Whether the day has begun anywhere in the world. */
export const hasBegun = (day) => day <= dayAt(Date.now() + EARLIEST_ZONE_MS);

/** @type {(text: string) => boolean} Some browsers would parse February 31 as a day in March. */
export const isDay = (text) =>
  /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && dayAt(Date.parse(text) || 0) === text;

/** @type {(day: string, days: number) => string} */
export const addDays = (day, days) => dayAt(Date.parse(day) + days * DAY_MS);

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** @type {(one: string, other: string) => string} */
export const earlier = (one, other) => [one, other].sort()[0];

/** @type {(day: string) => number} From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @type {(day: string, later?: number) => string} The first day of its month, or of a later or earlier month. */
export function monthOf(day, later = 0) {
  const date = new Date(day);
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later));
}

/** @type {(day: string, months: number) => string} The same date in another month, or its last day if it is too short. */
export function addMonths(day, months) {
  const same = addDays(monthOf(day, months), daysBetween(monthOf(day), day));
  return earlier(same, addDays(monthOf(day, months + 1), -1));
}

/** Formatters are slow to make, and a calendar names every day of a month each time it is drawn. */
const formatter = (/** @type {Intl.DateTimeFormatOptions} */ parts) => {
  /** @type {Intl.DateTimeFormat | undefined} */
  let format;
  return (/** @type {string} */ day) => {
    format ??= new Intl.DateTimeFormat("en", { ...parts, timeZone: "UTC" });
    return format.format(new Date(day));
  };
};

/** As in "Sunday, January 3". */
export const dayInWords = formatter({ weekday: "long", month: "long", day: "numeric" });
/** As in "Jan 3, 2027". */
export const shortDate = formatter({ dateStyle: "medium" });
/** As in "January 2027". */
export const monthInWords = formatter({ month: "long", year: "numeric" });
