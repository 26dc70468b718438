// The link, its QR code, the embed snippets and the download.

/*! Includes lean-qr, (c) David Evans, MIT licence. */
/** @import { Embed } from "../../../build/solver/solver.js" */
/** @import { Visit } from "../../core/link.js" */
/** @import { Dialog } from "../../ui/page.js" */
import { generate } from "lean-qr/nano";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import site from "../../../index.html";
import { setDraft } from "../../core/actions.js";
import { fragmentOf } from "../../core/link.js";
import { grouped } from "../../core/numbers.js";
import { titleOf } from "../../core/state.js";
import { addressesOf } from "../../ui/addresses.js";
import { captionRows } from "../../ui/caption.js";
import { button, fold } from "../../ui/controls.js";
import { nameAfter, saveFile } from "../../ui/files.js";
import { output, refusal } from "../../ui/results.js";
import { inSight } from "../../ui/reveal.js";
import { embedOptions } from "./embed.js";
import { withScriptInside } from "./one-file.js";

/** @typedef {{ qr?: boolean, embedding?: boolean, embed?: Embed }} Draft */

/** As much as a Discord message holds. */
const MAX_SAFE_LENGTH = 2000;

/** @type {(visit: Visit) => { fragment?: string, trouble?: string }} */
function linkOf(visit) {
  try {
    return { fragment: fragmentOf(visit) };
  } catch (error) {
    return { trouble: /** @type {Error} */ (error).message };
  }
}

/** @type {(url: string, visit: Visit) => string} */
const warningsFor = (url, { doc }) =>
  [
    url.length > MAX_SAFE_LENGTH &&
      `This link has ${grouped(url.length)} characters, and some chat and mail programs cut one of over ${grouped(MAX_SAFE_LENGTH)}. Downloading the puzzle is safer.`,
    url.startsWith("file:") &&
      "This link is to a file on this computer. To pass the puzzle on, download it.",
    doc.drafting && "This Sculpt is not set yet, so the link is to the plain maze.",
  ]
    .filter(Boolean)
    .join(" ");

/** @type {(url: string) => Markup} */
function qrCode(url) {
  const canvas = document.createElement("canvas");
  try {
    generate(url).toCanvas(canvas, { off: [255, 255, 255] });
  } catch {
    // It throws when the largest code cannot hold the text.
    return html`<p class="message">This link is too long for a QR code.</p>`;
  }
  return html`<div class="qr-code" role="img" aria-label="The link as a QR code">${canvas}</div>`;
}

/**
 * Saves the whole playground as one file that opens on this maze. The running script supplies its
 * own text, because a file or a sandboxed frame may fetch nothing.
 * @param {Visit} visit
 */
function download(visit) {
  const opening = site.replace("<maze-ways ", `<maze-ways link="${fragmentOf(visit)}" `);
  const file = new Blob([withScriptInside(opening, `(${wholeScript})()`)], { type: "text/html" });
  saveFile(file, `${nameAfter(titleOf(visit.doc), "mazeways")}.html`);
}

/** @typedef {(page: Page) => Markup} Part What another feature adds to the dialog. */

/** @type {(moreRows: Part, below: Part[]) => Dialog<Draft>} */
export const shareDialog = (moreRows, below) => (page, draft) => {
  const { doc, place } = page.state;
  const { fragment, trouble } = linkOf({ doc, place });
  const title = doc.set ? "Share this set" : "Share this maze";
  if (trouble) return { title, body: refusal(trouble) };
  const url = `${addressesOf(page).site}#${fragment}`;
  // Choices that are folded away do not count.
  const embed = (draft.embedding && draft.embed) || page.state.embed;
  const [visit, warnings] = [{ doc, place, embed }, warningsFor(url, { doc, place })];
  const limited = Object.keys(embed).length > 0 ? ", with the embed’s limits" : "";
  // A sandbox refuses a download without a word.
  const framed =
    parent !== window ? " If this page blocks it, open the link in a tab of its own." : "";
  return {
    title,
    wide: draft.embedding,
    body: html`<div class="form">${doc.set ? nothing : [captionRows(page), moreRows(page)]}</div>
      ${output("the link", url)}
      ${warnings ? html`<p class="message refusal" role="status">${warnings}</p>` : nothing}
      ${fold(
        "QR code",
        draft.qr,
        (qr) => page.act(setDraft, { qr, embedding: false }),
        () => inSight(guard([url], () => qrCode(url))),
      )}
      ${fold(
        "Embed in a page",
        draft.embedding,
        (embedding) => page.act(setDraft, { embedding, qr: false }),
        () => embedOptions(page, visit),
      )}
      <div class="saving row">
        ${button(`Download this ${doc.set ? "set" : "puzzle"}`, () => download(visit))}
        <span class="aside">One file that works offline${limited}.${framed}</span>
      </div>
      ${below.map((part) => part(page))}`,
  };
};
