// Finds the other files of Mazeways: the site that opens links, the script, the manual and `runner/`.
//
// A playground may have none of them. The single file carries only itself, and in a bundled app
// nothing is known until the `site` attribute names a copy of dist/. What is missing has no address,
// so that a feature can say so instead of offering a link that does not work.

import { orNothing } from "../core/errors.js";
import { memo } from "../core/memo.js";
import { isStandalone } from "./page.js";

/**
 * @typedef {object} Addresses
 * @property {string} [site] The page that opens a link.
 * @property {string} [script] maze-ways.js.
 * @property {string} [manual]
 * @property {string} [runner] The folder with Python, the libraries and the editor for My code.
 */

/** How a page's owner supplies the missing files. */
export const SITE_ADVICE =
  "The owner of this page can serve a copy of Mazeways, and name it in the element’s `site` attribute.";

/** @type {(path: string, base?: string) => string | undefined} Only an address that another tab could open. */
function resolve(path, base) {
  const url = orNothing(() => new URL(path, base));
  return url && ["https:", "http:", "file:"].includes(url.protocol) ? url.href : undefined;
}

/** @type {(url: string | undefined) => string | undefined} Without the query and the fragment. */
const pageOf = (url) => url?.replace(/[?#].*/s, "");

/**
 * The address of maze-ways.js, if this code came from a copy of dist/. The site's modules are in
 * dist/site/, and are the only build with an `import.meta.url`. In a bundled app the current script
 * is the app's own, so it counts only inside `wholeScript`.
 */
const ownScript =
  typeof wholeScript === "function"
    ? resolve(/** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "")
    : resolve("../maze-ways.js", import.meta.url);

/** @type {(url: string, signal?: AbortSignal) => Promise<Response>} Fetches a script or data file of dist/. */
export async function fetchDistFile(url, signal) {
  const response = await fetch(url, { signal });
  // The server of a single-page app answers with that page for a file that it lacks.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`the server does not have ${url}`);
  return response;
}

/**
 * The site is expected beside the script. But the script may have been copied alone, next to someone
 * else's index.html, so that page is read where the browser allows it.
 * @type {(page: Page) => { site?: string }}
 */
const siteBesideScript = memo((page) => {
  const site = resolve("index.html", ownScript);
  const found = { site: site === pageOf(location.href) ? undefined : site };
  if (found.site?.startsWith(`${origin}/`))
    fetch(found.site)
      .then((response) => response.text())
      .then((text) => {
        if (!/<maze-ways[^>]* standalone/.test(text)) found.site = undefined;
        page.refresh();
      })
      // An unreachable page may still be the site.
      .catch(() => {});
  return found;
});

/** @type {(page: Page) => string | undefined} */
function siteOf(page) {
  const named = page.host.getAttribute("site");
  if (named !== null) return pageOf(resolve(named, document.baseURI));
  return isStandalone(page) ? pageOf(resolve(location.href)) : siteBesideScript(page).site;
}

/** @type {(page: Page) => Addresses} */
export function addressesOf(page) {
  const site = siteOf(page);
  const script =
    ownScript ?? (page.host.hasAttribute("site") ? resolve("maze-ways.js", site) : undefined);
  return {
    site,
    script,
    manual: script && resolve("help.html", site),
    runner: resolve("runner/", script),
  };
}
