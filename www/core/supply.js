// The library's endless supply of puzzles. Each is made from its title alone, so the title is all
// that a reload or a link needs to know it by.

/** @import { Difficulty, PuzzleKind, PuzzleRecipe } from "../../build/solver/solver.js" */
/** @import { Doc, Scene } from "./state.js" */
/** @import { Store } from "./store.js" */
import { open } from "./history.js";
import { toMaze } from "./maze.js";
import { memo } from "./memo.js";
import { sceneOf } from "./state.js";

/** @typedef {{ kind: PuzzleKind, difficulty: Difficulty }} Series */
/** @typedef {Series & { seed: number, title: string }} Entry */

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

/** @type {Difficulty[]} From Sunday on. */
const WEEK = ["hard", "easy", "easy", "medium", "medium", "medium", "hard"];
const DAY_MS = 86_400_000;

/** @type {(series: Series, number: number) => Entry} They count from 1. */
export const numbered = ({ kind, difficulty }, number) => ({
  kind,
  difficulty,
  seed: number,
  title: `${LEVELS[difficulty]} ${kind} ${number}`,
});

/** @type {(year: number, month: number, day: number) => Entry} Months count from 1. */
function daily(year, month, day) {
  const date = new Date(Date.UTC(year, month - 1, day));
  return {
    kind: PUZZLE_KINDS[Math.abs(date.getTime() / DAY_MS) % PUZZLE_KINDS.length],
    difficulty: WEEK[date.getUTCDay()],
    seed: year * 10_000 + month * 100 + day,
    title: `Puzzle of the day, ${date.toISOString().slice(0, 10)}`,
  };
}

/** @type {(now: Date) => Entry} By the player's own calendar. */
export const ofTheDay = (now) => daily(now.getFullYear(), now.getMonth() + 1, now.getDate());

/** @type {(entry: Entry) => boolean} */
export const isDaily = (entry) => entry.title !== numbered(entry, entry.seed).title;

/** @type {(doc: Doc) => Entry | undefined} The entry that a document is, if it is one. */
export const entryOf = memo(({ title = "", note, challenge, authored, set }) => {
  if (challenge?.kind !== "trace" || authored || set) return undefined;
  const numbers = (title.match(/\d{1,9}/g) ?? []).map(Number);
  const [year, month, day] = numbers;
  const levels = /** @type {Difficulty[]} */ (Object.keys(LEVELS));
  const candidates =
    numbers.length === 3 && Date.UTC(year, month - 1, day)
      ? [daily(year, month, day)]
      : PUZZLE_KINDS.flatMap((kind) =>
          levels.map((difficulty) => numbered({ kind, difficulty }, numbers[0] ?? 1)),
        );
  return candidates.find((entry) => entry.title === title && KINDS[entry.kind].note === note);
});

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

/**
 * Opens it as soon as it is made. Work that the page has stopped asking for opens nothing.
 * @type {(store: Store, entry: Entry, resumed: (scene: Scene) => Scene) => Promise<void>}
 */
export async function openEntry(store, entry, resumed) {
  const [query, { opened }] = [askMade(store, entry), store.state];
  if (query.halted || query.error) query.retry();
  await query.settled;
  if (!query.value || store.state.opened !== opened) return;
  const { title, kind } = entry;
  const [cases, { challenge }] = [[mazeOfMade(query.value)], query.value];
  const doc = { cases, challenge, title, note: KINDS[kind].note, borrowed: true };
  store.act(open, resumed(sceneOf(doc)));
}
