// Puts the playground into one HTML file, for dist/mazeways.html and for "Download this puzzle".

import { withBrowserAdvice } from "../../core/browsers.js";

export const SCRIPT_TAG = '<script src="maze-ways.js" defer></script>';

/**
 * The site's page with its script inside it.
 * @param {string} page
 * @param {string} script From esbuild, which escapes closing script tags.
 */
export function withScriptInside(page, script) {
  if (!page.includes(SCRIPT_TAG)) throw new Error(`index.html must hold ${SCRIPT_TAG}`);
  // After `<!--` in a script, a browser could overlook the real closing tag.
  const safe = script.replace(/<(?=!--)/g, "\\x3C");
  // An inline script cannot be deferred, so it goes last.
  return withBrowserAdvice(page)
    .replace(SCRIPT_TAG, "")
    .replace("</body>", () => `<script>${safe}</script></body>`);
}
