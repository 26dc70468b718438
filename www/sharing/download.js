/** @import { State } from "../state/state.js" */
import page from "../../index.html";
import { saveFile } from "../dom.js";
import { fragmentOf } from "./link.js";
import { withScriptInside } from "./one-file.js";

const MAX_NAME_LENGTH = 60;

/**
 * Saves the whole playground as one file that opens on this state. The running script supplies its
 * own text, because a file or a sandboxed frame may fetch nothing.
 * @param {State} state
 */
export function download(state) {
  const opening = page.replace("<maze-ways ", `<maze-ways link="${fragmentOf(state)}" `);
  const file = new Blob([withScriptInside(opening, `(${wholeScript})()`)], { type: "text/html" });
  const words = state.title?.slice(0, MAX_NAME_LENGTH).match(/[\p{L}\p{M}\p{N}]+/gu);
  saveFile(file, `${words?.join("-") ?? "mazeways"}.html`);
}
