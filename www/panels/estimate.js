/** @import { Panel, Playground } from "../playground.js" */
/** @import { Answer } from "../solver/protocol.js" */
import { html, setText } from "../dom.js";
import { grouped, roughly } from "./numbers.js";

/** @type {(estimate: Answer<"estimate">) => [heading: string, figure: string, detail: string]} */
function wordsFor({ log10, low, high, walks, hits, reliable }) {
  const tried = `${grouped(walks)} random walks`;
  if (hits === 0) return ["No estimate", "", `None of ${tried} made a path, but one may exist.`];
  const figure = `about ${roughly(log10)}`;
  const interval = `${roughly(low)} to ${roughly(high)}`;
  if (reliable) return ["Estimate, not exact", figure, `Probably ${interval}, from ${tried}.`];
  const warning = `A few of the ${tried} outweigh the rest, so the count may lie far outside ${interval}.`;
  return ["Unreliable estimate", figure, warning];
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
