// Shows the solver's messages and progress, and copies results to the clipboard.

/** @import { Kind } from "../core/solver/protocol.js" */
/** @import { Query } from "../core/solver/query.js" */
import { html, nothing } from "lit-html";
import { grouped, timeLeft } from "../core/numbers.js";
import { button } from "./controls.js";

const FEEDBACK_MS = 1800;
/** Laying out more text than this is noticeably slow. Copy still takes all of it. */
const MAX_SHOWN_LENGTH = 20_000;

/**
 * Turns one of the solver's messages into a sentence: a capital letter, a full stop, and code
 * formatting for what is in backticks.
 * @type {(message: string, stop?: string) => Markup}
 */
export const asSentence = (message, stop = ".") =>
  message
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/^[^\n]*[^.!?:\n]$/, `$&${stop}`)
    .split(/`([^`]+)`/)
    .map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

/** @type {(text: string, most?: number) => string} */
export const truncated = (text, most = MAX_SHOWN_LENGTH) =>
  text.length > most ? `${text.slice(0, most)}… (${grouped(text.length)} characters in all)` : text;

/**
 * A Copy button. If the clipboard is denied, as in many frames, it selects the nearby `.copied`
 * text instead.
 * @type {(what: string, text: (() => string) | undefined) => Markup}
 */
export function copyButton(what, text) {
  /** @param {Event & { currentTarget: HTMLElement }} event */
  async function copy({ currentTarget }) {
    const label = currentTarget.children[0];
    if (!text) return;
    try {
      await navigator.clipboard.writeText(text());
      label.textContent = "Copied";
    } catch {
      const shown = currentTarget.closest(".copyable")?.querySelector(".copied");
      if (shown) getSelection()?.selectAllChildren(shown);
      label.textContent = "Selected";
    }
    setTimeout(() => label.replaceChildren("Copy"), FEEDBACK_MS);
  }
  return html`<button class="small copy" aria-disabled=${!text} @click=${copy}
    ><span aria-live="polite">Copy</span><span class="unseen"> ${what}</span></button>`;
}

/**
 * A slow query's bar and time left, with a button to stop it and then to try again.
 * @type {(query: Query<Kind>, name: string, again?: string) => Markup}
 */
export function progress(query, name, again = "Try again") {
  if (query.status !== "slow" && !query.halted) return undefined;
  const { fraction, secondsLeft } = query.progress;
  const bar = html`<progress aria-label=${name} value=${fraction ?? nothing}></progress>
    <span>${secondsLeft && timeLeft(secondsLeft)}</span>`;
  const onPress = () => (query.halted ? query.retry() : query.stop());
  const stop = html`Stop<span class="unseen"> ${name.toLowerCase()}</span>`;
  return html`<div class="progress row">
    ${query.halted ? nothing : bar}${button(query.halted ? again : stop, onPress, { look: "small" })}
  </div>`;
}
