// What the user can do. An action is a pure function from a state and its arguments to a state.

/** @import { Interval } from "../../build/solver/solver.js" */
/** @import { Doc, DrawingTool, Moment, Place, RunSettings, Scene } from "./state.js" */
/** @import { Attempt } from "./work/work.js" */
import { canLeaveChallenge, commit, leaveChallenge, open, openNext } from "./history.js";
import { editableMaze, followJudge, withCases } from "./judges.js";
import { replaceAt, withKeys } from "./maze.js";
import { clashIn, sameQuestion } from "./rules.js";
import {
  algorithmOf,
  caseOf,
  drawnCases,
  drawnOf,
  isPlaying,
  mayEditBoard,
  mayEditRules,
  runOf,
  sceneOf,
  setKeysAside,
  toolWorksOn,
} from "./state.js";
import { move } from "./work/moves.js";

/** @type {(state: State, change: Partial<Moment>) => State} */
export const setMoment = (state, change) => ({ ...state, moment: { ...state.moment, ...change } });

/** @type {(state: State, text: string) => State} Shows why an action was refused. This is not a step to undo. */
export const refuse = (state, text) => setMoment(state, { remark: { text, refused: true } });

/** @type {(state: State, wanted: Maze[]) => State | undefined} Refuses cases whose rules contradict each other. They are kept with the remark, so that the user can mend them. */
function refuseClash(state, wanted) {
  const text = setKeysAside(wanted).cases.map(clashIn).find(Boolean);
  return text ? setMoment(state, { remark: { text, refused: true, wanted } }) : undefined;
}

/** @type {(state: State, feature: string, change: object) => State} Changes some of one feature's settings, which `settingsOf` reads. */
export function setSettings(state, feature, change) {
  const { settings } = state.moment;
  return setMoment(state, {
    settings: { ...settings, [feature]: { ...settings[feature], ...change } },
  });
}

/** @type {(state: State, name: string, draft?: object, under?: Moment["dialog"]) => State} Closing it reopens the dialog `under` it, if any. */
export const openDialog = (state, name, draft, under) =>
  setMoment(state, { dialog: { name, draft, under } });

/** @type {(state: State, change: object) => State} Changes what the user has entered in the open dialog. */
export function setDraft(state, change) {
  const { dialog } = state.moment;
  if (!dialog) return state;
  return setMoment(state, { dialog: { ...dialog, draft: { ...dialog.draft, ...change } } });
}

/** @type {(state: State) => State} */
export const closeDialog = (state) => setMoment(state, { dialog: state.moment.dialog?.under });

/** @type {(state: State, change: Partial<Place>) => State} Changes where the user is looking, and stops any animation. */
export const goTo = (state, change) => ({
  ...setMoment(state, { unasked: false, playing: undefined }),
  place: { ...state.place, ...change },
});

/** @type {(state: State, change: Partial<Place>) => State} Records what is already shown, so that links include it. Animations go on. */
export const notePlace = (state, change) => ({ ...state, place: { ...state.place, ...change } });

/** @type {(state: State, view: Place["view"]) => State} */
export const chooseView = (state, view) => goTo(setMoment(state, { cell: undefined }), { view });

/** @type {(state: State) => State} */
export const showWhatIf = (state) => goTo(chooseView(state, "heat"), { map: "what-if" });

/** @type {(state: State, rank: bigint) => State} */
export const choosePath = (state, rank) => goTo(state, { rank, seed: undefined, path: undefined });

/** @type {(state: State, place: Place) => State} Selects the path that `place` had selected. */
export const choosePathOf = (state, { rank, seed, path }) => goTo(state, { rank, seed, path });

/** @type {(state: State, index: number) => State} */
export const chooseCase = (state, index) =>
  state.doc.cases[index]
    ? goTo(choosePath(setMoment(state, { newPair: undefined }), 0n), { index })
    : state;

/** @type {(state: State, change: RunSettings) => State} Changes the current algorithm's settings, and fixes it as the chosen one. */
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

/** @type {(state: State, draw: (maze: Maze) => Maze, stroke?: symbol) => State} Applies a drawing to the current case. Edits with the same `stroke` are undone together. */
export function edit(state, draw, stroke) {
  const before = editableMaze(drawnOf(state), state.doc.judge);
  const maze = mayEditBoard(state) ? draw(before) : before;
  if (maze === before) return state;
  const followed = followJudge(maze, state.doc.judge);
  const wanted = replaceAt(drawnCases(state.doc), state.place.index, followed);
  return refuseClash(state, wanted) ?? replaceCase(state, followed, stroke);
}

