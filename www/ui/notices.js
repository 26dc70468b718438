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

/** @type {(loading: Loading) => boolean} */
const isTroubled = ({ status }) => status === "slow" || status === "failed";

/** @type {(loading: Loading, dismiss?: Markup) => Markup} */
export function loadingRow(loading, dismiss) {
  if (loading.status === "loaded") return nothing;
  return html`<div class="loading row">
    <p role="status">${WORDS[loading.status]}</p>
    ${isTroubled(loading) ? button("Try again", () => loading.fetch()) : html`<progress aria-label="Loading"></progress>`}
    ${dismiss}
  </div>`;
}

/**
 * An ordinary load is mentioned only while the user is waiting for it. So is a slow or failed one,
 * once its notice has been dismissed.
 * @type {(page: Page, loading: Loading, isAwaited: boolean) => Markup}
 */
export function loadingNotice(page, loading, isAwaited) {
  if (isAwaited) return loadingRow(loading);
  const { dismissed } = settingsOf(page.state, "loading", { dismissed: false });
  if (!isTroubled(loading) || dismissed) return nothing;
  return loadingRow(loading, dismissButton(page, "loading"));
}

/** @type {(page: Page, notice: string) => Markup} */
const dismissButton = (page, notice) =>
  iconButton("close", "Dismiss", () => page.act(setSettings, notice, { dismissed: true }));

/** @type {(page: Page) => Markup} Once dismissed, it stays hidden until another maze is opened. */
export function unsavedNotice(page) {
  const { dismissed } = settingsOf(page.state, "unsaved", { dismissed: false });
  if (!page.state.unsaved || dismissed) return nothing;
  return html`<div class="unsaved"><div class="row">
    <p role="alert">Your latest work cannot be saved, because this browser’s storage is full or blocked. It lasts until you close or reload this page.</p>
    ${dismissButton(page, "unsaved")}
  </div></div>`;
}
