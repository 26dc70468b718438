/** @import { Panel, Playground } from "../playground.js" */
/** @import { Tally } from "../solver/counter.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { createCopyButton } from "./copy-button.js";
import { grouped, shortened } from "./numbers.js";

/** Until then the last count fades, so that quick recounts do not flash "Counting". */
const SLOW_MS = 250;
/** A screen reader hears the count only once the edits pause. */
const SPEECH_MS = 400;

/** @type {(count: bigint, meeting: boolean) => string} */
function unitOf(count, meeting) {
  if (meeting) return count === 1n ? "way to meet" : "ways to meet";
  return count === 1n ? "path" : "paths";
}

/**
 * What the panel says: a figure, its power of ten if it is shortened, and the lines under it.
 * @param {Tally} tally
 * @param {boolean} meeting
 * @returns {{ figure: string, power?: string, unit?: string, detail?: string }}
 */
function wordsFor(tally, meeting) {
  switch (tally.status) {
    case "counting":
      return { figure: "Counting…" };
    case "stopped":
      return { figure: "Stopped", detail: "More walls or a narrower board make a count faster." };
    case "failed":
      return {
        figure: tally.code === "too-large" ? "Too large" : "No count",
        detail: tally.message,
      };
    case "counted": {
      const { count, whyNone } = tally;
      const unit = unitOf(count, meeting);
      const short = shortened(count);
      if (!short) return { figure: grouped(count), unit, detail: whyNone };
      return {
        figure: `≈ ${short.mantissa} × 10`,
        power: short.exponent,
        unit: `${unit}, ${short.digits} digits in full:`,
      };
    }
  }
}

/**
 * The count, or how it is coming along.
 * @type {(playground: Playground) => Panel}
 */
export function createCount(playground) {
  const element = html(`
    <div class="count">
      <p class="figure"><span></span><sup></sup></p>
      <div class="under-figure">
        <span class="unit"></span>
        <progress aria-label="Counting"></progress>
        <button class="halt"></button>
      </div>
      <p class="digits" tabindex="0" role="group" aria-label="The exact count"></p>
      <p class="detail"></p>
      <p class="unseen" role="status"></p>
    </div>`);
  const [figure, power] = find(element, ".figure", HTMLElement).children;
  const unit = find(element, ".unit", HTMLElement);
  const progress = find(element, "progress", HTMLProgressElement);
  const halt = find(element, ".halt", HTMLButtonElement);
  const digits = find(element, ".digits", HTMLElement);
  const detail = find(element, ".detail", HTMLElement);
  const speech = find(element, "[role=status]", HTMLElement);
  const copy = createCopyButton("the count", () => String(playground.count), digits);
  halt.after(copy);
  halt.addEventListener("click", () => {
    if (playground.tally.status === "stopped") playground.countAgain();
    else if (playground.tally.status === "counting") playground.stopCounting();
  });

  let slowTimer = 0;
  let speechTimer = 0;

  /** @param {Tally} tally */
  function show(tally) {
    const words = wordsFor(tally, playground.state.maze.paths === "meet");
    element.dataset.status = tally.status;
    element.style.setProperty("--length", String(words.figure.length));
    setText(figure, words.figure);
    setText(power, words.power ?? "");
    setText(unit, words.unit ?? "");
    setText(detail, words.detail ?? "");
    setText(digits, tally.status === "counted" && words.power ? grouped(tally.count) : "");
    digits.hidden = copy.hidden = !words.power;

    progress.hidden = tally.status !== "counting";
    if (tally.status === "counting" && tally.share !== undefined) progress.value = tally.share;
    else progress.removeAttribute("value");
    halt.hidden = tally.status !== "counting" && tally.status !== "stopped";
    setText(halt, tally.status === "stopped" ? "Count again" : "Stop");

    const said = [words.figure, words.power && `to the ${words.power}`, words.unit, words.detail];
    const sentence = said.filter(Boolean).join(" ");
    if (tally.status === "counting") return setText(speech, sentence);
    speechTimer = window.setTimeout(() => setText(speech, sentence), SPEECH_MS);
  }

  /** @type {(tally: Tally) => void} */
  const follow = whenChanged((tally) => {
    clearTimeout(speechTimer);
    const fading = tally.status === "counting" && element.dataset.status !== "counting";
    if (fading) {
      element.dataset.status = "stale";
      copy.hidden = true;
      slowTimer ||= window.setTimeout(() => show(playground.tally), SLOW_MS);
    } else {
      clearTimeout(slowTimer);
      slowTimer = 0;
      show(tally);
    }
  });

  show(playground.tally);
  return { element, render: () => follow(playground.tally) };
}
