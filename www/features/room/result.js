// Lets the player share a puzzle, or a result in a few lines that give nothing away.

/** @import { Store } from "../../core/store.js" */
/** @import { Entry } from "../../core/work/work.js" */
/** @import { Dialog } from "../../ui/page.js" */
import { html } from "lit-html";
import { openDialog, setDraft } from "../../core/actions.js";
import { fragmentOf } from "../../core/link.js";
import { mayOpen } from "../../core/state.js";
import { idOf } from "../../core/work/work.js";
import { today } from "../../play/days.js";
import { effortOf } from "../../play/outcome.js";
import { askTask, daily, entryOf, titleOfEntry } from "../../play/supply.js";
import { addressesOf } from "../../ui/addresses.js";
import { button, fold } from "../../ui/controls.js";
import { output } from "../../ui/output.js";
import { addressOf, readAddress } from "./address.js";
import { shownEntry } from "./navigation.js";
import { streakOf } from "./record.js";

/** @type {(store: Store, entry: Entry) => string} The short address, unless it would now give a friend a different puzzle. */
function fragmentFor(store, entry) {
  const [{ doc, place }, address] = [store.state, addressOf(entry)];
  const named = entryOf(store.state) && readAddress(address).entry;
  const isSame = named && idOf({ ...doc, ...askTask(store, named) }) === idOf(doc);
  return isSame ? address : fragmentOf({ doc, place });
}

/** @type {(site?: string) => boolean} A file on this device is no use to a friend. */
const isOnTheWeb = (site) => Boolean(site?.startsWith("http"));

/** @type {(store: Store, entry: Entry, site?: string) => string[]} */
export function resultLines(store, entry, site) {
  const streak = entry.seed === daily(today()).seed ? streakOf(store.state.work, today()) : 0;
  return [
    `Mazeways: ${titleOfEntry(entry)}`,
    `Solved ${effortOf(store.state)}.${streak > 1 ? ` ${streak} days in a row.` : ""}`,
    ...(isOnTheWeb(site) ? [`${site}#${fragmentFor(store, entry)}`] : []),
  ];
}

/** @type {Dialog} */
export function resultDialog(page) {
  const entry = shownEntry(page.state);
  if (!entry) return undefined;
  const lines = resultLines(page, entry, addressesOf(page).site);
  const [text, [, , link]] = [lines.join("\n"), lines];
  // Cancelling the system's share sheet counts as an error. It is ignored, as the text can still be
  // copied.
  const send = () => navigator.share({ text }).catch(() => {});
  return {
    title: "Share your result",
    body: html`${output("the result", text)}
      <div class="saving row">
        ${"share" in navigator ? button("Send", send, { look: "primary" }) : undefined}
        ${link && html`<span class="aside">The link opens this puzzle unsolved.</span>`}
      </div>`,
  };
}

/** @type {Dialog<{ teaching?: boolean }>} Without a site that a friend could open, it gives codes for Paste. */
export function puzzleLinkDialog(page, { teaching }) {
  const [entry, { doc, place }] = [shownEntry(page.state), page.state];
  if (!entry) return undefined;
  const { site } = addressesOf(page);
  const [base, noun] = isOnTheWeb(site) ? [site, "link"] : ["", "code"];
  const forTeachers = () =>
    html`<p class="message">This longer ${noun} holds the puzzle itself, so it can be embedded, and later versions cannot change it.</p>
      ${output(`the full ${noun}`, `${base}#${fragmentOf({ doc, place })}`)}
      ${mayOpen(page.state) ? html`<div class="buttons">${button("Build a set", () => page.act(openDialog, "set"))}</div>` : undefined}`;
  return {
    title: "Share this puzzle",
    body: html`<p class="message">This ${noun} opens the puzzle unsolved.${base ? "" : " To use it, press Paste in Mazeways."}</p>
      ${output(`the ${noun}`, `${base}#${fragmentFor(page, entry)}`)}
      ${fold("For teachers", teaching, (teaching) => page.act(setDraft, { teaching }), forTeachers)}`,
  };
}
