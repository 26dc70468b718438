// Puts together the challenge being played: its card, what the board shows, and the record of its
// result.

/** @import { Display } from "../../ui/page.js" */
import { setAttempt } from "../../core/actions.js";
import { commit, open } from "../../core/history.js";
import {
  attemptOf,
  exerciseOf,
  isOnBoard,
  isPlaying,
  isSculpting,
  isTried,
  mayOpen,
  UNTRIED,
} from "../../core/state.js";
import { resultOf } from "../../core/work/work.js";
import { builtInAfter } from "../../play/built-in.js";
import { isSolved, isUnderWay, outcomeOf, recordResult } from "../../play/outcome.js";
import { entryClaimedBy, KINDS, recogniseEntry } from "../../play/supply.js";
import { KIND_NAMES } from "../../play/words.js";
import { button } from "../../ui/controls.js";
import { card } from "./card.js";
import { guessing, handingIn } from "./guess.js";
import { displayOfWalls, sculpting } from "./sculpt.js";
import { bookmark, nextInSet } from "./set-card.js";
import { displayOfTrace, tracing } from "./trace.js";

/** @type {(page: Page) => Display} A player's own path, or which walls are the player's. */
export function displayOfAttempt(page) {
  const { state } = page;
  const walls = isSculpting(state) && displayOfWalls(attemptOf(state).cells);
  const hidesCount = isUnderWay(page) || Boolean(exerciseOf(state.doc) || state.doc.room);
  return { ...displayOfTrace(state), ...walls, hidesCount };
}

/** @type {(page: Page) => Markup} The buttons that restart a challenge, and those that lead on once it is over. */
function nextActions(page) {
  const { state } = page;
  const { set } = state.doc;
  const [over, free] = [!isUnderWay(page), mayOpen(state) && !set];
  const again = () => page.act(setAttempt, UNTRIED);
  const explore = () => page.act(commit, { challenge: undefined, attempt: undefined });
  // In a set, a number cannot be guessed again once the answer has been shown.
  const mayRetry = isOnBoard(state) || (over && !set);
  return [
    mayRetry ? button("Start over", again, { usable: isTried(attemptOf(state)) }) : undefined,
    over && free ? button("Explore", explore, { label: "Explore this maze" }) : undefined,
    over && free ? nextPuzzle(page) : undefined,
    over && set ? nextInSet(page, set) : undefined,
  ];
}

/** @type {(page: Page) => Markup} */
export function playing(page) {
  const { challenge } = page.state.doc;
  if (!challenge || challenge.kind === "exercise") return undefined;
  const plainKinds = { guess: guessing, length: guessing, "hand-in": handingIn, trace: tracing };
  const words =
    challenge.kind === "sculpt" ? sculpting(page, challenge) : plainKinds[challenge.kind](page);
  const actions = [nextActions(page), words.actions];
  const look = isSolved(page) ? "solved" : "";
  const entry = entryClaimedBy(page.state.doc);
  const name = entry ? KINDS[entry.kind].name : KIND_NAMES[challenge.kind];
  return card(page, name, { ...words, actions }, look);
}

/** @type {(page: Page) => void} Stores the first result of the current challenge, once the solver has judged it. */
export function recordOutcome(page) {
  recogniseEntry(page);
  const { doc, work } = page.state;
  const outcome = isPlaying(page.state) && !resultOf(work, doc) ? outcomeOf(page) : "open";
  if (outcome !== "open") page.act((state) => bookmark(recordResult(state, outcome)));
}

/** @type {(page: Page) => Markup} */
function nextPuzzle(page) {
  const next = builtInAfter(page.state.doc);
  return next && button("Next puzzle", () => page.act(open, next), { look: "primary" });
}
