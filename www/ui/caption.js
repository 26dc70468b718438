import { setCaption } from "../core/actions.js";
import { formRow, textInput } from "./controls.js";

/** @type {(page: Page, key: "title" | "note", caption: string) => Markup} */
function captionRow(page, key, caption) {
  /** @param {string} text */
  const onType = (text) => page.act(setCaption, { [key]: text || undefined });
  const options = { placeholder: "optional" };
  return formRow(caption, textInput(caption, page.state.doc[key], onType, options));
}

/** @type {(page: Page) => Markup} The fields for the maze's title and note. */
export const captionRows = (page) => [
  captionRow(page, "title", "Title"),
  captionRow(page, "note", "Note"),
];
