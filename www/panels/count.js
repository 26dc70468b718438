/** @import { Panel, Playground } from "../playground.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { createCopyButton } from "./copy-button.js";
import { grouped, shortened } from "./numbers.js";
import { createProgress } from "./progress.js";

/** A screen reader hears the count only once the edits pause. */
const SPEECH_MS = 400;

/** @type {(count: bigint, meeting: boolean) => string} */
function unitOf(count, meeting) {
  if (meeting) return count === 1n ? "way to meet" : "ways to meet";
  return count === 1n ? "path" : "paths";
}

/**
 * The solver's message as a sentence, without the "too large" that a heading has said.
 * @param {string} message
 */
export const asReason = (message) =>
  message
    .replace(/^too large: /, "")
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/\.?$/, ".");

/**
 * What the panel says: a figure, its power of ten if it is shortened, and the lines under it.
 * @param {Playground} playground
 * @returns {{ figure: string, power?: string, unit?: string, digits?: string, detail?: string }}
 */
function wordsFor({ counting: { result }, state: { maze, mod, unasked } }) {
  switch (result.status) {
    case "stopped":
      return {
        figure: "Stopped",
        detail: unasked
          ? "A maze from a link is counted for only a few seconds, unless you ask for more."
          : "More walls or a narrower board make a count faster.",
      };
    case "failed":
      return {
        figure: result.code === "too-large" ? "Too large" : "No count",
        detail: asReason(result.message),
      };
    case "answered": {
      const { count, whyNone } = result.value;
      const paths = unitOf(count, maze.paths === "meet");
      const unit = mod ? `${paths}, modulo ${grouped(mod)}` : paths;
      const short = shortened(count);
      if (!short) return { figure: grouped(count), unit, detail: whyNone };
      return {
        figure: `≈ ${short.mantissa} × 10`,
        power: short.exponent,
        unit: `${unit}, ${short.digits} digits in full:`,
        digits: grouped(count),
      };
    }
    default:
      return { figure: "Counting…" };
  }
}

/**
 * The count, or how it is coming along.
 * @type {(playground: Playground) => Panel}
 */
export function createCount(playground) {
  const element = html(`
    <div class="count">
      <p class="figure"><span>Counting…</span><sup></sup></p>
      <div class="under-figure"><span class="unit"></span></div>
      <p class="digits" tabindex="0" role="group" aria-label="The exact count" hidden></p>
      <p class="detail"></p>
      <p class="unseen" role="status"></p>
    </div>`);
  const { counting } = playground;
  const [figure, power] = find(element, ".figure", HTMLElement).children;
  const unit = find(element, ".unit", HTMLElement);
  const digits = find(element, ".digits", HTMLElement);
  const detail = find(element, ".detail", HTMLElement);
  const speech = find(element, "[role=status]", HTMLElement);
  const progress = createProgress(counting, { name: "Counting", again: "Count again" });
  const copy = createCopyButton("the count", () => String(counting.value?.count), digits);
  unit.after(progress.element, copy);

  let speechTimer = 0;

  /** @type {(result: typeof counting.result) => void} */
  const show = whenChanged(({ status }) => {
    clearTimeout(speechTimer);
    element.dataset.status = status;
    progress.render();
    copy.hidden = true;
    // Until the answer proves slow, the last one only fades.
    if (status === "asked") return;

    const words = wordsFor(playground);
    element.style.setProperty("--length", String(words.figure.length));
    element.classList.toggle("in-words", status !== "answered");
    setText(figure, words.figure);
    setText(power, words.power ?? "");
    setText(unit, words.unit ?? "");
    setText(detail, words.detail ?? "");
    setText(digits, words.digits ?? "");
    digits.hidden = copy.hidden = !words.digits;

    const said = [words.figure, words.power && `to the ${words.power}`, words.unit, words.detail];
    const sentence = said.filter(Boolean).join(" ");
    if (status === "slow") setText(speech, sentence);
    else speechTimer = window.setTimeout(() => setText(speech, sentence), SPEECH_MS);
  });
  return { element, render: () => show(counting.result) };
}
