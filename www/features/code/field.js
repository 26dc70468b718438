// The field in which code is typed: the editor, or a plain text area if the editor cannot be
// loaded.

/** @import { Shown } from "../../editor.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { memo } from "../../core/memo.js";
import { addressesOf } from "../../ui/addresses.js";
import { codeOf, setSolution } from "./solution.js";

/** @type {(page: Page, code: string) => void} */
function onInput(page, code) {
  if (code !== codeOf(page.state)) setSolution(page, { code });
}

/** @type {(page: Page) => (shown: Shown) => Markup} */
const plainField =
  (page) =>
  ({ code, example }) =>
    html`<textarea aria-label="Your code" placeholder=${example} wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
      .value=${live(code)} @input=${(/** @type {FieldEvent} */ { target }) => onInput(page, target.value)}></textarea>`;

/** @type {(page: Page) => Promise<(shown: Shown) => Markup>} */
async function loadEditor(page) {
  const { runner } = addressesOf(page);
  if (!runner) return plainField(page);
  /** @type {typeof import("../../editor.js")} */
  const { createEditor } = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ `${runner}editor.js`
  );
  return createEditor(/** @type {ShadowRoot} */ (page.host.shadowRoot), (code) =>
    onInput(page, code),
  );
}

const fieldOf = memo((/** @type {Page} */ page) => {
  /** @type {{ draw?: (shown: Shown) => Markup }} */
  const field = {};
  loadEditor(page)
    .catch(() => plainField(page))
    .then((draw) => {
      field.draw = draw;
      page.refresh();
    });
  return field;
});

/** @type {(page: Page, shown: Shown) => Markup} */
export const codeField = (page, shown) =>
  html`<div class="code-field">${fieldOf(page).draw?.(shown) ?? html`<p class="aside">Loading the editor…</p>`}</div>`;
