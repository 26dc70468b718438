// The part of pasting that loads with the first screen. It opens the Paste dialog, and listens for
// text and files that are pasted or dropped on the playground.

/** @import { PasteDraft } from "./paste.js" */
import { openDialog } from "../../core/actions.js";
import { exerciseOf, mayOpen } from "../../core/state.js";
import { inputRootOf, isTyping } from "../../ui/page.js";

/** @type {(page: Page, draft?: PasteDraft) => void} */
export const openPaste = (page, draft) =>
  page.act(openDialog, "paste", { judge: page.state.doc.judge, ...draft });

/** @type {(page: Page, take: (pasted: string | File) => void, signal: AbortSignal) => void} */
export function watchPastes(page, take, signal) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function takeTransfer(event, data) {
    // Another playground may have taken it already, and an embed may forbid opening other mazes.
    if (event.defaultPrevented || !page.awake || !mayOpen(page.state)) return;
    // A student who pastes beside the editor does not mean to leave the exercise.
    if (exerciseOf(page.state.doc) && !page.state.moment.dialog) return;
    // Cells copied from a spreadsheet come with a picture of themselves, so their text goes first. But a
    // copied file or picture may come with its name or address, which is wanted only in a field.
    const [text, file] = [data?.getData("text/plain"), data?.files[0]];
    const wantsText = text && (/[\n\t]/.test(text) || isTyping(event));
    if (file && (!wantsText || event.type === "drop")) take(file);
    else if (text && !isTyping(event)) take(text);
    else return;
    event.preventDefault();
  }
  const root = inputRootOf(page);
  root.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  root.addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer), { signal });
  /** @param {ClipboardEvent} event */
  const onPaste = (event) =>
    (root !== page.host || root.matches(":focus-within")) &&
    takeTransfer(event, event.clipboardData);
  document.addEventListener("paste", onPaste, { signal });
}
