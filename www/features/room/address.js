// The puzzle room's addresses, which follow the `#` of a link: `puzzles`, `puzzles/2027-01-03` and
// `puzzles/easy-trail-7`.

/** @import { Entry } from "../../core/work/work.js" */
import { isDaily } from "../../core/work/work.js";
import { hasBegun, isDay, shortDate } from "../../play/days.js";
import { daily, dayOfEntry, numberedEntry } from "../../play/supply.js";

export const LOBBY = "puzzles";

/** @type {(entry: Entry) => string} */
export const addressOf = (entry) =>
  `${LOBBY}/${isDaily(entry) ? dayOfEntry(entry) : `${entry.difficulty}-${entry.kind}-${entry.seed}`}`;

/**
 * The puzzle at an address, or why there is none. The lobby has neither. A friend further east may
 * share a puzzle that is tomorrow's here, so a day opens as soon as it has begun anywhere.
 * @type {(address: string) => { entry?: Entry, refusal?: string }}
 */
export function readAddress(address) {
  const name = address.slice(LOBBY.length).replace(/^\/|\/$/g, "");
  if (!name) return {};
  if (isDay(name))
    return hasBegun(name)
      ? { entry: daily(name) }
      : {
          refusal: `The puzzle for ${shortDate(name)} is not out yet. Open the link again on that day.`,
        };
  const [, level = "", kind, number] = name.match(/^(\w+)-(\w+)-(\d+)$/) ?? [];
  const entry = numberedEntry(level, kind, number);
  return entry
    ? { entry }
    : { refusal: "This link does not name a puzzle. It may have been cut short or mistyped." };
}
