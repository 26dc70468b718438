// Says that the site is still fetching most of its features, or that this has failed.

import { html, nothing } from "lit-html";
import { button } from "./controls.js";

/** @typedef {{ status: "unasked" | "loading" | "slow" | "failed" | "loaded", fetch: () => unknown }} Loading */

const WORDS = {
  unasked: "Loading…",
  loading: "Loading…",
  slow: "The rest of Mazeways is taking long to load.",
  failed: "The rest of Mazeways could not be loaded. Check your connection.",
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
