// Which kinds of challenge can be set on the current maze, and why the others cannot.

/** @import { Challenge } from "../../../build/solver/solver.js" */
import { html } from "lit-html";
import { isWalk } from "../../core/maze.js";
import { caseOf } from "../../core/state.js";
import { askLength } from "../../play/outcome.js";
import { measureOf } from "../../play/words.js";
import { asSentence } from "../../ui/results.js";

/** @typedef {Exclude<Challenge["kind"], "sculpt" | "hand-in" | "exercise">} PlainKind A kind that needs nothing besides its maze. */

/** @param {Page} page The count without a modulus or a player's walls. */
export const askPlainCount = (page) =>
  page.ask("count", { puzzle: caseOf(page.state), mod: undefined });

/** @type {(page: Page) => { kinds: Choice<PlainKind>[], reasons: Markup }} The choices for a menu. Kinds that cannot be played are disabled. */
export function kindsOf(page) {
  const puzzle = caseOf(page.state);
  const [count, length] = [askPlainCount(page), askLength(page)];
  const trace = page.ask("whyNoTrace", { puzzle });
  const reasons = [
    !count.value &&
      count.status !== "asked" &&
      "Guess and Sculpt need a maze that has been counted.",
    trace.value?.reason ?? (trace.value && length.error?.message),
  ];
  return {
    kinds: [
      ["guess", "Guess the count", !count.value],
      ["length", `Find the ${measureOf(puzzle)}`, length.value === undefined],
      [
        "trace",
        puzzle.pairs ? "Join the pairs" : isWalk(puzzle) ? "Trace a walk" : "Trace a path",
        !trace.value || Boolean(trace.value.reason),
      ],
    ],
    reasons: html`<p class="aside">${reasons.map((reason) => (reason ? [asSentence(reason), " "] : undefined))}</p>`,
  };
}
