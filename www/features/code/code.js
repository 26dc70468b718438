// "My code": runs a student's solution on a judge's tests, and opens the maze that it fails.

/** @import { Language } from "../../sandbox/worker.js" */
/** @import { Pane } from "../../ui/page.js" */
import { html, nothing } from "lit-html";
import { displayOfEvidence } from "../../board/evidence.js";
import { openCases, setMoment, setSettings } from "../../core/actions.js";
import { judgeById } from "../../core/judges.js";
import { toMaze } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { counted } from "../../core/numbers.js";
import { mayEditBoard, mayEditRules, settingsOf } from "../../core/state.js";
import { setWork } from "../../core/work/work.js";
import { addressesOf } from "../../ui/addresses.js";
import { button, formRow, menuRow, wordsFor } from "../../ui/controls.js";
import { problemMenu } from "../../ui/judges.js";
import { downloads } from "./downloads.js";
import { codeField } from "./field.js";
import { NO_PYTHON } from "./program.js";
import { headline, report, STAGES } from "./report.js";
import {
  adoptDraft,
  codeOf,
  exampleOf,
  isProgram,
  LANGUAGE_NAMES,
  languageOf,
  setSolution,
  spareKeyOf,
  swapSolution,
} from "./solution.js";
import { StressTest } from "./stress-test.js";

/** @type {Choice<Language | "other" | undefined>[]} A disabled choice is listed only while it is the current one. */
const LANGUAGES = [
  [undefined, "Choose one", true],
  ["python", LANGUAGE_NAMES.python],
  ["javascript", LANGUAGE_NAMES.javascript],
  ["other", "another", true],
];
/** @type {Choice<number>[]} */
const LIMITS = [3, 15, 60].map((seconds) => [seconds, counted(seconds, "second")]);
const DOUBLE_CLICK_MS = 400;

/** @type {WeakMap<Page, StressTest>} Each playground's latest stress test. */
const stressTests = new WeakMap();

/** @param {Page} page */
const judgeOf = ({ state }) => judgeById(state.doc.judge);
/** @param {Page} page */
const secondsOf = ({ state }) => settingsOf(state, "code", { seconds: LIMITS[0][0] }).seconds;

/** @type {(page: Page) => StressTest | undefined} The latest stress test, unless it was for another judge. Such a test stops by itself. */
function stressOf(page) {
  const stress = stressTests.get(page);
  return stress?.job.judge === judgeOf(page) ? stress : undefined;
}

/** @type {(stress: StressTest) => Maze[] | undefined} The cases on which a finished test failed. There are none if the code was not judged or did not compile. */
const failedCases = memo(({ failure, gap }) =>
  gap || failure?.run.ending === "invalid"
    ? undefined
    : failure?.cases.map((puzzle) => toMaze(puzzle)),
);

/** @type {(page: Page, stress: StressTest) => boolean} Whether the verdict is about the current code. A pass must also be about the current cases. */
const isCurrent = (page, { job, failure, trouble, gap, isStopped }) =>
  job.code === codeOf(page.state) &&
  job.language === languageOf(page) &&
  (Boolean(failure || trouble || gap || isStopped) || job.cases === page.state.doc.cases);

/** @type {(page: Page, stress: StressTest) => boolean} */
const isOpened = (page, stress) => page.state.doc.cases === failedCases(stress);

/** @type {(page: Page) => string | undefined} What has to be done before the code can run. */
function obstacle(page) {
  const language = languageOf(page);
  if (page.state.doc.pausedJudge) return "Press “Use its rules” to go back to the judge’s problem.";
  if (!judgeOf(page)) return "Choose the problem below, and paste your solution.";
  if (!codeOf(page.state).trim()) return "Paste your solution below.";
  if (!language) return "Choose the language of your code below.";
  if (language === "other")
    return "Only Python and JavaScript run here. For others, download the tests below.";
  return language === "python" && !addressesOf(page).runner ? NO_PYTHON : undefined;
}

/** @type {(page: Page, seed?: number) => Promise<void>} */
async function run(page, seed = 1) {
  const [judge, code, language] = [judgeOf(page), codeOf(page.state), languageOf(page)];
  if (obstacle(page) || stressOf(page)?.isOver === false) return;
  // These were obstacles too, but the type checker cannot see that.
  if (!judge || !language || language === "other") return;
  stressTests.get(page)?.stop();
  // Saves the code under this problem, in case it was carried over from another.
  setSolution(page, {});
  const { doc } = page.state;
  const seconds = secondsOf(page);
  const stress = new StressTest(page, { judge, code, language, cases: doc.cases, seed, seconds });
  stressTests.set(page, stress);
  page.act(setMoment, { unasked: false });
  await stress.run();
  // The failing maze opens only if the user has not moved on to something else.
  const isWaiting = page.state.doc === doc && page.state.place.view === "check";
  const cases = failedCases(stress);
  if (cases && isWaiting && mayEditBoard(page.state)) page.act(openCases, cases);
}

