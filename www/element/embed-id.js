// Gives each embedded playground a stable ID, under which the code typed into My code is stored.

/** @import { Scene } from "../core/state.js" */
import { fragmentOf } from "../core/link.js";
import { caseOf, sceneOf } from "../core/state.js";
import { isFramed, isStandalone } from "../ui/page.js";

/** @type {WeakMap<Element, string>} The link that each element opened with. */
const links = new WeakMap();

/**
 * An element is identified by its page, by the maze and judge that it opens with, and by its position
 * among the elements that open alike. An iframe cannot see the page around it, so it uses its position
 * among that page's frames.
 * @type {(page: Page, opening: Scene) => string} The site's own ID is empty.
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
