// A player's progress, kept under the link of what is played. The browser keeps that of a set, which
// may take days. The tab keeps that of one challenge in an embed, which has no address of its own.

/** @import { Visit } from "../core/link.js" */
/** @import { Hosted } from "./page.js" */
/** @import { Shelf } from "./storage.js" */
import { fragmentOf, restore, save } from "../core/link.js";
import { whenChanged } from "../core/memo.js";
import { isFramed, isStandalone } from "./page.js";
import { keep, recall } from "./storage.js";

/** @type {(page: Hosted, visit: Visit) => Shelf | undefined} */
function shelfFor(page, { doc }) {
  if (doc.set) return "localStorage";
  return doc.challenge && (!isStandalone(page) || isFramed(page)) ? "sessionStorage" : undefined;
}

/** @type {(visit: Visit) => string} */
const keyOf = ({ doc, place }) => `progress.${fragmentOf({ doc, place })}`;

/** @type {(page: Hosted, visit: Visit) => Visit} */
export function withProgress(page, visit) {
  const shelf = shelfFor(page, visit);
  const saved = shelf && recall(shelf, keyOf(visit));
  if (!saved) return visit;
  const { doc, place } = restore(saved);
  return {
    ...visit,
    doc: doc.set ? doc : { ...visit.doc, attempt: doc.attempt },
    place: { ...visit.place, hints: place.hints, seconds: place.seconds },
  };
}

/** @type {(page: Page) => () => void} */
export function keepProgress(page) {
  /** @type {(attempt: unknown, set: unknown) => void} */
  const follow = whenChanged(() => {
    const shelf = shelfFor(page, page.state);
    if (shelf) keep(shelf, keyOf(page.state), save(page.state));
  });
  return () => follow(page.state.doc.attempt, page.state.doc.set);
}
