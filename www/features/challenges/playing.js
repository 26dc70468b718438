/** @import { Display } from "../../ui/page.js" */
import { commit } from "../../core/history.js";
import {
  attemptOf,
  caseOf,
  isOnBoard,
  isPlaying,
  isSculpting,
  isTried,
  mayOpen,
  shows,
  UNTRIED,
} from "../../core/state.js";
import { resultOf } from "../../core/work/work.js";
import { isSolved, isUnderWay, outcomeOf } from "../../play/outcome.js";
import { recordResult } from "../../play/results.js";
import { entryOf, recogniseEntry } from "../../play/supply.js";
import { traceOf } from "../../play/trace.js";
import { KIND_NAMES } from "../../play/words.js";
import { button, iconButton } from "../../ui/controls.js";
import { setAttempt } from "./attempt.js";
import { card } from "./card.js";
import { guessing, handingIn } from "./guess.js";
import { nextPuzzle } from "./next.js";
import { shareResult } from "./result.js";
import { displayOfWalls, sculpting } from "./sculpt.js";
import { bookmark } from "./set.js";
import { nextInSet } from "./set-card.js";
import { displayOfTrace, tracing } from "./trace.js";

/** @type {(page: Page) => Display} A player's own path, or which walls are the player's. */
export function displayOfAttempt(page) {
  const { state } = page;
  const trace = traceOf(state);
  const path = trace && displayOfTrace(trace, caseOf(state), state.moment.remark?.reason);
  const walls = isSculpting(state) && displayOfWalls(attemptOf(state).cells);
  return { ...path, ...walls, hidesCount: isUnderWay(page) };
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

/** @type {(page: Page) => void} Stores the first result of the current challenge, once the solver has judged it. */
export function recordOutcome(page) {
  recogniseEntry(page);
  const { doc, work } = page.state;
  const outcome = isPlaying(page.state) && !resultOf(work, doc) ? outcomeOf(page) : "open";
  if (outcome !== "open") page.act((state) => bookmark(recordResult(state, outcome)));
}
