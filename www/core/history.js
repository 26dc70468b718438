// The actions that undo can take back, and undo itself. While a challenge is played, undo belongs to
// the player's moves.

/** @import { Doc, Place, Scene, UndoStep } from "./state.js" */
import { isPlaying } from "./state.js";
import { attemptBefore, cancelMoves, movesOf, redoMove, undoMove } from "./work/moves.js";

const MAX_STEPS = 1000;

/** @type {(state: State, doc: Doc, place: Place) => State} What was said of the old document goes. */
const arrive = (state, doc, place) => ({
  ...state,
  doc,
  place,
  moment: { ...state.moment, unasked: false, remark: undefined },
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
  const next = { ...arrive(state, { ...state.doc, ...change }, state.place), future: [] };
  if (stroke && stroke === state.stroke?.id) return { ...next, stroke: state.stroke };
  return { ...next, past: remember(state), stroke: stroke && { id: stroke, future: state.future } };
}

/** @type {(state: State, scene: Scene) => State} Puts another document in this one's place. */
export function open(state, { doc, place }) {
  const { tool, presenting } = state.moment;
  return {
    ...arrive(state, doc, place),
    moment: { tool, presenting, settings: {} },
    past: remember(state, true),
    future: [],
    opened: state.opened + 1,
  };
}

/** @type {(doc: Doc) => Partial<Doc>} What is typed is not drawn, so it outlasts undo. */
const typedCaption = ({ title, note, borrowed }) =>
  borrowed || !(title || note) ? {} : { title, note, borrowed };

/** @type {(state: State, toward: "past" | "future", away: "past" | "future") => State} */
function travel(state, toward, away) {
  const step = state[toward].at(-1);
  if (!step) return state;
  const { doc, place, embed } = state;
  const { opening } = step;
  // Another document comes with its own place. Within one, the case that changes is shown.
  const index = Math.min(step.place.index, step.doc.cases.length - 1);
  const there = opening ? { ...step.place, view: place.view } : { ...place, index };
  return {
    ...arrive(state, opening ? step.doc : { ...step.doc, ...typedCaption(doc) }, there),
    embed: step.embed,
    [toward]: state[toward].slice(0, -1),
    [away]: [...state[away], { doc, place: opening ? place : there, embed, opening }],
  };
}

/** @type {(state: State) => State} */
const undoEdit = (state) => travel(state, "past", "future");

/** @type {(state: State) => State} */
export const undo = (state) => (isPlaying(state) ? undoMove(state) : undoEdit(state));

/** @type {(state: State) => State} */
export const redo = (state) =>
  isPlaying(state) && movesOf(state).future[0] ? redoMove(state) : travel(state, "future", "past");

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

/** @type {(state: State, stroke: symbol) => State} Takes a stroke back as if it had never been. */
export function cancel(state, stroke) {
  if (isPlaying(state)) return cancelMoves(state, stroke);
  return stroke === state.stroke?.id ? { ...undoEdit(state), future: state.stroke.future } : state;
}

/** @type {(state: State, scene: Scene) => State} Opens the next scene of the same work, with every feature set as it is. */
export const openNext = (state, scene) => {
  const opened = open(state, scene);
  return { ...opened, moment: { ...opened.moment, settings: state.moment.settings } };
};
