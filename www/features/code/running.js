// The editor, the Run button and the verdict, which My code and an exercise share.

/** @import { Code } from "./program.js" */
import { html, nothing } from "lit-html";
import { setMoment } from "../../core/actions.js";
import { toMaze } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { exerciseOf, judgeOf, settingsOf } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { createField, languageMenu } from "./field.js";
import { whyLacking } from "./languages.js";
import { report, stageOf } from "./report.js";
import {
  chooseLanguage,
  codeOf,
  exampleOf,
  languageOf,
  setSolution,
  solutionOf,
  starterOf,
} from "./solution.js";
import { StressTest } from "./stress-test.js";
import { trustedOf } from "./trusted.js";

export const USUAL_SECONDS = 3;
const DOUBLE_CLICK_MS = 400;

/** @type {WeakMap<Page, StressTest>} Each playground's latest stress test. */
const stressTests = new WeakMap();

/** @param {Page} page The time limit on a small board. */
export const secondsOf = ({ state }) =>
  settingsOf(state, "code", { seconds: USUAL_SECONDS }).seconds;

/** @type {(page: Page) => StressTest | undefined} The latest stress test, unless it was for another problem. Such a test stops by itself. */
export function stressOf(page) {
  const { state } = page;
  const stress = stressTests.get(page);
  const isHere = stress?.job.isExercise === Boolean(exerciseOf(state.doc));
  return isHere && stress?.job.judge === judgeOf(state) ? stress : undefined;
}

/** @type {(page: Page, signal: AbortSignal) => void} A stress test ends when its playground leaves the page. */
export function watchStressTests(page, signal) {
  signal.addEventListener("abort", () => stressTests.get(page)?.stop());
}

/** @type {(stress: StressTest) => Maze[] | undefined} The cases on which a finished test failed. There are none if the code was not judged or did not compile. */
export const failedCases = memo(({ failure, gap }) =>
  gap || failure?.run.ending === "invalid"
    ? undefined
    : failure?.cases.map((puzzle) => toMaze(puzzle)),
);

/** @type {(page: Page, stress: StressTest) => boolean} Whether the verdict is about the current code. In My code, a pass must also be about the current cases. */
export const isCurrent = (page, { job, hasPassed }) =>
  job.code === codeOf(page.state) &&
  job.language === languageOf(page) &&
  job.trusted?.code === trustedOf(page.state)?.code &&
  (!hasPassed || job.isExercise || job.cases === page.state.doc.cases);

/** @type {(page: Page, language: Code["language"] | "other" | undefined, whose: string) => string | undefined} */
function whyNotRun(page, language, whose) {
  if (!language) return `Choose the language of ${whose}.`;
  if (language !== "other") return whyLacking(page, language);
  const advice = exerciseOf(page.state.doc) ? "" : " For others, download the tests below.";
  return `Only Python, JavaScript and C++ run here.${advice}`;
}

/** @type {(page: Page) => string | undefined} What has to be done before the code can run. */
export function obstacle(page) {
  const { state } = page;
  const [trusted, isExercise] = [trustedOf(state), exerciseOf(state.doc)];
  if (state.doc.pausedJudge && !isExercise)
    return "Press “Use its rules” to go back to the judge’s problem.";
  if (!judgeOf(state)) return "Choose the problem below, and paste your solution.";
  if (!codeOf(state).trim())
    return isExercise ? "Write your solution above." : "Paste your solution below.";
  if (trusted && !trusted.code.trim()) return "Paste the program that you trust below.";
  return (
    whyNotRun(page, languageOf(page), isExercise ? "your code" : "your code below") ??
    (trusted && whyNotRun(page, trusted.language, "the trusted program below"))
  );
}

/** @type {(page: Page) => boolean} */
export const mayRun = (page) => !obstacle(page) && stressOf(page)?.isOver !== false;

/** @type {(page: Page, cases: Maze[], seed?: number) => Promise<StressTest | undefined>} Runs the code on the cases and on generated tests, unless something stands in the way. */
export async function runCode(page, cases, seed = 1) {
  const { state } = page;
  const judge = judgeOf(state);
  if (!judge || !mayRun(page)) return undefined;
  stressTests.get(page)?.stop();
  // A language that cannot run would have been an obstacle.
  const own = /** @type {Code} */ ({ code: codeOf(state), language: languageOf(page) });
  const trusted = /** @type {Code | undefined} */ (trustedOf(state));
  // Saves the code under this problem, in case it was carried over from another.
  setSolution(page, {});
  const [seconds, isExercise] = [secondsOf(page), Boolean(exerciseOf(state.doc))];
  const stress = new StressTest(page, { ...own, judge, trusted, cases, seed, seconds, isExercise });
  stressTests.set(page, stress);
  page.act(setMoment, { unasked: false });
  await stress.run();
  return stress;
}

/** @type {(page: Page, standing: Markup, onRun: () => void) => Markup} `standing` is shown while nothing runs. */
export function runningRow(page, standing, onRun) {
  const stress = stressOf(page);
  const isRunning = stress && !stress.isOver;
  // Stop replaces Run, so it must ignore the second click of a double click.
  const stop = () => stress && performance.now() - stress.began > DOUBLE_CLICK_MS && stress.stop();
  const press = isRunning
    ? button("Stop", stop, { look: "run" })
    : button("Run", onRun, { look: "primary run", usable: !obstacle(page), label: "Run my code" });
  return html`<div class="running top-row">
    <div class="narration" role="status" tabindex="0">
      ${isRunning ? html`${stageOf(stress)}…<progress aria-label=${stageOf(stress)} value=${stress.share ?? nothing}></progress>` : standing}
    </div>
    ${press}
  </div>`;
}

/** @type {(onRun: () => void) => (event: KeyboardEvent) => void} */
export const onControlEnter = (onRun) => (event) =>
  void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && onRun());

/** @type {(page: Page) => Markup} */
export const ownLanguageMenu = (page) =>
  languageMenu("Language", languageOf(page), (language) => chooseLanguage(page, language));

const field = createField("Your code", (page, code) => {
  if (code !== codeOf(page.state)) setSolution(page, { code });
});

/** @type {(page: Page) => Markup} */
export function ownEditor(page) {
  const [{ state }, stress] = [page, stressOf(page)];
  const [code, language] = [codeOf(state), languageOf(page)];
  const faultyLine =
    stress && isCurrent(page, stress) ? (stress.gap ?? stress.failure?.run)?.line : undefined;
  const starter = starterOf(state, language);
  const replaced = solutionOf(state)?.replaced ?? "";
  const canUndo = Boolean(replaced.trim()) && code === starter;
  const swap = () =>
    setSolution(
      page,
      canUndo ? { code: replaced, replaced: undefined } : { code: starter, replaced: code },
    );
  const label = canUndo ? "Bring my code back" : "Go back to the starter code";
  return html`${field(page, { code, language, faultyLine, example: exampleOf(judgeOf(state), language) })}
    ${starter && (canUndo || code !== starter) ? html`<div class="row">${button(label, swap, { look: "small" })}</div>` : nothing}`;
}

/** @type {(page: Page, more: (stress: StressTest) => Markup) => Markup} The report of the last run, and `more` below it. */
export function verdict(page, more) {
  const stress = stressOf(page);
  if (!stress?.isOver) return nothing;
  return html`<div class="verdict">${report(stress)}
    ${isCurrent(page, stress) ? nothing : html`<p class="aside">That was before your last change.</p>`}${more(stress)}</div>`;
}
