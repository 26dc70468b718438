/** @import { Display } from "../../ui/page.js" */
import { isSolved, isUnderWay } from "../../core/answers.js";
import { setAttempt, traceOf } from "../../core/attempt.js";
import { KIND_NAMES } from "../../core/built-in.js";
import { commit } from "../../core/history.js";
import {
  attemptOf,
  caseOf,
  isOnBoard,
  isSculpting,
  isTried,
  mayOpen,
  shows,
  UNTRIED,
} from "../../core/state.js";
import { entryOf } from "../../core/supply.js";
import { button, iconButton } from "../../ui/controls.js";
import { card } from "./card.js";
import { guessing, handingIn } from "./guess.js";
import { nextPuzzle } from "./next.js";
import { shareResult } from "./result.js";
import { displayOfWalls, sculpting } from "./sculpt.js";
import { nextInSet } from "./set-card.js";
import { displayOfTrace, tracing } from "./trace.js";

/** @type {(page: Page) => Display} A player's own path, or which walls are the player's. */
export function displayOfAttempt({ state }) {
  const trace = traceOf(state);
  if (trace) return displayOfTrace(trace, caseOf(state), state.moment.remark?.reason);
  return isSculpting(state) ? displayOfWalls(attemptOf(state).cells) : {};
}

/** @type {(page: Page) => Markup} What can be done once the challenge is begun, and once it is over. */
function waysOn(page) {
  const { state } = page;
  const { set } = state.doc;
  const [over, free] = [!isUnderWay(page), mayOpen(state) && !set];
  const hasResult = over && entryOf(state) && shows(state, "share");
  const again = () => page.act(setAttempt, UNTRIED);
  const explore = () => page.act(commit, { challenge: undefined, attempt: undefined });
  // In a set, an answer that has been told cannot be given again.
  const mayRetry = isOnBoard(state) || (over && !set);
  const restart = hasResult
    ? iconButton("again", "Start over", again)
    : button("Start over", again, { usable: isTried(attemptOf(state)) });
  return [
    hasResult ? shareResult(page) : undefined,
    mayRetry ? restart : undefined,
    over && free ? button("Explore", explore, { label: "Explore this maze" }) : undefined,
    over && free ? nextPuzzle(page) : undefined,
    over && set ? nextInSet(page, set) : undefined,
  ];
}

/** @type {(page: Page) => Markup} */
export function playing(page) {
  const { challenge } = page.state.doc;
  if (!challenge) return undefined;
  const words =
    challenge.kind === "sculpt"
      ? sculpting(page, challenge.walls, challenge.paths)
      : { guess: guessing, length: guessing, "hand-in": handingIn, trace: tracing }[challenge.kind](
          page,
        );
  const actions = [waysOn(page), words.actions];
  return card(
    page,
    KIND_NAMES[challenge.kind],
    { ...words, actions },
    isSolved(page) ? "solved" : "",
  );
}
