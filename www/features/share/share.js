// The Share dialog: the link, its QR code, the embed options and the download.

/*! Includes lean-qr, (c) David Evans, MIT licence. */
/** @import { Embed } from "../../../build/solver/solver.js" */
/** @import { Dialog } from "../../ui/page.js" */
/** @import { Download } from "./download.js" */
import { generate } from "lean-qr/nano";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { setDraft } from "../../core/actions.js";
import { fragmentOf } from "../../core/link.js";
import { grouped } from "../../core/numbers.js";
import { exerciseOf } from "../../core/state.js";
import { addressesOf, SITE_ADVICE } from "../../ui/addresses.js";
import { captionRows } from "../../ui/caption.js";
import { fold } from "../../ui/controls.js";
import { scrolledTo } from "../../ui/focus.js";
import { output, refusal } from "../../ui/output.js";
import { asSentence } from "../../ui/results.js";
import { downloadRow } from "./download.js";
import { embedOptions } from "./embed.js";

/** @typedef {{ qr?: boolean, embedding?: boolean, embed?: Embed, download?: Download }} Draft */
/** @typedef {(page: Page) => Markup} Section What another feature adds to the dialog. */

/** The most characters that a Discord message holds. */
const MAX_SAFE_LENGTH = 2000;

/** @type {(url: string) => Markup} */
function qrCode(url) {
  const canvas = document.createElement("canvas");
  try {
    generate(url).toCanvas(canvas, { off: [255, 255, 255] });
  } catch {
    // `generate` throws when the largest code cannot hold the text.
    return html`<p class="message">This link is too long for a QR code.</p>`;
  }
  return html`<div class="qr-code" role="img" aria-label="The link as a QR code">${canvas}</div>`;
}

/** @type {(page: Page, url: string, draft: Draft) => Markup} */
function linkSection(page, url, draft) {
  const isLocal = url.startsWith("file:");
  const warnings = [
    url.length > MAX_SAFE_LENGTH &&
      `This link has ${grouped(url.length)} characters, and some chat and mail programs cut a link of over ${grouped(MAX_SAFE_LENGTH)}. Downloading the puzzle is safer.`,
    isLocal && "This link is to a file on this computer. To pass the puzzle on, download it.",
    page.state.doc.drafting && "This Sculpt is not set yet, so the link is to the plain maze.",
    page.state.doc.unusedKeys &&
      "The link leaves out the keys and doors, since the question ignores them. To keep them, count walks.",
  ].filter(Boolean);
  const qrFold = fold(
    "QR code",
    draft.qr,
    (qr) => page.act(setDraft, { qr, embedding: false }),
    () => scrolledTo(guard([url], () => qrCode(url))),
  );
  return html`${output("the link", url)}
    ${warnings.length > 0 ? html`<p class="message refusal" role="status">${warnings.join(" ")}</p>` : nothing}
    ${isLocal ? nothing : qrFold}`;
}

/** @type {(fragment: string) => Markup} With no site to link to, Paste still takes a link's fragment. */
const codeSection = (fragment) =>
  html`<p class="message">There is no Mazeways site here for a link to open. Copy this code instead. It opens under <b>Paste</b> in any Mazeways.</p>
    ${output("the code", fragment)}
    <p class="message aside">${asSentence(SITE_ADVICE)}</p>`;

/** @type {(formRows: Section, below: Section[]) => Dialog<Draft>} */
export const shareDialog = (formRows, below) => (page, draft) => {
  const { doc, place } = page.state;
  const title = `Share this ${doc.set ? "set" : exerciseOf(doc) ? "exercise" : "maze"}`;
  let fragment;
  try {
    fragment = fragmentOf({ doc, place });
  } catch (error) {
    return { title, body: refusal(/** @type {Error} */ (error).message) };
  }
  const { site, script } = addressesOf(page);
  // The embed options apply to the download only while they are unfolded.
  const visit = { doc, place, embed: (draft.embedding && draft.embed) || page.state.embed };
  const embedFold = fold(
    "Embed in a page",
    draft.embedding,
    (embedding) => page.act(setDraft, { embedding, qr: false }),
    () => embedOptions(page, visit),
  );
  return {
    title,
    wide: draft.embedding,
    body: html`<div class="form">${doc.set ? nothing : [captionRows(page), formRows(page)]}</div>
      ${site ? linkSection(page, `${site}#${fragment}`, draft) : codeSection(fragment)}
      ${site || script ? embedFold : nothing}
      ${downloadRow(page, visit, draft.download)}
      ${below.map((section) => section(page))}`,
  };
};
