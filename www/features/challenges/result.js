// How a puzzle from the library's supply went: its clock, and a result to pass on.

/** @import { Dialog } from "../../ui/page.js" */
import { html } from "lit-html";
import { openDialog } from "../../core/actions.js";
import { tally, traceOf } from "../../core/attempt.js";
import { fragmentOf } from "../../core/link.js";
import { counted, minutesAndSeconds } from "../../core/numbers.js";
import { entryOf } from "../../core/supply.js";
import { addressesOf } from "../../ui/addresses.js";
import { button } from "../../ui/controls.js";
import { output } from "../../ui/results.js";

const SECOND_MS = 1000;

/** @type {(page: Page, signal: AbortSignal) => void} It runs only while the unsolved puzzle is in sight. */
export function watchClock(page, signal) {
  const clock = setInterval(() => {
    const { state } = page;
    const inSight = page.awake && !document.hidden && !state.moment.dialog;
    if (inSight && entryOf(state.doc) && !traceOf(state)?.solved) page.act(tally, "seconds");
  }, SECOND_MS);
  signal.addEventListener("abort", () => clearInterval(clock));
}

/** @type {(state: State) => string} */
export const effortOf = ({ place: { seconds = 0, hints } }) =>
  `${minutesAndSeconds(seconds)}, with ${hints ? counted(hints, "hint") : "no hints"}`;

/** @type {(page: Page) => Markup} */
export const shareResult = (page) => button("Share result", () => page.act(openDialog, "result"));

/** @type {Dialog} */
export function resultDialog(page) {
  const { doc, place } = page.state;
  const link = `${addressesOf(page).site}#${fragmentOf({ doc, place })}`;
  const text = [`Mazeways: ${doc.title}`, `Solved in ${effortOf(page.state)}.`, link].join("\n");
  // Backing out of the system's sheet is an error to it, and the text is here to copy in any case.
  const send = () => navigator.share({ text }).catch(() => {});
  return {
    title: "Share your result",
    body: html`${output("the result", text)}
      <div class="saving row">
        ${"share" in navigator ? button("Send", send, { look: "primary" }) : undefined}
        <span class="aside">The link opens this puzzle unsolved.</span>
      </div>`,
  };
}
