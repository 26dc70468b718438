// Tells a playground from the other embeds of its site, so that each keeps its own code.

/** @import { Scene } from "../core/state.js" */
import { fragmentOf } from "../core/link.js";
import { caseOf, sceneOf } from "../core/state.js";
import { isFramed, isStandalone } from "../ui/page.js";

/** @type {WeakMap<Element, string>} The link that each element opened with. */
const links = new WeakMap();

/**
 * An element is known by its page, by the maze and the judge that it opens with, and by its place among
 * those that are alike. A frame cannot see the page around it, only its place among that page's frames.
 * @type {(page: Page, opening: Scene) => string} It is empty for the site itself.
 */
export function embedIdOf(page, opening) {
  if (isStandalone(page) && !isFramed(page)) return "";
  const link = fragmentOf(sceneOf({ cases: [caseOf(opening)], judge: opening.doc.judge }));
  if (isFramed(page)) {
    const frames = Array.from({ length: parent.length }, (_, at) => parent[at]);
    return `${link}-${frames.indexOf(window)}`;
  }
  const alike = [...document.querySelectorAll("maze-ways")].filter((it) => links.get(it) === link);
  links.set(page.host, link);
  return `${link}-${alike.length}-${encodeURIComponent(location.pathname)}`;
}
