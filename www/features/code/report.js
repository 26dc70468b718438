// Reports a stress test: one sentence beside the board, and the full report below the code.

/** @import { Failure } from "../../../build/solver/solver.js" */
/** @import { StressTest } from "./stress-test.js" */
import { html, nothing } from "lit-html";
import { counted, grouped } from "../../core/numbers.js";
import { LANGUAGE_NAMES } from "../../ui/languages.js";
import { findings, labelled } from "../../ui/output.js";
import { asSentence, truncated } from "../../ui/results.js";

const MAX_ANSWER_LENGTH = 24;
const MAX_OUTPUT_LENGTH = 2000;
const MAX_REASONS = 3;

const STAGES = {
  starting: "Starting",
  compiling: "Compiling",
  testing: "Testing",
  shrinking: "Found a failure. Shrinking it",
  confirming: "Looking for the mistake",
  over: "",
};

/** @type {(stress: StressTest) => string} */
export function stageOf({ stage, download }) {
  if (stage !== "fetching") return STAGES[stage];
  const what = download?.language === "cpp" ? "the C++ compiler" : "Python";
  return `Fetching ${what} (${Math.ceil((download?.bytes ?? 0) / 1e6)} MB)`;
}

/** @type {(run: Failure["run"]) => string} */
const causeOf = ({ line, cause = "" }) =>
  `${line ? `Line ${line}: ` : ""}${truncated(cause, MAX_OUTPUT_LENGTH)}`;

/** @type {(answer?: string) => Markup} */
function shortAnswer(answer = "") {
  const line = answer.trim().replace(/\s+/g, " ");
  if (!line) return "nothing";
  return html`<samp>${line.slice(0, MAX_ANSWER_LENGTH)}${line.length > MAX_ANSWER_LENGTH ? "…" : ""}</samp>`;
}

/** @type {(failure: Failure) => Markup} */
function whatFailed({ run, expected, diagnosis }) {
  if (run.ending === "out-of-time")
    return "Too slow here: your code ran past the time limit, and was stopped.";
  if (run.ending === "too-much-output") return "Your code printed or returned over 32 MiB.";
  if (run.ending === "left-over")
    return html`Something is left over from the test before: yours gives ${shortAnswer(run.cause)} alone, but ${shortAnswer(run.answer)} after it.`;
  if (run.ending !== "finished") return causeOf(run);
  const labels = diagnosis?.mistakes.map(({ label }) => label).join(", or ");
  return html`Yours: ${shortAnswer(run.answer)}. Expected: ${shortAnswer(expected)}.${labels && ` Likely ${labels}.`}${run.cause && ` ${causeOf(run)}.`}`;
}

/** @type {(stress: StressTest) => string} Names the user's cases that passed, as in "all your 3 cases and ". */
function casesPassed({ job: { cases, isExercise }, untried }) {
  if (untried.length === cases.length) return "";
  if (isExercise) return "the sample and ";
  if (cases.length === 1) return "this maze and ";
  const share = untried.length > 0 ? `${grouped(cases.length - untried.length)} of` : "all";
  return `${share} your ${counted(cases.length, "case")} and `;
}

/** @type {(stress: StressTest) => Markup} */
export function headline(stress) {
  const { trouble, gap, failure, tooDeep, isStopped } = stress;
  if (trouble) return "Your code could not be run. The reason is below it.";
  if (gap) return asSentence(`Not judged: Mazeways lacks ${gap.what}.`);
  if (failure) return whatFailed(failure);
  const passed = counted(stress.passed, "generated test");
  if (isStopped) return `Stopped, with ${passed} passed.`;
  const right = `Right on ${casesPassed(stress)}`;
  if (tooDeep)
    return `${right}${passed}. On ${tooDeep} more, it recurses deeper than a browser can.`;
  return `${right}all ${passed}.`;
}

/** @type {(failure: Failure, job: StressTest["job"]) => string | undefined} */
function adviceFor({ run, advice, silent }, { judge, language, isExercise }) {
  if (run.ending === "out-of-time")
    return `That is not a wrong answer. If the input below is small, look for an endless loop: is every cell marked as seen? If it is large, ${isExercise ? "look for work that is done again and again" : "the judge may still accept your code, since its machine is faster than a browser. Try a higher time limit"}.`;
  if (run.ending === "invalid")
    return `It was read as ${LANGUAGE_NAMES[language]}. If it is not, choose its language above.`;
  if (!silent || run.ending !== "finished") return advice;
  return judge.functions[0]
    ? `This judge calls a function named \`${judge.functions[0]}\`, and your code has none.`
    : "This judge takes a whole program, which reads standard input and prints the answer. Nothing calls a bare class or function.";
}

