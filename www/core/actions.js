// What the user can do. An action is a pure function from a state and its arguments to a state.

/** @import { Interval } from "../../build/solver/solver.js" */
/** @import { Doc, DrawingTool, Moment, Place, RunSettings, Scene } from "./state.js" */
import { commit, open, openNext } from "./history.js";
import { withCases } from "./judging.js";
import { replaceAt, withKeys } from "./maze.js";
import { clashes, editableMaze, followJudge, sameQuestion } from "./rules.js";
import {
  algorithmOf,
  caseOf,
  mayEditBoard,
  mayEditRules,
  runOf,
  sceneOf,
  toolWorksOn,
} from "./state.js";

const LOOP_CLASH =
  "A loop has no first cell and goes both ways. So loops cannot go with checkpoints, walks that meet, or one-way moves such as arrows. Nothing was changed.";

/** @type {(state: State, change: Partial<Moment>) => State} */
export const setMoment = (state, change) => ({ ...state, moment: { ...state.moment, ...change } });

/** @type {(state: State, text: string) => State} A refusal is told, but is no step to undo. */
export const refuse = (state, text) => setMoment(state, { remark: { text, refused: true } });

/** @type {(state: State, feature: string, change: object) => State} */
export function setSettings(state, feature, change) {
  const { settings } = state.moment;
  return setMoment(state, {
    settings: { ...settings, [feature]: { ...settings[feature], ...change } },
  });
}

/** @type {(state: State, name: string, draft?: object) => State} */
export const openDialog = (state, name, draft) => setMoment(state, { dialog: { name, draft } });

/** @type {(state: State, change: object) => State} */
export function setDraft(state, change) {
  const { dialog } = state.moment;
  if (!dialog) return state;
  return setMoment(state, { dialog: { ...dialog, draft: { ...dialog.draft, ...change } } });
}

/** @type {(state: State, name: string, draft: object) => State} The dialog on show waits for it. */
export const openDialogOver = (state, name, draft) =>
  setMoment(state, { dialog: { name, draft, under: state.moment.dialog } });

/** @type {(state: State) => State} */
export const closeDialog = (state) => setMoment(state, { dialog: state.moment.dialog?.under });

/** @type {(state: State, change: Partial<Place>) => State} It ends any animation. */
export const goTo = (state, change) => ({
  ...setMoment(state, { unasked: false, playing: undefined }),
  place: { ...state.place, ...change },
});

/** @type {(state: State, change: Partial<Place>) => State} Writes down what is already shown, so that a link can hold it. */
export const notePlace = (state, change) => ({ ...state, place: { ...state.place, ...change } });

/** @type {(state: State, view: Place["view"]) => State} */
export const chooseView = (state, view) => goTo(setMoment(state, { cell: undefined }), { view });

/** @type {(state: State, rank: bigint) => State} */
export const choosePath = (state, rank) => goTo(state, { rank, seed: undefined, path: undefined });

/** @type {(state: State, place: Place) => State} Chooses the path that was chosen there. */
export const choosePathOf = (state, { rank, seed, path }) => goTo(state, { rank, seed, path });

/** @type {(state: State, index: number) => State} */
export const chooseCase = (state, index) =>
  state.doc.cases[index] ? goTo(choosePath(state, 0n), { index }) : state;

/** @type {(state: State, change: RunSettings) => State} Sets the algorithm on show, which then stays. */
export function setRun(state, change) {
  const [algorithm, { runs }] = [algorithmOf(state), state.place];
  const run = { ...runOf(state), ...change };
  return goTo(state, { algorithm, runs: { ...runs, [algorithm]: run } });
}

/** @type {(state: State, caption: Pick<Doc, "title" | "note">) => State} */
export const setCaption = (state, caption) => ({
  ...state,
  doc: { ...state.doc, ...caption, borrowed: false },
});

/** @type {(state: State, draw: (maze: Maze) => Maze, stroke?: symbol) => State} */
export function edit(state, draw, stroke) {
  const before = editableMaze(caseOf(state), state.doc.judge);
  const maze = mayEditBoard(state) ? draw(before) : before;
  if (maze === before) return state;
  if (clashes(maze)) return refuse(state, LOOP_CLASH);
  const followed = followJudge(maze, state.doc.judge);
  const cases = replaceAt(state.doc.cases, state.place.index, followed);
  const change = { ...withCases(state.doc, cases), source: undefined };
  return choosePath(commit(state, change, stroke), 0n);
}

/** @type {(state: State, change: Partial<Doc>) => State} */
export function changeQuestion(state, change) {
  if (!mayEditRules(state)) return state;
  if (change.cases?.some(clashes)) return refuse(state, LOOP_CLASH);
  const caption = state.doc.borrowed && { title: undefined, note: undefined };
  const next = commit(state, { ...caption, ...change });
  return chooseCase(next, Math.min(state.place.index, next.doc.cases.length - 1));
}

/**
 * Changes the rules of every case. Going back to the rules that a series of such changes began with
 * also brings back the ends, an example's caption and the chosen path. So passing over a menu's
 * options with the arrow keys loses nothing.
 * @type {(state: State, change: (maze: Maze) => Maze, caption?: Partial<Doc>) => State}
 */
export function changeRules(state, change, caption) {
  const { doc, place, moment } = state;
  const from = moment.ruleChanges?.cases === doc.cases ? moment.ruleChanges.from : { doc, place };
  const changed = doc.cases.map(change);
  const isBack = changed.every((maze, at) => sameQuestion(maze, from.doc.cases[at]));
  const cases = isBack ? from.doc.cases : changed;
  const { title, note } = from.doc;
  const next = changeQuestion(state, {
    ...withCases(doc, cases),
    ...(isBack && doc.borrowed ? { title, note } : caption),
  });
  if (next.doc === doc) return next;
  if (!isBack) return setMoment(next, { ruleChanges: { from, cases } });
  return from.place.index === place.index ? choosePathOf(next, from.place) : next;
}

/**
 * Keeps the paths of some lengths, or with no range, all. An example is still about the same maze,
 * so its title and note stay.
 * @type {(state: State, within?: Interval) => State}
 */
export function keepLengths(state, within) {
  if (String(within) === String(caseOf(state).within)) return state;
  const { title, note } = state.doc;
  return changeRules(state, (maze) => withKeys(maze, { within }), { title, note });
}

/** @type {(state: State, tool: DrawingTool) => State} */
export const chooseTool = (state, tool) =>
  setMoment(state, { tool, toolWaits: !toolWorksOn(caseOf(state), tool), remark: undefined });

/**
 * Makes the maze its author's challenge, or with no change a plain maze again. The rules stay.
 * @type {(state: State, change: Pick<Doc, "challenge" | "drafting" | "attempt">) => State}
 */
export const setChallenge = (state, change) =>
  commit(state, {
    challenge: undefined,
    drafting: false,
    attempt: undefined,
    authored: true,
    ...change,
  });

/** @type {(state: State, mod: bigint | undefined) => State} */
export const setModulus = (state, mod) =>
  mod === state.doc.mod || !mayEditRules(state) ? state : commit(state, { mod });

/** @type {(state: State, doc: Doc) => Scene} */
const inView = ({ place: { view, algorithm, checking } }, doc) =>
  sceneOf(doc, { view, algorithm, checking });

/** @type {(state: State, doc: Doc) => State} Opens a document in the view that is on show. */
export const openInView = (state, doc) => open(state, inView(state, doc));

/** @type {(state: State, cases: Maze[]) => State} Opens other cases for the same judge. */
export const openCases = (state, cases) =>
  openNext(state, inView(state, { cases, judge: state.doc.judge }));
