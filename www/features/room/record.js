// What the stored work says about a player: the streak, the unfinished puzzles and the preferences.

/** @import { Difficulty } from "../../../build/solver/solver.js" */
/** @import { Entry, Work } from "../../core/work/work.js" */
import { isTried } from "../../core/state.js";
import { setWork } from "../../core/work/work.js";
import { addDays } from "../../play/days.js";
import { allStored, DIFFICULTIES, daily, resultOfEntry, storedAs } from "../../play/supply.js";

/**
 * Whether a day's puzzle was solved before that day ended. An older result has no date, but it is
 * from when only today's puzzle was offered.
 * @type {(work: Work, day: string) => boolean}
 */
export function isOnTime(work, day) {
  const result = resultOfEntry(work, daily(day));
  return result !== undefined && (result.day ?? day) <= day;
}

/** @type {(work: Work, today: string) => number} How many days in a row were solved on time. Today does not break the run until it is over. */
export function streakOf(work, today) {
  const last = isOnTime(work, today) ? today : addDays(today, -1);
  let days = 0;
  while (isOnTime(work, addDays(last, -days))) days++;
  return days;
}

/** @type {(work: Work, entry: Entry) => boolean} */
export function isUnfinished(work, entry) {
  const stored = storedAs(work, entry);
  return stored !== undefined && isTried(work.attempts[stored.id]) && !resultOfEntry(work, entry);
}

/** @type {(work: Work) => Entry[]} The most recently opened comes first. */
export const unfinishedOf = (work) =>
  allStored(work)
    .filter(({ entry }) => isUnfinished(work, entry))
    .sort((a, b) => (work.opened[b.id] ?? 0) - (work.opened[a.id] ?? 0))
    .map(({ entry }) => entry);

/** @type {(state: State, preferences: Work["room"]) => State} */
export const prefer = (state, preferences) => setWork(state, { room: preferences });

/** @type {(work: Work) => Difficulty} The last one chosen. */
export const difficultyOf = ({ room }) =>
  DIFFICULTIES.find((it) => it === room.difficulty) ?? "easy";
