// The library's generated puzzles: the puzzle of the day, and an endless numbered series of each
// kind. An *entry* names one by its kind, difficulty and seed, and the solver makes it from those.

/** @import { Challenge, Difficulty, PuzzleKind, PuzzleRecipe } from "../../build/solver/solver.js" */
/** @import { Doc } from "../core/state.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Entry, Result, Series, Work } from "../core/work/work.js" */
import { open } from "../core/history.js";
import { toMaze } from "../core/maze.js";
import { memo } from "../core/memo.js";
import { isPlaying, sceneOf } from "../core/state.js";
import { idOf, recipeKey, setWork } from "../core/work/work.js";

/** @type {Record<Difficulty, string>} */
export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** @type {Record<PuzzleKind, { name: string, note: string, sides: Record<Difficulty, number> }>} */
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
};
export const PUZZLE_KINDS = /** @type {PuzzleKind[]} */ (Object.keys(KINDS));

/** @type {Difficulty[]} The daily puzzle's difficulty, from Sunday to Saturday. */
const WEEK = ["hard", "easy", "easy", "medium", "medium", "medium", "hard"];
const DAY_MS = 86_400_000;

/** @type {(year: number, month: number, day: number) => Entry} Months count from 1. */
function daily(year, month, day) {
  const date = new Date(Date.UTC(year, month - 1, day));
  return {
    kind: PUZZLE_KINDS[Math.abs(date.getTime() / DAY_MS) % PUZZLE_KINDS.length],
    difficulty: WEEK[date.getUTCDay()],
    seed: year * 10_000 + month * 100 + day,
  };
}

/** @type {(now: Date) => Entry} Today's puzzle, in the player's time zone. */
export const ofTheDay = (now) => daily(now.getFullYear(), now.getMonth() + 1, now.getDate());

/** @type {(entry: Entry) => boolean} */
export const isDaily = ({ seed }) => seed >= 10_000_000;

/** @type {(entry: Entry) => string} */
export const titleOfEntry = (entry) =>
  isDaily(entry)
    ? `Puzzle of the day, ${String(entry.seed).replace(/(....)(..)(..)/, "$1-$2-$3")}`
    : `${LEVELS[entry.difficulty]} ${entry.kind} ${entry.seed}`;

/** @type {(title: string) => Entry | undefined} The entry that has this title. */
export function entryNamed(title) {
  const [, ...date] = title.match(/^Puzzle of the day, (\d{4})-(\d\d)-(\d\d)$/) ?? [];
  if (date[0]) return daily(Number(date[0]), Number(date[1]), Number(date[2]));
  const [, level, name, number] = title.match(/^(\w+) (\w+) (\d{1,7})$/) ?? [];
  const [difficulty] = Object.entries(LEVELS).find(([, each]) => each === level) ?? [];
  const kind = PUZZLE_KINDS.find((each) => each === name);
  return kind && difficulty
    ? { kind, difficulty: /** @type {Difficulty} */ (difficulty), seed: Number(number) }
    : undefined;
}

/** @type {(state: State) => Entry | undefined} The entry that is being played, outside a set. */
export const entryOf = (state) =>
  isPlaying(state) && !state.doc.set ? state.work.entries[idOf(state.doc)] : undefined;

/** @type {(state: State) => boolean} Whether the note is a generated puzzle's own, which states all of its rules. */
export function noteGivesRules(state) {
  const { title = "", note, set } = state.doc;
  const entry = isPlaying(state) && !set ? (entryOf(state) ?? entryNamed(title)) : undefined;
  return entry !== undefined && KINDS[entry.kind].note === note;
}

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
function noteEntry(state, id, entry) {
  const [{ results }, key] = [state.work, recipeKey(entry)];
  return setWork(state, {
    entries: { [id]: entry },
    results: { [key]: results[key] ?? results[id], [id]: undefined },
  });
}

/** @type {(store: Store, entry: Entry) => Promise<void>} Opens the puzzle once it is made, unless another maze is opened first. */
export async function openEntry(store, entry) {
  const [query, { opened }] = [askMade(store, entry), store.state];
  if (query.halted || query.error) query.retry();
  await query.settled;
  if (!query.value || store.state.opened !== opened) return;
  const [task, { note }] = [taskOfMade(query.value), KINDS[entry.kind]];
  store.act(noteEntry, idOf(task), entry);
  store.act(open, sceneOf({ ...task, title: titleOfEntry(entry), note, borrowed: true }));
}

/** @type {(store: Store) => void} A link holds no recipe. Its title suggests an entry, and this makes that entry to confirm it. */
export function recogniseEntry(store) {
  const { doc, work } = store.state;
  const entry = isPlaying(store.state) && !work.entries[idOf(doc)] && entryNamed(doc.title ?? "");
  const made = entry && askMade(store, entry).value;
  if (made && idOf(taskOfMade(made)) === idOf(doc)) store.act(noteEntry, idOf(doc), entry);
}

/** @type {(work: Work, entry: Entry) => Result | undefined} */
export const resultOfEntry = (work, entry) => work.results[recipeKey(entry)];

/** @type {(work: Work, series: Series, from?: number) => Entry} */
export function firstUnsolved(work, { kind, difficulty }, from = 1) {
  let seed = from;
  while (resultOfEntry(work, { kind, difficulty, seed })) seed++;
  return { kind, difficulty, seed };
}
