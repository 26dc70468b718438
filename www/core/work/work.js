// The user's work: progress, results, code, a set being built and a class being marked. It is the
// part of the state that the browser stores (see keeper.js), as small JSON records. Links leave it
// out, and undoing an edit does not change it.

/** @import { Challenge, Difficulty, PuzzleKind } from "../../../build/solver/solver.js" */
/** @import { Doc } from "../state.js" */
import { encodeLink } from "#small-solver";
import { memo } from "../memo.js";
import { posed } from "../rules.js";

/** @typedef {{ kind: PuzzleKind, difficulty: Difficulty }} Series */
/** @typedef {Series & { seed: number }} Entry One of the puzzle room's puzzles. The seed is its number from 1, or a date such as 20270131. */

/** @typedef {{ cells: Cell[], lines?: Cell[][], guess?: string, passed?: boolean }} Attempt The path traced or the walls added, the lines of pairs, the digits guessed, or whether the code passed. */

/**
 * How a challenge ended the first time. Playing it again does not change this.
 * @typedef {object} Result
 * @property {string} [missed] The wrong guess. Without one, the challenge was solved.
 * @property {number} [hints]
 * @property {number} [seconds] Only the puzzle room's puzzles are timed.
 * @property {string} [day] The player's date when it was solved, as in 2027-01-31.
 */

/** @typedef {{ code: string, language?: "python" | "javascript" | "cpp", time: number, replaced?: string, isUsed?: boolean }} Solution The user's own code, and when it was saved. `replaced` is the code that the starter code took the place of. Only a trusted program has `isUsed`. */

/**
 * The kinds of record. The first six are keyed by a challenge's ID. Hints and seconds are separate
 * from attempts, so that the clock in one tab cannot overwrite the moves made in another.
 * @typedef {object} Records
 * @property {Attempt} attempts
 * @property {number} hints
 * @property {number} seconds
 * @property {Entry} entries Which of the puzzle room's puzzles the challenge is. The key holds the puzzle, so it outlasts its generator.
 * @property {number} opened When it was last opened in the puzzle room.
 * @property {Result} results A generated puzzle's result is keyed by its recipe, since release fe10f1e stored results without their puzzles.
 * @property {string | boolean} room The puzzle room's `difficulty`, whether it `hidesClock`, and for each kind, whether the player has seen how to play it.
 * @property {number} bookmarks The challenge that was last shown, by the link of its set.
 * @property {Solution} solutions By the playground and the problem.
 * @property {Solution} trusted The program that gives the right answers, by the same key.
 * @property {unknown} problem The `draft` of the problem that a teacher is writing.
 * @property {string} builder The `title` and the `link` of the set being built.
 * @property {unknown} homework Each field of the homework form.
 */

/** @typedef {keyof Records} RecordKind */
/** @typedef {{ [K in RecordKind]: Record<string, Records[K] | undefined> }} Work */

/** @type {Work} */
export const NO_WORK = {
  attempts: {},
  hints: {},
  seconds: {},
  entries: {},
  opened: {},
  results: {},
  room: {},
  bookmarks: {},
  solutions: {},
  trusted: {},
  problem: {},
  builder: {},
  homework: {},
};

/** Two tabs of release fe10f1e could each hold code for one key. The second is kept under that key, this mark and a number. */
export const SPARE_MARK = "~";

export const RECORD_KINDS = /** @type {RecordKind[]} */ (Object.keys(NO_WORK));

/**
 * Merges two sets of records, and the newer wins. A record that is set to `undefined` is deleted.
 * @type {(older: Partial<Work>, newer: Partial<Work>) => Work}
 */
export function merged(older, newer) {
  const changed = RECORD_KINDS.filter((kind) => newer[kind]).map((kind) => {
    const records = Object.entries({ ...older[kind], ...newer[kind] });
    return [kind, Object.fromEntries(records.filter(([, record]) => record !== undefined))];
  });
  return { ...NO_WORK, ...older, ...Object.fromEntries(changed) };
}

/** @type {(state: State, change: Partial<Work>) => State} */
export const setWork = (state, change) => ({ ...state, work: merged(state.work, change) });

/** @type {(maze: Maze, challenge: Challenge | undefined, title: string | undefined) => string} */
const linkOf = memo((maze, challenge, title) =>
  encodeLink(posed(maze, challenge), { challenge, title }),
);

/**
 * A challenge's ID is the link of its maze and its task alone. So it is the same challenge under
 * any title or note, and in any set, unless it `repeats`.
 * @type {(doc: Doc) => string}
 */
export const idOf = ({ cases, challenge, title, repeats }) =>
  linkOf(cases[0], challenge, repeats ? title : undefined);

/** @type {(entry: Entry) => boolean} */
export const isDaily = ({ seed }) => seed >= 10_000_000;

/** @type {(entry: Entry) => string} A day's key leaves out its kind, since an older release may have given it another. */
export const recipeKey = (entry) =>
  `${isDaily(entry) ? "day" : `${entry.kind}-${entry.difficulty}`}-${entry.seed}`;

/** @type {(work: Work, task: Doc) => string} */
export function resultKey(work, task) {
  const entry = work.entries[idOf(task)];
  return entry ? recipeKey(entry) : idOf(task);
}

/** @type {(work: Work, task: Doc) => Result | undefined} */
export const resultOf = (work, task) => work.results[resultKey(work, task)];
