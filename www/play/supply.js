// The puzzle room's puzzles: the puzzle of the day, and an endless numbered series of each
// kind. An *entry* names one by its kind, difficulty and seed, and the solver makes it from those.

/** @import { Challenge, Difficulty, PuzzleKind, PuzzleRecipe } from "../../build/solver/solver.js" */
/** @import { Doc } from "../core/state.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Entry, Result, Series, Work } from "../core/work/work.js" */
import { decodeLink } from "../../build/solver/solver.js";
import { visitOfLink } from "../core/link.js";
import { toMaze } from "../core/maze.js";
import { memo } from "../core/memo.js";
import { isPlaying } from "../core/state.js";
import { idOf, isDaily, recipeKey, setWork } from "../core/work/work.js";
import { daysBetween, isDay, weekdayOf } from "./days.js";

/** @type {Record<Difficulty, string>} */
export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };
export const DIFFICULTIES = /** @type {Difficulty[]} */ (Object.keys(LEVELS));

/**
 * A link has the `note`, by which its puzzle is recognised, so a note must never change.
 * @type {Record<PuzzleKind, { name: string, note: string, sides: Record<Difficulty, number> }>}
 */
export const KINDS = {
  trail: {
    name: "Trail",
    note: "Go from S to G through every cell, passing the numbers in order.",
    sides: { easy: 5, medium: 6, hard: 7 },
  },
  stroke: {
    name: "Stroke",
    note: "Set off from S, and pass through every cell once.",
    sides: { easy: 6, medium: 7, hard: 8 },
  },
  loop: {
    name: "Loop",
    note: "Draw one loop that passes through every cell once.",
    sides: { easy: 7, medium: 8, hard: 8 },
  },
  ice: {
    name: "Ice",
    note: "You slide until something stops you. Stop on G in the fewest moves.",
    sides: { easy: 6, medium: 8, hard: 9 },
  },
  flow: {
    name: "Flow",
    note: "Join each pair of numbers with a line, and fill every cell. Lines may not cross.",
    sides: { easy: 6, medium: 7, hard: 8 },
  },
};
export const PUZZLE_KINDS = /** @type {PuzzleKind[]} */ (Object.keys(KINDS));

/** @type {Difficulty[]} The daily puzzle's difficulty, from Monday to Sunday. */
const WEEK = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"];

/**
 * The kinds of daily puzzle take turns, from the first day of their rotation. A day keeps its puzzle
 * for ever, so a new kind needs a new rotation, put first, that begins in the future.
 * @type {{ from: string, kinds: PuzzleKind[] }[]}
 */
const ROTATIONS = [
  { from: "2027-01-11", kinds: ["flow", "trail", "stroke", "loop", "ice"] },
  { from: "1970-01-01", kinds: ["trail", "stroke", "loop", "ice"] },
];

/** @type {(day: string) => Entry} The puzzle that everyone gets on a day. */
export function daily(day) {
  const { from, kinds } = ROTATIONS.find((it) => it.from <= day) ?? ROTATIONS[ROTATIONS.length - 1];
  return {
    kind: kinds[Math.abs(daysBetween(from, day)) % kinds.length],
    difficulty: WEEK[weekdayOf(day)],
    seed: Number(day.replaceAll("-", "")),
  };
}

/** @type {(entry: Entry) => string} The date of a daily puzzle. */
export const dayOfEntry = ({ seed }) => String(seed).replace(/(....)(..)(..)/, "$1-$2-$3");

/** @type {(series: Series) => string} As in "Easy trail". */
export const nameOfSeries = ({ difficulty, kind }) => `${LEVELS[difficulty]} ${kind}`;

/** @type {(entry: Entry) => string} */
export const titleOfEntry = (entry) =>
  isDaily(entry)
    ? `Puzzle of the day, ${dayOfEntry(entry)}`
    : `${nameOfSeries(entry)} ${entry.seed}`;

/** @type {(level: string, name: string, number: string) => Entry | undefined} The numbered entry that these words name. */
export function numberedEntry(level, name, number) {
  const difficulty = /** @type {Difficulty} */ (level.toLowerCase());
  const kind = PUZZLE_KINDS.find((each) => each === name);
  const isKnown = kind && Object.hasOwn(LEVELS, difficulty) && /^[1-9]\d{0,6}$/.test(number);
  return isKnown ? { kind, difficulty, seed: Number(number) } : undefined;
}

/** @type {(title?: string) => Entry | undefined} The entry that has this title. */
export function entryNamed(title = "") {
  const [, day = ""] = title.match(/^Puzzle of the day, (.+)$/) ?? [];
  const [, level = "", name, number] = title.match(/^(\w+) (\w+) (\d+)$/) ?? [];
  return isDay(day) ? daily(day) : numberedEntry(level, name, number);
}

