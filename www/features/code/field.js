// A field in which code is typed: the editor, or a plain text area if the editor cannot be loaded.

/** @import { Shown } from "../../editor.js" */
/** @import { Language } from "../../sandbox/worker.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { memo } from "../../core/memo.js";
import { addressesOf } from "../../ui/addresses.js";
import { menuRow } from "../../ui/controls.js";
import { LANGUAGES } from "../../ui/languages.js";

/** @typedef {(shown: Shown) => Markup} Draw */

/** @type {(label: string, onInput: (code: string) => void) => Draw} */
const plainField =
  (label, onInput) =>
  ({ code, example }) =>
    html`<textarea aria-label=${label} placeholder=${example} wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
      .value=${live(code)} @input=${(/** @type {FieldEvent} */ { target }) => onInput(target.value)}></textarea>`;

/** @type {(page: Page, label: string, onInput: (code: string) => void) => Promise<Draw>} */
async function loadEditor(page, label, onInput) {
  const { runner } = addressesOf(page);
  if (!runner) return plainField(label, onInput);
  /** @type {typeof import("../../editor.js")} */
  const { createEditor } = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ `${runner}editor.js`
  );
  return createEditor(/** @type {ShadowRoot} */ (page.host.shadowRoot), label, onInput);
}

/** @type {(label: string, onInput: (page: Page, code: string) => void) => (page: Page, shown: Shown) => Markup} Makes one field, of which each playground has its own editor. */
export function createField(label, onInput) {
  const fieldOf = memo((/** @type {Page} */ page) => {
    /** @type {{ draw?: Draw }} */
    const field = {};
    /** @param {string} code */
    const take = (code) => onInput(page, code);
    loadEditor(page, label, take)
      .catch(() => plainField(label, take))
      .then((draw) => {
        field.draw = draw;
        page.refresh();
      });
    return field;
  });
  return (page, shown) =>
    html`<div class="code-field">${fieldOf(page).draw?.(shown) ?? html`<p class="aside">Loading the editor…</p>`}</div>`;
}

/** @type {Choice<Language | "other" | undefined>[]} A disabled choice is listed only while it is the current one. */
const CHOICES = [[undefined, "Choose one", true], ...LANGUAGES, ["other", "another", true]];

/** @type {(name: string, language: Language | "other" | undefined, onChoose: (language: Language) => void) => Markup} */
export function languageMenu(name, language, onChoose) {
  const choices = CHOICES.filter(([each, , isBarred]) => !isBarred || each === language);
  return menuRow(name, choices, language, (it) => it && it !== "other" && onChoose(it));
}
