// An embed has no address of its own, so the tab keeps a player's progress under the challenge's link.

/** @import { Visit } from "../core/link.js" */
import { fragmentOf, restore, save } from "../core/link.js";
import { whenChanged } from "../core/memo.js";
import { keep, recall } from "../ui/storage.js";

/** @type {(visit: Visit) => string} */
const keyOf = ({ doc, place }) => `progress.${fragmentOf({ doc, place })}`;

/** @type {(visit: Visit) => Visit} */
export function withProgress(visit) {
  const saved = visit.doc.challenge && recall("sessionStorage", keyOf(visit));
  return saved ? { ...visit, doc: { ...visit.doc, attempt: restore(saved).doc.attempt } } : visit;
}

/** @type {(page: Page) => () => void} */
export function keepProgress(page) {
  /** @type {(attempt: unknown) => void} */
  const follow = whenChanged(() => {
    if (page.state.doc.challenge) keep("sessionStorage", keyOf(page.state), save(page.state));
  });
  return () => follow(page.state.doc.attempt);
}
