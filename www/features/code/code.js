// "My code": runs a student's solution on a judge's tests, and opens the maze that it fails.

/** @import { Pane } from "../../ui/page.js" */
/** @import { StressTest } from "./stress-test.js" */
import { html, nothing } from "lit-html";
import { displayOfEvidence } from "../../board/evidence.js";
import { openCases, setSettings } from "../../core/actions.js";
import { counted } from "../../core/numbers.js";
import { judgeOf, mayEditBoard, mayEditRules } from "../../core/state.js";
import { setWork } from "../../core/work/work.js";
import { button, formRow, menuRow } from "../../ui/controls.js";
import { problemMenu } from "../../ui/judges.js";
import { LANGUAGE_NAMES } from "../../ui/languages.js";
import { downloads } from "./downloads.js";
import { isProgram } from "./languages.js";
import { headline } from "./report.js";
import {
  failedCases,
  isCurrent,
  obstacle,
  onControlEnter,
  ownEditor,
  ownLanguageMenu,
  runCode,
  runningRow,
  secondsOf,
  stressOf,
  USUAL_SECONDS,
  verdict,
} from "./running.js";
import { adoptDraft, codeOf, languageOf, spareKeyOf, swapSolution } from "./solution.js";
import { trustedSection } from "./trusted.js";

/** @type {Choice<number>[]} */
const LIMITS = [USUAL_SECONDS, 15, 60].map((seconds) => [seconds, counted(seconds, "second")]);

/** @type {(page: Page, stress: StressTest) => boolean} */
const isOpened = (page, stress) => page.state.doc.cases === failedCases(stress);

/** @type {(page: Page, seed?: number) => Promise<void>} */
async function run(page, seed) {
  const { doc } = page.state;
  const stress = await runCode(page, doc.cases, seed);
  // The failing maze opens only if the user has not moved on to something else.
  const isWaiting = page.state.doc === doc && page.state.place.view === "check";
  const cases = stress && failedCases(stress);
  if (cases && isWaiting && mayEditBoard(page.state)) page.act(openCases, cases);
}

/** @type {(page: Page) => string} What Run will do. */
function plan(page) {
  const { length } = page.state.doc.cases;
  const cases = length > 1 ? `all ${counted(length, "case")}` : "this maze";
  const language = Reflect.get(LANGUAGE_NAMES, String(languageOf(page)));
  return `Runs it as ${language} on ${cases}, then on generated tests.`;
}

/** @type {(page: Page) => Markup} */
function standing(page) {
  const stress = stressOf(page);
  if (!stress?.isOver || !isCurrent(page, stress)) return obstacle(page) ?? plan(page);
  const isElsewhere = failedCases(stress) && !isOpened(page, stress);
  return [isElsewhere ? "On the input below: " : "", headline(stress)];
}

/** @type {(page: Page, stress: StressTest) => Markup} */
function nextStep(page, stress) {
  const cases = failedCases(stress);
  if (cases && !isOpened(page, stress) && mayEditBoard(page.state))
    return button("Show it on the board", () => page.act(openCases, cases), { look: "small" });
  if (!stress.hasPassed) return undefined;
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
  const judge = judgeOf(page.state);
  const problem = mayEditRules(page.state)
    ? problemMenu(page, "Problem", judge ? [] : [[undefined, "Choose one"]])
    : (judge?.title ?? "none");
  return html`<div class="my-code" @keydown=${onControlEnter(() => run(page))}>
    <div class="settings">
      ${formRow("Problem", problem)}
      ${ownLanguageMenu(page)}
      ${menuRow("Time limit", LIMITS, secondsOf(page), (seconds) => page.act(setSettings, "code", { seconds }))}
    </div>
    ${spareOffer(page)}
    ${ownEditor(page)}
    ${verdict(page, (stress) => nextStep(page, stress))}
    ${trustedSection(page)}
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
  driver: (page) => runningRow(page, standing(page), () => run(page)),
  details,
  // A judge's input still opens as a maze, since its cases are run too.
  fieldFor: (_, text) =>
    isProgram(text) ? ".code-field :is(textarea, [contenteditable])" : undefined,
};
