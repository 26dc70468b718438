// Moves through an algorithm's steps, by hand or as an animation. The step's number is in the
// state, and so in the link. The solver computes what each step shows.

/** @import { Step } from "../../../build/solver/solver.js" */
/** @import { RunSettings } from "../../core/state.js" */
import { setRun, setSettings } from "../../core/actions.js";
import { sameCell, sizeOf } from "../../core/board.js";
import { algorithmOf, LAST_STEP, mazeOf, runOf, settingsOf } from "../../core/state.js";
import { sameFields } from "../../core/store.js";
import { animate, stopPlaying } from "../../ui/animation.js";

/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 300, 30_000];
const MAX_FRAMES_A_SECOND = 30;
/** How far a search is followed, to learn its length. */
export const COMPARED_STEPS = 1_000_000;

/** @param {Page} page */
export const speedOf = ({ state }) => settingsOf(state, "steps", { speed: SPEEDS[1] }).speed;

/** @param {Page} page */
export function askStep(page) {
  const run = { puzzle: mazeOf(page.state), name: algorithmOf(page.state), ...runOf(page.state) };
  const query = page.ask("step", run);
  // The order of directions may be left over from other moves, so on an error it is dropped.
  return query.error && run.order ? page.ask("step", { ...run, order: undefined }) : query;
}

/** @param {Page} page How many steps backtracking takes, with and without pruning, and how many the table takes. */
export const totalsOf = (page) =>
  algorithmOf(page.state) === "backtracking"
    ? page.ask("compareSteps", { puzzle: mazeOf(page.state), limit: COMPARED_STEPS }).value
    : undefined;

/** @param {Page} page How many steps backtracking takes with a memo. The solver refuses if a memo would give a wrong count. */
export function askMemoised(page) {
  const [puzzle, { pruning }] = [mazeOf(page.state), runOf(page.state)];
  return page.ask("lastStep", { puzzle, name: "backtracking", pruning, memo: true });
}

/** @type {(page: Page) => Step | undefined} The current step. While it is being computed, the previous step of the same run is returned. */
export function currentStep(page) {
  const [{ value, status, question }, last] = [askStep(page), page.latest("step")];
  const sameRun = last && sameFields({ ...last.question, step: 0 }, { ...question, step: 0 });
  return value ?? (status === "asked" && sameRun ? last.value : undefined);
}

/** @type {(page: Page) => Step | undefined} The step from before an edit, to show faded until the new one arrives. This avoids a flicker. */
export function staleStep(page) {
  const [query, last] = [askStep(page), page.latest("step")];
  if (!query.working || last?.question.name !== query.question.name) return undefined;
  return sameCell(sizeOf(last.question.puzzle), sizeOf(query.question.puzzle))
    ? last.value
    : undefined;
}

/**
 * The current step, the last one if it is known, and the slider's maximum.
 * @param {Page} page
 */
export function positionOf(page) {
  const [run, totals] = [runOf(page.state), totalsOf(page)];
  const total = run.memo ? askMemoised(page).value : run.pruning ? totals?.pruned : totals?.plain;
  const last = currentStep(page)?.last ?? total;
  const step = Math.min(run.step ?? 0, last ?? Infinity);
  return { step, last, reach: last ?? Math.max(COMPARED_STEPS, 10 ** String(step).length) };
}

/** @type {(page: Page, wanted: number) => boolean} Goes to a step, and returns whether more follow. */
export function seek(page, wanted) {
  const { last = LAST_STEP } = positionOf(page);
  const step = Math.max(0, Math.min(wanted, last));
  // A finished table or wave then stays finished while walls are drawn.
  const stays = step === last && algorithmOf(page.state) !== "backtracking";
  page.act(setRun, { step: stays ? LAST_STEP : step });
  return step < last;
}

/** @type {(page: Page, change: RunSettings) => void} Changes a setting and restarts the run. A finished run stays finished. */
export const changeSettings = (page, change) =>
  page.act(setRun, { ...change, step: runOf(page.state).step === LAST_STEP ? LAST_STEP : 0 });

/** @type {(page: Page, by: number) => boolean} */
export const stepBy = (page, by) => seek(page, positionOf(page).step + by);

/** @param {Page} page */
export function togglePlay(page) {
  if (page.state.moment.playing) return stopPlaying(page);
  const { step, last } = positionOf(page);
  const frames = () => Math.min(speedOf(page), MAX_FRAMES_A_SECOND);
  if (step === last) seek(page, 0);
  function frame() {
    const { value, working } = askStep(page);
    return value ? stepBy(page, speedOf(page) / frames()) : working;
  }
  animate(page, frame, (next) => setTimeout(next, 1000 / frames()));
}

/** @type {(page: Page, speed: number | undefined) => void} */
export function setSpeed(page, speed) {
  if (speed) page.act(setSettings, "steps", { speed });
}

/** @type {(page: Page) => boolean} Whether the run has finished, so that showing the count gives nothing away. */
export function isOver(page) {
  // A finished run stays finished while it is recomputed after an edit.
  const staysOver = runOf(page.state).step === LAST_STEP && askStep(page).working;
  const picture = currentStep(page);
  return Boolean(askStep(page).error || staysOver || (picture && picture.step === picture.last));
}

/** @type {Record<string, (page: Page) => void>} */
export const KEYS = {
  p: togglePlay,
  ".": (page) => stepBy(page, 1),
  ",": (page) => stepBy(page, -1),
  "<": (page) => seek(page, 0),
  Home: (page) => seek(page, 0),
  ">": (page) => seek(page, positionOf(page).reach),
  End: (page) => seek(page, positionOf(page).reach),
  "[": (page) => setSpeed(page, SPEEDS[SPEEDS.indexOf(speedOf(page)) - 1]),
  "]": (page) => setSpeed(page, SPEEDS[SPEEDS.indexOf(speedOf(page)) + 1]),
};
