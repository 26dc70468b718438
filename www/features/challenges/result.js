// Times the library's generated puzzles, and lets the player share a result.

/** @import { Dialog } from "../../ui/page.js" */
import { html } from "lit-html";
import { fragmentOf } from "../../core/link.js";
import { counted } from "../../core/numbers.js";
import { isPlaying } from "../../core/state.js";
import { idOf, resultOf } from "../../core/work/work.js";
import { tally } from "../../play/outcome.js";
import { entryOf, titleOfEntry } from "../../play/supply.js";
import { addressesOf } from "../../ui/addresses.js";
import { button } from "../../ui/controls.js";
import { output } from "../../ui/output.js";

const SECOND_MS = 1000;

/** @type {(state: State) => boolean} A puzzle of the library is timed wherever it is played, in a set too. */
const isTimed = (state) => isPlaying(state) && idOf(state.doc) in state.work.entries;

/** @type {(page: Page, signal: AbortSignal) => void} Counts the seconds while an unsolved puzzle is visible. */
export function watchClock(page, signal) {
  const secondsOf = () => (isTimed(page.state) ? page.state.work.seconds[idOf(page.state.doc)] : 0);
  /** @type {number | undefined} The seconds at the last tick. If they have changed since, another window is counting them. */
  let seen;
  const clock = setInterval(() => {
    const inSight = page.awake && !document.hidden && !page.state.moment.dialog;
    if (inSight && isTimed(page.state) && (secondsOf() ?? seen) === seen)
      page.act(tally, "seconds");
    seen = secondsOf();
  }, SECOND_MS);
  signal.addEventListener("abort", () => clearInterval(clock));
}

/** @type {(state: State) => string} How the challenge was first solved, as in "in 1:05, with no hints". */
export function effortOf({ work, doc }) {
  const { seconds, hints } = resultOf(work, doc) ?? {};
  if (seconds === undefined) return hints ? "with hints" : "with no hints";
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return `in ${time}, with ${hints ? counted(hints, "hint") : "no hints"}`;
}

/** @type {Dialog} */
export function resultDialog(page) {
  const { doc, place } = page.state;
  const entry = entryOf(page.state);
  if (!entry) return undefined;
  const { site } = addressesOf(page);
  const lines = [`Mazeways: ${titleOfEntry(entry)}`, `Solved ${effortOf(page.state)}.`];
  if (site) lines.push(`${site}#${fragmentOf({ doc, place })}`);
  const text = lines.join("\n");
  // Cancelling the system's share sheet counts as an error. It is ignored, as the text can still be
  // copied.
  const send = () => navigator.share({ text }).catch(() => {});
  return {
    title: "Share your result",
    body: html`${output("the result", text)}
      <div class="saving row">
        ${"share" in navigator ? button("Send", send, { look: "primary" }) : undefined}
        ${site && html`<span class="aside">The link opens this puzzle unsolved.</span>`}
      </div>`,
  };
}
