// Sheets to print, such as worksheets and booklets. Each is a document of its own, which has nothing
// of the playground's styles or of a host page's.

import sharedStyles from "inline:ui/sheets.css";
import { render } from "lit-html";
import { nameAfter, saveFile } from "./files.js";

/** A phone shrinks a sheet of this width to fit its screen. */
const SHEET_PX = 720;

/** @type {(markup: Markup) => string} Renders markup to text. It uses a separate document, so no picture is loaded. */
export function htmlOf(markup) {
  const creationScope = document.implementation.createHTMLDocument();
  render(markup, creationScope.body, { creationScope });
  // These are lit-html's markers. A user's text cannot hold one, as its `<` is escaped.
  return creationScope.body.innerHTML.replace(/<!--.*?-->/g, "");
}

/**
 * Shows the sheets in a tab of their own, or saves them where tabs are blocked. Their address is
 * never revoked, so that the tab can be reloaded.
 * @type {(title: string, styles: string, body: Markup) => void}
 */
export function showSheets(title, styles, body) {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=${SHEET_PX}"><title>${htmlOf(title)}</title><style>${sharedStyles}${styles}</style>
<button onclick="print()">Print</button>${htmlOf(body)}</html>`;
  const file = new Blob([page], { type: "text/html" });
  if (!open(URL.createObjectURL(file))) saveFile(file, `${nameAfter(title, "sheets")}.html`);
}
