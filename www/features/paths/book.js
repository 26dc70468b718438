// Fetches the current maze's paths, a page at a time and only where the user is looking. A path's
// *rank* is its position in the order of all paths, from 0.

/** @import { Query } from "../../core/solver/query.js" */
/** @import { Store } from "../../core/store.js" */
import { choosePath, goTo, notePlace } from "../../core/actions.js";
import { countOf } from "../../core/answers.js";
import { areaOf } from "../../core/board.js";
import { hasWholePathRule, isLoop, isMonotone } from "../../core/maze.js";
import { grouped } from "../../core/numbers.js";
import { mazeOf } from "../../core/state.js";

/**
 * @typedef {object} Listing
 * @property {Query<"enumerate"> | Query<"sample"> | Query<"checkPath">} [query]
 * @property {Path} [path]
 * @property {boolean} [unnumbered] It is a random path, whose number is not known.
 * @property {boolean} [standsIn]
 */

const MAX_PAGE_PATHS = 24;
const MAX_PAGE_CELLS = 250_000;
/**
 * Finding the path of a given rank takes a count at each of its moves, which is quick only up to
 * about this size.
 */
const MAX_RANKED = { cells: 144, paths: 10n ** 21n };
/** With this few paths, listing them up to a rank is quick on any board. */
const FEW_PATHS = 200n;
const MAX_NUMBER_LENGTH = 11;

/** @type {(store: Store) => bigint} The chosen rank, or the last if there are fewer paths. */
export function rankOf(store) {
  const [{ rank }, count] = [store.state.place, countOf(store)];
  return count && rank >= count ? count - 1n : rank;
}

/** @type {(rank: bigint) => string} A path's number from 1, or only its last digits if it is long. */
export function shortNumberOf(rank) {
  const number = grouped(rank + 1n);
  return number.length > MAX_NUMBER_LENGTH ? `…${number.slice(-7)}` : number;
}

/** @type {(maze: Maze) => number} */
const pageSize = (maze) => Math.min(MAX_PAGE_PATHS, Math.ceil(MAX_PAGE_CELLS / areaOf(maze)));

/** @type {(store: Store, rank: bigint) => Listing} */
export function entryAt(store, rank) {
  const puzzle = mazeOf(store.state);
  if (!puzzle.grid || countOf(store) === 0n) return {};
  const limit = pageSize(puzzle);
  const place = rank % BigInt(limit);
  const query = store.ask("enumerate", { puzzle, from: rank - place, limit });
  return { query, path: query.value?.[Number(place)] };
}

/** @type {(store: Store, seed: number) => Listing & { hasNext: boolean }} Random paths come in pages too. */
function randomEntry(store, seed) {
  const [puzzle, place] = [mazeOf(store.state), seed % MAX_PAGE_PATHS];
  const query = store.ask("sample", { puzzle, seed: seed - place, extra: pageSize(puzzle) - 1 });
  const paths = query.value ?? [];
  return { query, path: paths[place % paths.length], hasNext: place + 1 < paths.length };
}

/** @type {(store: Store) => Listing | undefined} A random path, or the one whose cells a link gave. Returns undefined if there is none or it is invalid. */
function unnumberedEntry(store) {
  const [{ seed, path: route }, puzzle] = [store.state.place, mazeOf(store.state)];
  if (!puzzle.grid) return undefined;
  if (seed !== undefined) return { ...randomEntry(store, seed), unnumbered: true };
  const query = route && store.ask("checkPath", { puzzle, route });
  if (!query || query.error || query.value?.solved === false) return undefined;
  return { query, path: query.value?.path, unnumbered: true };
}

/** @type {(store: Store) => Listing} The chosen path. While the first path or a random one is slow to find, any path stands in for it. */
export function chosenEntry(store) {
  const puzzle = mazeOf(store.state);
  const entry = unnumberedEntry(store) ?? entryAt(store, rankOf(store));
  const { query, unnumbered } = entry;
  const isLate = query && !query.value && query.status !== "asked";
  if (!isLate || (!unnumbered && rankOf(store) > 0n)) return entry;
  // If the user has stopped the search, no new search for a stand-in begins.
  const known = store.latest("findPath")?.question.puzzle === puzzle;
  const found = query.halted && !known ? undefined : store.ask("findPath", { puzzle }).value;
  return { ...entry, path: found, standsIn: Boolean(found) };
}

/** @type {(store: Store) => Path | undefined} */
export const chosenPath = (store) => chosenEntry(store).path;

/**
 * Records the cells of the random path, so that links include them. The seed would not do, since
 * another version of the solver may draw another path from it.
 * @type {(store: Store) => void}
 */
export function noteRandomPath(store) {
  const { seed, path } = store.state.place;
  const shown = seed === undefined ? undefined : chosenPath(store);
  if (shown && shown.cells !== path) store.act(notePlace, { path: shown.cells });
}

/** @type {(maze: Maze) => boolean} Whether paths may begin on different cells, so that their moves alone do not tell them apart. */
export const beginsAnywhere = (maze) =>
  !maze.pairs && (isLoop(maze) || maze.starts === "any" || maze.starts.length > 1);

/** @type {(store: Store, rank: bigint) => boolean} Whether there is, or may prove to be, such a path. */
export function mayHave(store, rank) {
  const count = countOf(store);
  if (rank < 0n || !mazeOf(store.state).grid) return false;
  if (count !== undefined) return rank < count;
  // Until the chosen path is found, looking for more would only slow that down.
  if (!chosenEntry(store).query?.value) return true;
  const { query, path } = entryAt(store, rank);
  return Boolean(path) || query?.status !== "answered";
}

/** @type {(store: Store, rank: bigint) => void} */
export function choose(store, rank) {
  if (mayHave(store, rank)) store.act(choosePath, rank);
}

/** @type {(store: Store) => void} Picks a random rank if that path is quick to find, and otherwise a seed for sampling. */
export function chooseRandom(store) {
  const [maze, count] = [mazeOf(store.state), countOf(store)];
  const random = () => crypto.getRandomValues(new Uint32Array(1))[0];
  const small = count && areaOf(maze) <= MAX_RANKED.cells && count <= MAX_RANKED.paths;
  const tabled = (isMonotone(maze) || maze.paths === "shortest") && !hasWholePathRule(maze);
  if (!count || !(small || tabled || count <= FEW_PATHS)) {
    const { seed } = store.state.place;
    const hasNext = seed !== undefined && randomEntry(store, seed).hasNext;
    return store.act(goTo, { seed: hasNext ? seed + 1 : random() * MAX_PAGE_PATHS });
  }
  // With 64 spare bits, the bias of the remainder is negligible.
  const words = Math.ceil(count.toString(16).length / 8) + 2;
  const digits = Array.from({ length: words }, () => random().toString(16).padStart(8, "0"));
  store.act(choosePath, BigInt(`0x${digits.join("")}`) % count);
}
