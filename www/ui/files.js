// Files that the user opens or saves.

import { html } from "lit-html";

/**
 * This is far more than any reader accepts, even in UTF-16. It only avoids loading a video chosen
 * by mistake.
 */
const MAX_FILE_BYTES = 128e6;
const MAX_NAME_LENGTH = 60;
const SAVING_MS = 60_000;

/** @type {(file: File, onText: (text: string) => void, onTrouble: (trouble: string) => void) => void} */
export function readFile(file, onText, onTrouble) {
  if (file.size > MAX_FILE_BYTES) return onTrouble(`The file ${file.name} is far too large.`);
  const reader = new FileReader();
  reader.onload = () => onText(String(reader.result));
  reader.onerror = () => onTrouble(`The file ${file.name} could not be read.`);
  reader.readAsText(file);
}

/** @type {(onPick: (file: File) => void, what?: string) => Markup} */
export function fileButton(onPick, what = "") {
  /** @param {FieldEvent} event */
  function onChange({ target }) {
    if (target.files?.[0]) onPick(target.files[0]);
    target.value = "";
  }
  return html`<label class="pill">Open a file…<input type="file" class="unseen" aria-label="Open a file${what && `: ${what}`}…" @change=${onChange}></label>`;
}

/** @type {(title: string | undefined, usual: string) => string} Makes a file name, without an extension, from a title. */
export const nameAfter = (title, usual) =>
  title
    ?.slice(0, MAX_NAME_LENGTH)
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-") ?? usual;

/** @type {(file: Blob, name: string) => void} */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** @type {(csv: string, name: string) => void} */
export const saveCsv = (csv, name) =>
  saveFile(new Blob([csv], { type: "text/csv" }), `${name}.csv`);

/** @param {string} text Replaces control characters, most of which XML cannot hold. */
export const forXml = (text) => text.replace(/(?!\n)[\p{Cc}\ufffe\uffff]/gu, " ");
