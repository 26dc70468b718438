// The two notices that lie over the playground: that the site is still fetching most of its features,
// and that the browser refused to store the user's work.

import { html, nothing } from "lit-html";
import { setSettings } from "../core/actions.js";
import { settingsOf } from "../core/state.js";
import { button, iconButton } from "./controls.js";

/** @typedef {{ status: "unasked" | "loading" | "slow" | "failed" | "loaded", fetch: () => unknown }} Loading */

const WORDS = {
  unasked: "Loading…",
  loading: "Loading…",
  slow: "The rest of Mazeways is taking long to load.",
  failed: "The rest of Mazeways could not be loaded. Check your connection, or reload the page.",
};

/**
 * An ordinary load is mentioned only while the user is waiting for it.
 * @type {(loading: Loading, isAwaited: boolean) => Markup}
 */
export function loadingNotice(loading, isAwaited) {
  const { status } = loading;
  const isTroubled = status === "slow" || status === "failed";
  if (status === "loaded" || !(isAwaited || isTroubled)) return nothing;
  return html`<div class="loading row">
    <p role="status">${WORDS[status]}</p>
    ${isTroubled ? button("Try again", () => loading.fetch()) : html`<progress aria-label="Loading"></progress>`}
  </div>`;
}

/** @type {(page: Page) => Markup} Once dismissed, it stays hidden until another maze is opened. */
export function unsavedNotice(page) {
  const { dismissed } = settingsOf(page.state, "unsaved", { dismissed: false });
  if (!page.state.unsaved || dismissed) return nothing;
  return html`<div class="unsaved"><div class="row">
    <p role="alert">Your latest work cannot be saved, because this browser’s storage is full or blocked. It lasts until you close or reload this page.</p>
    ${iconButton("close", "Dismiss", () => page.act(setSettings, "unsaved", { dismissed: true }))}
  </div></div>`;
}
