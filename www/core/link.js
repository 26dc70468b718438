// States as links, and as what a tab keeps through a reload.

/** @import { Challenge, Embed, Link, LinkExtras } from "../../build/solver/solver.js" */
/** @import { Attempt, ChallengeSet, Doc, Place, Scene } from "./state.js" */
import { decodeLink, encodeLink } from "../../build/solver/solver.js";
import { setMoment } from "./actions.js";
import { open } from "./history.js";
import { toMaze } from "./maze.js";
import { memo } from "./memo.js";
import { attemptsOf, freshSet, sceneOfSet } from "./set.js";
import { algorithmOf, caseOf, runOf, sceneOf } from "./state.js";

/** @typedef {Scene & { embed?: Embed, unasked?: boolean }} Visit A scene, and how it is to open. */

/** @type {(state: State, visit: Visit) => State} The embed's options stay, unless it has its own. */
export const openVisit = (state, { embed = state.embed, unasked, ...scene }) => ({
  ...setMoment(open(state, scene), { unasked }),
  embed,
});

/** @type {(scene: Scene) => LinkExtras} */
function wholeExtras(scene) {
  const { cases, title, note, judge, mod, challenge } = scene.doc;
  const { index, view, rank, lesson, slide } = scene.place;
  const plain = view === "heat" || view === "lengths" ? { name: view } : undefined;
  const others = { before: cases.slice(0, index), after: cases.slice(index + 1) };
  return {
    ...{ title, note, judge, mod, challenge, lesson, slide },
    rank: rank || undefined,
    view: view === "steps" ? { name: algorithmOf(scene), ...runOf(scene) } : plain,
    cases: cases.length > 1 ? others : undefined,
  };
}

/** @type {(visit: Visit) => LinkExtras} A challenge's link holds nothing of the answer. */
export function extrasOf(visit) {
  const { title, note, challenge } = visit.doc;
  return { ...(challenge ? { title, note, challenge } : wholeExtras(visit)), embed: visit.embed };
}

/** @type {(doc: Doc, place: Place, embed?: Embed) => string} */
const wholeLink = memo((doc, place, embed) =>
  encodeLink(caseOf({ doc, place }), { ...wholeExtras({ doc, place }), embed }),
);

/** @type {(tasks: Doc[], title: string, embed: Embed | undefined) => string} That of its first challenge, with the rest. */
export const setLink = memo((tasks, title, embed) => {
  const [{ puzzle, ...first }, ...after] = tasks.map(({ cases, challenge, title, note }) => ({
    ...{ puzzle: cases[0], title, note },
    challenge: /** @type {Challenge} */ (challenge),
  }));
  return encodeLink(puzzle, { ...first, set: { title, after }, embed });
});

/** @type {(visit: Visit) => string} */
export function fragmentOf(visit) {
  const { doc, place, embed } = visit;
  if (doc.set) return setLink(doc.set.tasks, doc.set.title, embed);
  return doc.challenge ? encodeLink(caseOf(visit), extrasOf(visit)) : wholeLink(doc, place, embed);
}

/** @typedef {Omit<Link, "puzzle"> & { puzzle: Puzzle }} Linked */

/** @type {(link: Linked) => Visit} */
export function visitOfLink({ set, embed = {}, ...link }) {
  if (!set) return { ...sceneOfLink(link), embed, unasked: true };
  const tasks = [link, ...set.after].map(({ puzzle, challenge, title, note }) => ({
    ...{ challenge, title, note },
    cases: [toMaze(puzzle)],
  }));
  return { ...sceneOfSet(freshSet(set.title, tasks)), embed, unasked: true };
}

/** @type {(link: Omit<Linked, "set" | "embed">) => Scene} */
function sceneOfLink({ puzzle, cases, view, rank = 0n, lesson, slide, ...doc }) {
  const { before = [], after = [] } = cases ?? {};
  const { name = "paths", ...run } = view ?? {};
  const shown =
    name === "paths" || name === "heat" || name === "lengths"
      ? { view: name }
      : { view: /** @type {const} */ ("steps"), algorithm: name, runs: { [name]: run } };
  const mazes = [...before, puzzle, ...after].map((each) => toMaze(each));
  return sceneOf({ ...doc, cases: mazes }, { index: before.length, rank, lesson, slide, ...shown });
}

/** @typedef {{ cells: Cell[], guess?: string } | null | undefined} SavedAttempt */

/** @type {(attempt: Attempt | undefined) => SavedAttempt} */
export const saveAttempt = (attempt) => attempt && { ...attempt, guess: attempt.guess?.toString() };

/** @type {(saved: SavedAttempt) => Attempt | undefined} */
const restoreAttempt = (saved) =>
  saved ? { ...saved, guess: saved.guess ? BigInt(saved.guess) : undefined } : undefined;

/** @typedef {{ at: number, attempts: SavedAttempt[] }} SavedSet */

/** @type {(set: ChallengeSet, saved: SavedSet) => Scene} */
export const restoreSet = (set, { at, attempts }) =>
  sceneOfSet({ ...set, at, attempts: attempts.map(restoreAttempt) });

/**
 * A state in JSON: a link with all that one can hold, and the rest beside it.
 * @type {(state: State) => string}
 */
export function save(state) {
  const { source, borrowed, authored, drafting, attempt, set } = state.doc;
  const { view, seed, algorithm, runs, panel, hints, seconds } = state.place;
  return JSON.stringify({
    link: set ? fragmentOf(state) : wholeLink(state.doc, state.place, state.embed),
    doc: { source, borrowed, authored, drafting },
    attempt: saveAttempt(attempt),
    set: set && { at: set.at, attempts: attemptsOf(state.doc, set).map(saveAttempt) },
    place: { view, seed, algorithm, runs, panel, hints, seconds },
    unasked: state.moment.unasked,
  });
}

/** @type {(saved: string) => Visit} */
export function restore(saved) {
  const { link, doc, attempt, set, place, unasked } = JSON.parse(saved);
  const visit = visitOfLink(decodeLink(link));
  const shown = visit.doc.set ? restoreSet(visit.doc.set, set) : visit;
  return {
    doc: { ...shown.doc, ...doc, attempt: restoreAttempt(attempt) },
    place: { ...visit.place, algorithm: undefined, ...place },
    embed: visit.embed,
    unasked,
  };
}
