// The warning that the browser refused to store the user's work.

import { html, nothing } from "lit-html";
import { setSettings } from "../core/actions.js";
import { settingsOf } from "../core/state.js";
import { iconButton } from "./controls.js";

/** @type {(page: Page) => Markup} Once dismissed, it stays hidden until another maze is opened. */
export function unsavedNotice(page) {
  const { dismissed } = settingsOf(page.state, "unsaved", { dismissed: false });
  if (!page.state.unsaved || dismissed) return nothing;
  return html`<div class="unsaved"><div class="row">
    <p role="alert">Your latest work cannot be saved, because this browser’s storage is full or blocked. It lasts until you close or reload this page.</p>
    ${iconButton("close", "Dismiss", () => page.act(setSettings, "unsaved", { dismissed: true }))}
  </div></div>`;
}
