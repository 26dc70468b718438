/** @import { Estimate } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
import { html, setText } from "../dom.js";
import { grouped, roughly } from "./numbers.js";

/** @type {(estimate: Estimate) => [heading: string, figure: string, detail: string]} */
function wordsFor({ log10, low, high, walks, hits, reliable }) {
  const tried = `${grouped(walks)} random trials`;
  if (hits === 0) return ["No estimate", "", `None of ${tried} found a path, but one may exist.`];
  const figure = `about ${roughly(log10)}`;
  const interval = `${roughly(low)} to ${roughly(high)}`;
  return reliable
    ? ["Estimate, not exact", figure, `95% interval: ${interval}, from ${tried}.`]
    : ["Unreliable estimate", figure, `${tried} suggest ${interval}, but it may be far more.`];
}

/**
 * Stands in for a count that is slow, stopped or too large.
 * @type {(playground: Playground) => Panel}
 */
export function createEstimate(playground) {
  const element = html(`<div class="estimate" role="status"><b></b><strong></strong><p></p></div>`);
  const query = playground.ask("estimate", ({ maze, mod }) => {
    const lacking = ["slow", "stopped", "failed"].includes(playground.counting.result.status);
    return lacking && maze.grid && !mod ? { puzzle: maze } : undefined;
  });
  return {
    element,
    render() {
      const estimate = query.value;
      element.hidden = !estimate;
      if (!estimate) return;
      element.classList.toggle("unreliable", !estimate.reliable);
      for (const [at, words] of wordsFor(estimate).entries()) setText(element.children[at], words);
    },
  };
}
