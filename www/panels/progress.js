/** @import { Result } from "../solver/query.js" */
import { find, html, setText } from "../dom.js";
import { timeLeft } from "./numbers.js";

/**
 * A slow query's bar and time left, with a button to stop it and then to try again.
 * @param {{ result: Result<unknown>, stop: () => void, retry: () => void }} query
 * @param {{ name: string, again: string }} words
 */
export function createProgress(query, { name, again }) {
  const element = html(`
    <div class="progress"><progress aria-label="${name}"></progress><span></span><button class="halt"></button></div>`);
  const bar = find(element, "progress", HTMLProgressElement);
  const left = find(element, "span", HTMLElement);
  const halt = find(element, "button", HTMLButtonElement);
  halt.addEventListener("click", () => {
    if (query.result.status === "stopped") query.retry();
    else if (query.result.status === "slow") query.stop();
  });
  element.hidden = true;

  function render() {
    const { result } = query;
    const { share, secondsLeft } = result.status === "slow" ? result : {};
    // Between one slow question and the next it stays, so that the page does not jump.
    if (result.status !== "asked") element.hidden = !["slow", "stopped"].includes(result.status);
    bar.hidden = result.status === "stopped";
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
    setText(left, secondsLeft === undefined ? "" : timeLeft(secondsLeft));
    setText(halt, result.status === "stopped" ? again : "Stop");
  }
  return { element, render };
}
