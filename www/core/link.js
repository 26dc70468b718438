// Converts between the page's state and links. The solver encodes and decodes a link's text; this
// file decides what goes into one.

/** @import { Embed, Link, LinkExtras } from "../../build/solver/solver.js" */
/** @import { Doc, Place, Scene } from "./state.js" */
/** @import { Work } from "./work/work.js" */
import { encodeLink } from "#small-solver";
import { setMoment } from "./actions.js";
import { isInside, sizeOf } from "./board.js";
import { open } from "./history.js";
import { toMaze } from "./maze.js";
import { memo } from "./memo.js";
import { resumedSet, sceneOfSet, setLink } from "./set.js";
import { algorithmOf, caseOf, posedOf, runOf, sceneOf } from "./state.js";
import { merged } from "./work/work.js";

/**
 * A scene to open, with the options to open it with. Only a saved history entry has `embedId`,
 * `work`, `at` and `outside`.
 * @typedef {Scene & { embed?: Embed, unasked?: boolean, embedId?: string, work?: Partial<Work>, at?: number, outside?: Scene }} Visit
 */

/** @type {(state: State, visit: Visit) => State} The current embed options are kept, unless the visit brings its own. */
export function openVisit(state, visit) {
  const { embed = state.embed, embedId = state.embedId, unasked, doc } = visit;
  const work = visit.work ? merged(visit.work, state.work) : state.work;
  /** @param {Visit} it */
  const resumed = (it) => (it.doc.set ? resumedSet(work, it.doc.set, it.at) : it);
  // An entry's copy of the maze outside the puzzle room may be old, so only a page that has just
  // loaded takes it.
  const from = state.opened ? state : { ...state, ...(visit.outside && resumed(visit.outside)) };
  const { outside } = state;
  const isBack = outside && !doc.room && fragmentOf({ ...outside, embed }) === fragmentOf(visit);
  const opened = open(from, isBack ? outside : resumed(visit));
  return { ...setMoment(opened, { unasked }), embed, embedId, work };
}

/** @type {(scene: Scene) => LinkExtras} */
function fullExtras(scene) {
  const { cases, title, note, judge, mod, challenge } = scene.doc;
  const { index, view, rank, path, panel, checking, map, lesson, slide } = scene.place;
  const shown = view === "steps" ? { name: algorithmOf(scene), ...runOf(scene) } : { name: view };
  const size = sizeOf(caseOf(scene));
  const others = { before: cases.slice(0, index), after: cases.slice(index + 1) };
  return {
    ...{ title, note, judge, mod, challenge, lesson, slide },
    rank: rank || undefined,
    // Undo may have brought back a smaller board.
    path: path?.every((cell) => isInside(size, cell)) ? path : undefined,
    view: view === "paths" ? undefined : shown,
    panel: Reflect.get({ steps: panel, check: checking, heat: map }, view),
    cases: cases.length > 1 ? others : undefined,
  };
}

/** @type {(visit: Visit) => LinkExtras} What a link holds besides the puzzle. For a challenge, this leaves out all that could reveal the answer. */
export function extrasOf(visit) {
  const { title, note, challenge } = visit.doc;
  return { ...(challenge ? { title, note, challenge } : fullExtras(visit)), embed: visit.embed };
}

/** @type {(doc: Doc, place: Place, embed?: Embed) => string} A link with everything in it, even for a challenge. */
export const fullLink = memo((doc, place, embed) =>
  encodeLink(caseOf({ doc, place }), { ...fullExtras({ doc, place }), embed }),
);

/** @type {(visit: Visit) => string} The link to share, without its `#`. */
export function fragmentOf(visit) {
  const { doc, place, embed } = visit;
  if (doc.set) return setLink(doc.set.tasks, doc.set.title, embed);
  return doc.challenge ? encodeLink(posedOf(visit), extrasOf(visit)) : fullLink(doc, place, embed);
}

/** @typedef {Omit<Link, "puzzle"> & { puzzle: Puzzle }} Linked */

/** @type {(link: Linked) => Visit} */
export function visitOfLink({ set, embed = {}, ...link }) {
  if (!set) return { ...sceneOfLink(link), embed, unasked: true };
  const tasks = [link, ...set.after].map(({ puzzle, challenge, title, note }) => ({
    ...{ challenge, title, note },
    cases: [toMaze(puzzle)],
  }));
  return { ...sceneOfSet({ title: set.title, tasks }, 0), embed, unasked: true };
}

/** @type {(link: Omit<Linked, "set" | "embed">) => Scene} */
function sceneOfLink({ puzzle, cases, view, panel, rank = 0n, path, lesson, slide, ...doc }) {
  const { before = [], after = [] } = cases ?? {};
  const { name = "paths", ...run } = view ?? {};
  const shown =
    name === "paths" || name === "heat" || name === "lengths" || name === "check"
      ? { view: name }
      : { view: /** @type {const} */ ("steps"), algorithm: name, runs: { [name]: run } };
  const opened =
    panel === "tree" || panel === "settings"
      ? { panel }
      : panel === "what-if"
        ? { map: panel }
        : { checking: panel };
  const place = { index: before.length, rank, path, lesson, slide, ...shown, ...opened };
  const mazes = [...before, puzzle, ...after].map((each) => toMaze(each));
  return sceneOf({ ...doc, cases: mazes }, place);
}
