// The form fields for a maze's title and note.

/** @import { Doc } from "../core/state.js" */
import { setCaption } from "../core/actions.js";
import { formRow, textInput } from "./controls.js";

/** @type {(page: Page, shown?: Pick<Doc, "title" | "note">) => Markup} */
export function captionRows(page, { title, note } = page.state.doc) {
  /** @type {(key: "title" | "note", name: string, value?: string) => Markup} */
  function row(key, name, value) {
    /** @param {string} text */
    const onType = (text) => page.act(setCaption, { title, note, [key]: text || undefined });
    return formRow(name, textInput(name, value, onType, { placeholder: "optional" }));
  }
  return [row("title", "Title", title), row("note", "Note", note)];
}
