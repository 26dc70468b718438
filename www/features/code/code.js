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
import { Hunt } from "./hunt.js";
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

/** @type {Choice<Language | "other" | undefined>[]} Those that cannot be chosen show only while they hold. */
const LANGUAGES = [
  [undefined, "Choose one", true],
  ["python", LANGUAGE_NAMES.python],
  ["javascript", LANGUAGE_NAMES.javascript],
  ["other", "another", true],
];
/** @type {Choice<number>[]} */
const LIMITS = [3, 15, 60].map((seconds) => [seconds, counted(seconds, "second")]);
const DOUBLE_CLICK_MS = 400;

/** @type {WeakMap<Page, Hunt>} The latest of each playground. */
const hunts = new WeakMap();

/** @param {Page} page */
const judgeOf = ({ state }) => judgeById(state.doc.judge);
/** @param {Page} page */
const secondsOf = ({ state }) => settingsOf(state, "code", { seconds: LIMITS[0][0] }).seconds;

/** @type {(page: Page) => Hunt | undefined} One for another judge ends by itself, and is not shown. */
function huntOf(page) {
  const hunt = hunts.get(page);
  return hunt?.order.judge === judgeOf(page) ? hunt : undefined;
}

/** @type {(hunt: Hunt) => Maze[] | undefined} Of a hunt that is over. Code that is not judged or does not compile has none. */
const failedCases = memo(({ failure, gap }) =>
  gap || failure?.run.ending === "invalid"
    ? undefined
    : failure?.cases.map((puzzle) => toMaze(puzzle)),
);

/** @type {(page: Page, hunt: Hunt) => boolean} A pass also vouches for the cases that were open. */
const isCurrent = (page, { order, failure, trouble, gap, isStopped }) =>
  order.code === codeOf(page.state) &&
  order.language === languageOf(page) &&
  (Boolean(failure || trouble || gap || isStopped) || order.cases === page.state.doc.cases);

/** @type {(page: Page, hunt: Hunt) => boolean} */
const isOnBoard = (page, hunt) => page.state.doc.cases === failedCases(hunt);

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
  if (
    !judge ||
    !language ||
    language === "other" ||
    obstacle(page) ||
    huntOf(page)?.isOver === false
  )
    return;
  hunts.get(page)?.stop();
  // Code that was carried over from another problem is now this one's.
  setSolution(page, {});
  const { doc } = page.state;
  const seconds = secondsOf(page);
  const hunt = new Hunt(page, { judge, code, language, cases: doc.cases, seed, seconds });
  hunts.set(page, hunt);
  page.act(setMoment, { unasked: false });
  await hunt.run();
  // Whoever has gone on to something else is not pulled back.
  const [cases, isWaiting] = [
    failedCases(hunt),
    page.state.doc === doc && page.state.place.view === "check",
  ];
  if (cases && isWaiting && mayEditBoard(page.state)) page.act(openCases, cases);
}

/** @type {(page: Page, signal: AbortSignal) => void} A hunt ends when its playground leaves the page. */
export function watchHunts(page, signal) {
  signal.addEventListener("abort", () => hunts.get(page)?.stop());
}

/** @type {(page: Page) => string} What Run will do. */
function plan(page) {
  const { length } = page.state.doc.cases;
  const cases = length > 1 ? `all ${counted(length, "case")}` : "this maze";
  return `Runs it as ${wordsFor(LANGUAGES, languageOf(page))} on ${cases}, then on generated tests.`;
}

/** @type {(page: Page, hunt: Hunt | undefined) => Markup} */
function status(page, hunt) {
  if (hunt && !hunt.isOver) return `${STAGES[hunt.stage]}…`;
  if (!hunt || !isCurrent(page, hunt)) return obstacle(page) ?? plan(page);
  return [
    failedCases(hunt) && !isOnBoard(page, hunt) ? "On the input below: " : "",
    headline(hunt),
  ];
}

/** @type {(page: Page) => Markup} */
function driver(page) {
  const hunt = huntOf(page);
  const isRunning = hunt && !hunt.isOver;
  // Stop takes the place of Run, and so would get the second click of a double one.
  const stop = () => hunt && performance.now() - hunt.began > DOUBLE_CLICK_MS && hunt.stop();
  const press = isRunning
    ? button("Stop", stop, { look: "run" })
    : button("Run", () => run(page), {
        look: "primary run",
        usable: !obstacle(page),
        label: "Run my code",
      });
  return html`<div class="running">
    <div class="told" role="status" tabindex="0">
      ${status(page, hunt)}${isRunning ? html`<progress aria-label=${STAGES[hunt.stage]} value=${hunt.share ?? nothing}></progress>` : nothing}
    </div>
    ${press}
  </div>`;
}

/** @type {(page: Page, hunt: Hunt) => Markup} */
function nextStep(page, hunt) {
  const cases = failedCases(hunt);
  if (cases && !isOnBoard(page, hunt) && mayEditBoard(page.state))
    return button("Show it on the board", () => page.act(openCases, cases), {
      look: "small",
    });
  if (hunt.failure || hunt.trouble || hunt.gap || hunt.isStopped) return undefined;
  return button("Run on other tests", () => run(page, hunt.order.seed + 1), { look: "small" });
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
  const [judge, code, language, hunt] = [
    judgeOf(page),
    codeOf(state),
    languageOf(page),
    huntOf(page),
  ];
  const faultyLine =
    hunt && isCurrent(page, hunt) ? (hunt.gap ?? hunt.failure?.run)?.line : undefined;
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
      hunt?.isOver
        ? html`<div class="verdict">${report(hunt)}
            ${isCurrent(page, hunt) ? nothing : html`<p class="aside">That was before your last change.</p>`}${nextStep(page, hunt)}</div>`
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
    const hunt = huntOf(page);
    const evidence = hunt?.isOver && isOnBoard(page, hunt) && hunt.failure?.diagnosis?.evidence;
    return evidence ? displayOfEvidence(evidence) : {};
  },
  driver,
  details,
  // A judge's input still opens as a maze, since its cases are run too.
  fieldFor: (_, text) =>
    isProgram(text) ? ".code-field :is(textarea, [contenteditable])" : undefined,
};
