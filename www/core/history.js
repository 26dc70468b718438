// Undo and redo, and the two kinds of step that they take back: `commit` changes the document, and
// `open` replaces it. While a challenge is being played, undo applies to the player's moves instead
// (see work/moves.js).

/** @import { Doc, Place, Scene, UndoStep } from "./state.js" */
import { isPlaying } from "./state.js";
import { attemptBefore, cancelMoves, movesOf, redoMove, undoMove } from "./work/moves.js";

const MAX_STEPS = 1000;

/** @type {(state: State, doc: Doc, place: Place) => State} Also clears any remark about the old document, and any half-made pair. */
const withScene = (state, doc, place) => ({
  ...state,
  doc,
  place,
  moment: { ...state.moment, unasked: false, remark: undefined, newPair: undefined },
  stroke: undefined,
});

/** @type {(state: State, opening?: boolean) => UndoStep[]} */
const remember = ({ doc, place, embed, past }, opening) => [
  ...past.slice(1 - MAX_STEPS),
  { doc, place, embed, opening },
];

/**
 * Changes the document. Changes in a row with the same `stroke` are undone together.
 * @type {(state: State, change: Partial<Doc>, stroke?: symbol) => State}
 */
export function commit(state, change, stroke) {
  const next = { ...withScene(state, { ...state.doc, ...change }, state.place), future: [] };
  if (stroke && stroke === state.stroke?.id) return { ...next, stroke: state.stroke };
  return { ...next, past: remember(state), stroke: stroke && { id: stroke, future: state.future } };
}

/**
 * Replaces the document, and resets every feature's settings. A visit to the puzzle room is not a
 * step to undo: the maze waits outside, and its history is as it was when the user comes back.
 * @type {(state: State, scene: Scene) => State}
 */
export function open(state, { doc, place }) {
  const { tool, presenting } = state.moment;
  const left = state.outside ?? { doc: state.doc, place: state.place };
  const isStep = !doc.room && doc !== state.outside?.doc;
  return {
    ...withScene(state, doc, place),
    moment: { tool, presenting, settings: {} },
    outside: doc.room ? left : undefined,
    past: isStep ? remember({ ...state, ...left }, true) : state.past,
    future: [],
    opened: state.opened + 1,
  };
}

/** @type {(doc: Doc) => Partial<Doc>} A title or note that the user typed is kept through undo. */
const typedCaption = ({ title, note, borrowed }) =>
  borrowed || !(title || note) ? {} : { title, note, borrowed };

/** @type {(state: State, toward: "past" | "future", away: "past" | "future") => State} */
function moveThroughHistory(state, toward, away) {
  const step = state[toward].at(-1);
  if (!step || state.doc.room) return state;
  const { doc, place, embed } = state;
  const { opening } = step;
  // Undoing an opening restores that document's place. Undoing an edit only shows the case that
  // changes.
  const index = Math.min(step.place.index, step.doc.cases.length - 1);
  const there = opening ? { ...step.place, view: place.view } : { ...place, index };
  return {
    ...withScene(state, opening ? step.doc : { ...step.doc, ...typedCaption(doc) }, there),
    embed: step.embed,
    [toward]: state[toward].slice(0, -1),
    [away]: [...state[away], { doc, place: opening ? place : there, embed, opening }],
  };
}

/** @type {(state: State) => State} */
const undoEdit = (state) => moveThroughHistory(state, "past", "future");

/** @type {(state: State) => State} */
export const undo = (state) => (isPlaying(state) ? undoMove(state) : undoEdit(state));

/** @type {(state: State) => State} */
export const redo = (state) =>
  isPlaying(state) && movesOf(state).future[0]
    ? redoMove(state)
    : moveThroughHistory(state, "future", "past");

/** @type {(state: State) => boolean} */
export const canUndo = (state) => Boolean(isPlaying(state) ? attemptBefore(state) : state.past[0]);

/** @type {(state: State) => boolean} */
export const canRedo = (state) =>
  state.future.length > 0 || (isPlaying(state) && movesOf(state).future.length > 0);

/** @type {(state: State) => boolean} */
export const canLeaveChallenge = (state) =>
  isPlaying(state) && state.past.some((step) => !isPlaying(step));

/** @type {(state: State) => State} Goes back to the maze that was shown before any challenge. */
export function leaveChallenge(state) {
  let now = state;
  while (canLeaveChallenge(now)) now = undoEdit(now);
  return now;
}

/** @type {(state: State, stroke: symbol) => State} Undoes a stroke, and leaves nothing of it to redo. */
export function cancel(state, stroke) {
  if (isPlaying(state)) return cancelMoves(state, stroke);
  return stroke === state.stroke?.id ? { ...undoEdit(state), future: state.stroke.future } : state;
}

/** @type {(state: State, scene: Scene) => State} Like `open`, but keeps every feature's settings. */
export const openNext = (state, scene) => {
  const opened = open(state, scene);
  return { ...opened, moment: { ...opened.moment, settings: state.moment.settings } };
};