/** @type {(page: Page, signal: AbortSignal) => void} A stress test ends when its playground leaves the page. */
export function watchStressTests(page, signal) {
  signal.addEventListener("abort", () => stressTests.get(page)?.stop());
}

/** @type {(page: Page) => string} What Run will do. */
function plan(page) {
  const { length } = page.state.doc.cases;
  const cases = length > 1 ? `all ${counted(length, "case")}` : "this maze";
  return `Runs it as ${wordsFor(LANGUAGES, languageOf(page))} on ${cases}, then on generated tests.`;
}

/** @type {(page: Page, stress: StressTest | undefined) => Markup} */
function status(page, stress) {
  if (stress && !stress.isOver) return `${STAGES[stress.stage]}…`;
  if (!stress || !isCurrent(page, stress)) return obstacle(page) ?? plan(page);
  const isElsewhere = failedCases(stress) && !isOpened(page, stress);
  return [isElsewhere ? "On the input below: " : "", headline(stress)];
}

/** @type {(page: Page) => Markup} */
function driver(page) {
  const stress = stressOf(page);
  const isRunning = stress && !stress.isOver;
  // Stop replaces Run, so it must ignore the second click of a double click.
  const stop = () => stress && performance.now() - stress.began > DOUBLE_CLICK_MS && stress.stop();
  const press = isRunning
    ? button("Stop", stop, { look: "run" })
    : button("Run", () => run(page), {
        look: "primary run",
        usable: !obstacle(page),
        label: "Run my code",
      });
  return html`<div class="running top-row">
    <div class="narration" role="status" tabindex="0">
      ${status(page, stress)}${isRunning ? html`<progress aria-label=${STAGES[stress.stage]} value=${stress.share ?? nothing}></progress>` : nothing}
    </div>
    ${press}
  </div>`;
}

/** @type {(page: Page, stress: StressTest) => Markup} */
function nextStep(page, stress) {
  const cases = failedCases(stress);
  if (cases && !isOpened(page, stress) && mayEditBoard(page.state))
    return button("Show it on the board", () => page.act(openCases, cases), {
      look: "small",
    });
  if (stress.failure || stress.trouble || stress.gap || stress.isStopped) return undefined;
  return button("Run on other tests", () => run(page, stress.job.seed + 1), { look: "small" });
}

/** @type {(page: Page) => Markup} */
function spareOffer(page) {
  const key = spareKeyOf(page.state);
  if (!key) return nothing;
  const discard = () => page.act(setWork, { solutions: { [key]: undefined } });
  return html`<p class="aside">You also have other code, which you typed before choosing a problem or in another tab.
    ${button("Swap the two", () => page.act(swapSolution, key), { look: "small" })}
    ${button("Discard the other", discard, { look: "small" })}</p>`;
}

/** @type {(page: Page) => Markup} */
function details(page) {
  const { state } = page;
  const [judge, stress] = [judgeOf(page), stressOf(page)];
  const [code, language] = [codeOf(state), languageOf(page)];
  const faultyLine =
    stress && isCurrent(page, stress) ? (stress.gap ?? stress.failure?.run)?.line : undefined;
  const problem = mayEditRules(state)
    ? problemMenu(page, "Problem", judge ? [] : [[undefined, "Choose one"]])
    : (judge?.title ?? "none");
  const languages = LANGUAGES.filter(([name, , isBarred]) => !isBarred || language === name);
  /** @param {KeyboardEvent} event */
  const onKey = (event) =>
    void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && run(page));
  return html`<div class="my-code" @keydown=${onKey}>
    <div class="settings">
      ${formRow("Problem", problem)}
      ${menuRow("Language", languages, language, (it) => it !== "other" && setSolution(page, { language: it }))}
      ${menuRow("Time limit", LIMITS, secondsOf(page), (seconds) => page.act(setSettings, "code", { seconds }))}
    </div>
    ${spareOffer(page)}
    ${codeField(page, { code, language, faultyLine, example: exampleOf(judge, language) })}
    ${
      stress?.isOver
        ? html`<div class="verdict">${report(stress)}
            ${isCurrent(page, stress) ? nothing : html`<p class="aside">That was before your last change.</p>`}${nextStep(page, stress)}</div>`
        : nothing
    }
    ${judge && downloads(page, judge.id)}
  </div>`;
}

/** @type {Pane} */
export const myCode = {
  isInUse: (page) => Boolean(codeOf(page.state).trim()),
  follow: adoptDraft,
  display(page) {
    const stress = stressOf(page);
    const evidence =
      stress?.isOver && isOpened(page, stress) && stress.failure?.diagnosis?.evidence;
    return evidence ? displayOfEvidence(evidence) : {};
  },
  driver,
  details,
  // A judge's input still opens as a maze, since its cases are run too.
  fieldFor: (_, text) =>
    isProgram(text) ? ".code-field :is(textarea, [contenteditable])" : undefined,
};