/** @type {(origin: Failure["origin"], job: StressTest["job"]) => string} */
function nameOf(origin, { cases, seed, isExercise }) {
  if (origin.kind === "generated") return `generated test ${origin.number} (seed ${seed})`;
  if (isExercise) return "the sample";
  if (origin.kind === "all-cases") return "your cases in one input";
  return cases.length > 1 ? `your case ${grouped(origin.number)}` : "the maze that was open";
}

/** @type {(failure: Failure) => Markup} */
const transcript = ({ input, expected, run }) =>
  html`${run.before ? labelled("The test before", run.before) : nothing}
    ${labelled("Input", input)}
    <div class="both">
      ${labelled("Expected", expected)}
      ${run.answer || run.ending === "finished" ? labelled(run.returned ? "You returned" : "You printed", run.answer) : nothing}
    </div>
    ${run.remarks?.trim() ? labelled(run.returned ? "You also printed" : "On standard error", run.remarks) : nothing}`;

/** @type {(gap: NonNullable<StressTest["gap"]>, stress: StressTest) => Markup} */
function gapReport({ what, line, advice }, { failure, job: { isExercise } }) {
  const need = asSentence(
    `${line ? `Line ${line}` : "Your code"} needs ${what}, which Mazeways lacks.`,
  );
  const verdict =
    advice ??
    "Unless a name is misspelt, that is our gap, and says nothing about whether your code is right.";
  const first = html`<p>${need} ${asSentence(verdict)}</p>`;
  if (!failure)
    return html`${first}
      ${advice ? nothing : html`<p class="aside">Do without it, or run your code on your own computer${isExercise ? "" : ", with the tests that you can download below"}.</p>`}`;
  const crash = failure.run.ending === "finished" ? nothing : whatFailed(failure);
  return html`${first}
    <p class="aside">Your code went on without it and failed the test below, perhaps for that reason. ${crash}</p>
    ${transcript(failure)}`;
}

/** @type {(stress: StressTest) => Markup} */
function untriedReport({ job, untried }) {
  if (untried.length === 0) return nothing;
  const which =
    job.cases.length > 1
      ? counted(untried.length, "case")
      : job.isExercise
        ? "The sample"
        : "The current maze";
  const reasons = untried.slice(0, MAX_REASONS).map((reason) => html` ${asSentence(reason)}`);
  return html`<p class="aside">${which} could not be tried.${reasons}</p>`;
}

/** @type {(failure: Failure, job: StressTest["job"]) => Markup} */
function failureReport(failure, job) {
  const [{ origin, run, diagnosis }, advice] = [failure, adviceFor(failure, job)];
  const noted = run.ending === "finished" && run.cause ? ` ${causeOf(run)}.` : "";
  const first = diagnosis ? [asSentence(diagnosis.message), noted] : whatFailed(failure);
  if (run.ending === "invalid")
    return html`<p>${first}</p><p class="aside">${advice}</p>
      ${run.remarks ? labelled("The compiler’s messages", run.remarks) : nothing}`;
  const found =
    run.ending === "out-of-time"
      ? `It was first too slow on ${nameOf(origin, job)}. This is the smallest such input found.`
      : `It first failed on ${nameOf(origin, job)}. This is the smallest input found that fails in the same way.`;
  return html`<p>${first} ${advice && asSentence(advice)}</p>
    ${diagnosis && findings(diagnosis)}
    <p class="aside">${found}</p>
    ${transcript(failure)}`;
}

/** @type {(stress: StressTest) => Markup} */
export function report(stress) {
  const { trouble, gap, failure, job, isStopped } = stress;
  if (trouble) return html`<p>${asSentence(trouble)}</p>`;
  if (gap) return gapReport(gap, stress);
  const caveat = job.isExercise
    ? ""
    : " That is evidence, not proof: the judge has tests of its own.";
  const passed = html`<p class="right">${headline(stress)}${caveat}</p>`;
  return html`${failure ? failureReport(failure, job) : isStopped ? nothing : passed}
    ${untriedReport(stress)}`;
}
