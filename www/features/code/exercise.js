// An exercise, which takes the place of the whole playground: a problem's statement and sample, the editor
// and Run.

/** @import { JudgeInfo } from "../../../build/solver/solver.js" */
/** @import { StressTest } from "./stress-test.js" */
import { html, nothing } from "lit-html";
import { problemFile } from "../../../build/solver/solver.js";
import { displayOfEvidence } from "../../board/evidence.js";
import { mazesOf, pictured, sampleBox } from "../../board/sample.js";
import { backToMaze, canGoBackToMaze, openDialog, setAttempt } from "../../core/actions.js";
import { attemptOf, exerciseOf, judgeOf, mayOpen, UNTRIED } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { withLinks } from "../../ui/linked.js";
import { refusal } from "../../ui/output.js";
import { progress } from "../../ui/results.js";
import { headline } from "./report.js";
import {
  failedCases,
  isCurrent,
  mayRun,
  obstacle,
  onControlEnter,
  ownEditor,
  ownLanguageMenu,
  runCode,
  runningRow,
  stressOf,
  verdict,
} from "./running.js";
import { summary } from "./summary.js";

/**
 * What other features add to an exercise.
 * @typedef {object} Extras
 * @property {(page: Page) => Markup} setCard
 * @property {(page: Page) => Markup} nextInSet
 * @property {(page: Page, maze: Maze) => Markup} movement
 * @property {(page: Page, problem: string) => void} editProblem
 */

/** @type {(page: Page, judge: JudgeInfo) => Promise<void>} */
async function run(page, judge) {
  const sample = page.ask("problemSample", { judge: judge.id }).value;
  if (!sample || !mayRun(page)) return;
  // The host is told each time that the code passes.
  if (attemptOf(page.state).passed) page.act(setAttempt, UNTRIED);
  const stress = await runCode(page, mazesOf(sample));
  if (stress?.hasPassed && stressOf(page) === stress)
    page.act(setAttempt, { ...UNTRIED, passed: true });
}

/** @type {(page: Page, stress: StressTest) => Markup} */
function failingMaze(page, stress) {
  const [maze] = failedCases(stress) ?? [];
  const evidence = stress.failure?.diagnosis?.evidence;
  return (
    maze && pictured(page, "That input as a maze", maze, evidence && displayOfEvidence(evidence))
  );
}

/** @type {(page: Page) => Markup} */
function standing(page) {
  const stress = stressOf(page);
  if (stress?.isOver && isCurrent(page, stress)) return headline(stress);
  const passed = attemptOf(page.state).passed ? "You have passed this exercise. " : "";
  return (
    obstacle(page) ?? `${passed}Run tries your code on the sample, and then on generated tests.`
  );
}

/** @type {(page: Page, judge: JudgeInfo, extras: Extras) => Markup} */
function statement(page, judge, { movement }) {
  const { title, note } = page.state.doc;
  const query = page.ask("problemSample", { judge: judge.id });
  const [maze] = query.value ? mazesOf(query.value) : [];
  const sample = query.value && sampleBox(page, query.value);
  return html`<section class="statement" aria-label="Statement">
    <h2 dir="auto">${title ?? judge.title}</h2>
    ${note && html`<p class="words" dir="auto">${withLinks(note)}</p>`}
    ${judge.statement.trim() ? html`<p class="words" dir="auto">${withLinks(judge.statement.trim())}</p>` : maze && summary(judge, maze, (ruled) => movement(page, ruled))}
    ${query.error ? refusal(query.error.message) : (sample ?? progress(query, "Making the sample"))}
  </section>`;
}

/** @type {(page: Page, problem: string, extras: Extras) => Markup} These are only for someone who came here from a playground. */
function teachersRow(page, problem, { editProblem }) {
  if (!mayOpen(page.state) || !canGoBackToMaze(page.state)) return nothing;
  return html`<div class="bar row">
    ${button("Back to my maze", () => page.act(backToMaze))}
    ${judgeOf(page.state) && button("Edit the problem", () => editProblem(page, problem))}
    ${button("Share", () => page.act(openDialog, "share"))}
  </div>`;
}

/** @param {string} problem */
function whyUnreadable(problem) {
  try {
    return problemFile(problem) && "";
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

/** @type {(extras: Extras) => (page: Page) => Markup} */
export const exercise = (extras) => (page) => {
  const [problem = "", judge] = [exerciseOf(page.state.doc), judgeOf(page.state)];
  const onRun = () => judge && run(page, judge);
  const work =
    () => html`<section class="my-code" aria-label="Your solution" @keydown=${onControlEnter(onRun)}>
    <div class="settings">${ownLanguageMenu(page)}</div>
    ${ownEditor(page)}
    ${runningRow(page, standing(page), onRun)}
    ${attemptOf(page.state).passed ? extras.nextInSet(page) : nothing}
    ${verdict(page, (stress) => failingMaze(page, stress))}
  </section>`;
  return html`<div class="exercise">
    <div class="unseen"><slot name="brand"></slot></div>
    ${teachersRow(page, problem, extras)}
    ${extras.setCard(page)}
    ${judge ? html`<div class="halves">${statement(page, judge, extras)}${work()}</div>` : refusal(whyUnreadable(problem))}
  </div>`;
};
