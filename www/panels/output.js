/** @import { Result } from "../solver/query.js" */
import { find, html, setText } from "../dom.js";
import { createCopyButton } from "./copy-button.js";

/**
 * Text from the solver, shown exactly, with a button to copy it.
 * @param {string} what Names it for screen readers.
 */
export function createOutput(what) {
  const element = html(`
    <div class="output"><pre tabindex="0" role="group" aria-label="${what}"></pre></div>`);
  const text = find(element, "pre", HTMLElement);
  const copy = createCopyButton(what, () => text.textContent ?? "", text);
  element.append(copy);

  /** @param {Result<string>} result */
  function show(result) {
    element.dataset.status = result.status;
    copy.hidden = result.status !== "answered";
    if (result.status === "answered") setText(text, result.value);
    else if (result.status === "failed") setText(text, result.message);
    else if (result.status === "stopped") setText(text, "Stopped.");
    else if (result.status !== "asked") setText(text, "Working…");
  }
  return { element, show };
}