/** @type {(state: State, maze: Maze, stroke?: symbol, also?: Partial<Doc>) => State} Replaces the current case, as one step to undo. */
export function replaceCase(state, maze, stroke, also) {
  const cases = replaceAt(drawnCases(state.doc), state.place.index, maze);
  const change = { ...withCases(state.doc, cases), source: undefined, ...also };
  return choosePath(commit(state, change, stroke), 0n);
}

/** @type {(state: State, change: Partial<Doc>) => State} Commits new rules or a new judge. An example's caption is dropped, as it may no longer be true. */
export function changeQuestion(state, change) {
  if (!mayEditRules(state)) return state;
  const caption = state.doc.borrowed && { title: undefined, note: undefined };
  const next = commit(state, { ...caption, ...change });
  return chooseCase(next, Math.min(state.place.index, next.doc.cases.length - 1));
}

/**
 * Changes the rules of every case. If a series of such changes returns to the rules that it began
 * with, the old ends, caption and chosen path come back too. So a keyboard user who steps through a
 * menu's options loses nothing.
 * @type {(state: State, change: (maze: Maze) => Maze, caption?: Partial<Doc>) => State}
 */
export function changeRules(state, change, caption) {
  const { doc, place, moment } = state;
  const from = moment.ruleChanges?.cases === doc.cases ? moment.ruleChanges.from : { doc, place };
  const changed = drawnCases(doc).map(change);
  const refused = refuseClash(state, changed);
  if (refused) return refused;
  const isBack = changed.every((maze, at) => sameQuestion(maze, from.doc.cases[at]));
  const cases = isBack ? drawnCases(from.doc) : changed;
  const { title, note } = from.doc;
  const next = changeQuestion(state, {
    ...withCases(doc, cases),
    ...(isBack && doc.borrowed ? { title, note } : caption),
  });
  if (next.doc === doc) return next;
  if (!isBack) return setMoment(next, { ruleChanges: { from, cases: next.doc.cases } });
  return from.place.index === place.index ? choosePathOf(next, from.place) : next;
}

/**
 * Keeps only the paths whose number of moves is in a range, or all of them if no range is given.
 * The maze stays the same, so an example keeps its title and note.
 * @type {(state: State, within?: Interval) => State}
 */
export function keepLengths(state, within) {
  if (String(within) === String(caseOf(state).within)) return state;
  const { title, note } = state.doc;
  return changeRules(state, (maze) => withKeys(maze, { within }), { title, note });
}

/** @type {(state: State, tool: DrawingTool) => State} */
export const chooseTool = (state, tool) =>
  setMoment(state, {
    tool,
    toolWaits: !toolWorksOn(caseOf(state), tool),
    remark: undefined,
    newPair: undefined,
  });

/**
 * Turns the maze into a challenge of the user's own. An empty `change` makes it a plain maze again.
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

/** @type {(state: State, attempt: Attempt, stroke?: symbol) => State} A player's attempt is stored as work, and an author's is part of the document. */
export const setAttempt = (state, attempt, stroke) =>
  isPlaying(state) ? move(state, attempt, stroke) : commit(state, { attempt }, stroke);

/** @type {(state: State) => boolean} */
export const canGoBackToMaze = (state) =>
  isPlaying(state) ? canLeaveChallenge(state) : Boolean(state.doc.challenge);

/**
 * A player returns to the maze that was shown before the challenge. Its author gets the same maze without it.
 * @type {(state: State) => State}
 */
export const backToMaze = (state) =>
  isPlaying(state) ? leaveChallenge(state) : setChallenge(state, {});

/** @type {(state: State, mod: bigint | undefined) => State} */
export const setModulus = (state, mod) =>
  mod === state.doc.mod || !mayEditRules(state) ? state : commit(state, { mod });

/** @type {(state: State, doc: Doc) => Scene} */
const inView = ({ place: { view, algorithm, checking, map } }, doc) =>
  sceneOf(doc, { view, algorithm, checking, map });

/** @type {(state: State, doc: Doc) => State} Opens a document without leaving the current view. */
export const openInView = (state, doc) => open(state, inView(state, doc));

/** @type {(state: State, cases: Maze[]) => State} Opens other cases for the same judge. */
export const openCases = (state, cases) =>
  openNext(state, inView(state, { cases, judge: state.doc.judge }));