/** @type {(doc: Doc) => Entry | undefined} The entry whose title and note a Trace has. Anyone can type those, so this proves nothing. */
export function entryClaimedBy({ title, note, challenge }) {
  const entry = challenge?.kind === "trace" ? entryNamed(title) : undefined;
  // An older release may have given the day another kind.
  const kind = PUZZLE_KINDS.find((each) => KINDS[each].note === note);
  return entry && kind && (isDaily(entry) || kind === entry.kind) ? { ...entry, kind } : undefined;
}

/** @type {(state: State) => Entry | undefined} The entry that is being played, outside a set. */
export const entryOf = (state) =>
  isPlaying(state) && !state.doc.set ? state.work.entries[idOf(state.doc)] : undefined;

/** @type {(entry: Entry) => PuzzleRecipe} */
export const recipeOf = ({ kind, difficulty, seed }) => ({
  kind,
  difficulty,
  seed,
  size: KINDS[kind].sides[difficulty],
});

export const mazeOfMade = memo((/** @type {{ puzzle: Puzzle }} */ { puzzle }) => toMaze(puzzle));

/** @param {Store} store @param {Entry} entry */
export const askMade = (store, entry) => store.ask("makePuzzle", recipeOf(entry));

/** @type {(made: { puzzle: Puzzle, challenge: Challenge }) => Doc} */
const taskOfMade = (made) => ({ cases: [mazeOfMade(made)], challenge: made.challenge });

/** @type {(state: State, id: string, entry: Entry) => State} Records which entry a challenge is, and moves any earlier result to the entry's key. */
export function noteEntry(state, id, entry) {
  const [{ results }, key] = [state.work, recipeKey(entry)];
  return setWork(state, {
    entries: { [id]: entry },
    results: { [key]: results[key] ?? results[id], [id]: undefined },
  });
}

/** @typedef {{ id: string, entry: Entry }} Stored An entry that the player has opened. Its ID is the link of its puzzle. */

/** @type {(entries: Work["entries"]) => Map<string, Stored>} */
const storedByTitle = memo((entries) => {
  const stored = new Map();
  for (const [id, entry] of Object.entries(entries))
    if (entry) stored.set(titleOfEntry(entry), { id, entry });
  return stored;
});

/** @type {(work: Work) => Stored[]} */
export const allStored = (work) => [...storedByTitle(work.entries).values()];

/** @type {(work: Work, entry: Entry) => Stored | undefined} */
export const storedAs = (work, entry) => storedByTitle(work.entries).get(titleOfEntry(entry));

/** @type {(work: Work, entry: Entry) => Entry} An older release may have given the player another kind for that day. */
export const asPlayed = (work, entry) => storedAs(work, entry)?.entry ?? entry;

const taskOfStored = memo((/** @type {Entry} */ _entry, /** @type {string} */ id) => {
  const { doc } = visitOfLink(decodeLink(id));
  return { ...doc, repeats: Boolean(doc.title) };
});

/** @type {(store: Store, entry: Entry) => Doc | undefined} What the entry's recipe makes today, once it is made. */
export function askTask(store, entry) {
  const { value } = askMade(store, entry);
  return value && taskOfMade(value);
}

/** @type {(store: Store, entry: Entry) => Doc | undefined} The player's stored copy of the puzzle, or else a new one, once it is made. */
export function taskOf(store, entry) {
  const { work } = store.state;
  const stored = storedAs(work, entry);
  if (stored) return taskOfStored(stored.entry, stored.id);
  const task = askTask(store, entry);
  // Two seeds can make the same small puzzle, and each needs its own progress.
  return task && { ...task, title: titleOfEntry(entry), repeats: idOf(task) in work.entries };
}

/** @type {(store: Store) => void} A link holds no recipe. Its title suggests an entry, and this makes that entry to confirm it. */
export function recogniseEntry(store) {
  const { doc, work } = store.state;
  const entry = isPlaying(store.state) && !work.entries[idOf(doc)] && entryNamed(doc.title);
  const task = entry && !storedAs(work, entry) && askTask(store, entry);
  if (task && idOf(task) === idOf(doc)) store.act(noteEntry, idOf(doc), entry);
}

/** @type {(work: Work, entry: Entry) => Result | undefined} */
export const resultOfEntry = (work, entry) => work.results[recipeKey(entry)];

/** @type {(work: Work, series: Series, from?: number) => Entry} */
export function firstUnsolved(work, { kind, difficulty }, from = 1) {
  let seed = from;
  while (resultOfEntry(work, { kind, difficulty, seed })) seed++;
  return { kind, difficulty, seed };
}
