// A player's progress, kept under the link of what is played. The browser keeps that of a set, which
// may take days. The tab keeps that of one challenge in an embed, which has no address of its own.

/** @import { SavedAttempt, Visit } from "../core/link.js" */
/** @import { Attempt, ChallengeSet, Doc } from "../core/state.js" */
/** @import { Hosted } from "./page.js" */
import { fragmentOf, restore, restoreAttempt, save, saveAttempt } from "../core/link.js";
import { attemptsOf, sceneOfSet } from "../core/set.js";
import { isFramed, isStandalone } from "./page.js";
import { keep, recall } from "./storage.js";

/** @type {(page: Hosted, doc: Doc) => boolean} */
const isEmbeddedChallenge = (page, doc) =>
  Boolean(doc.challenge) && (!isStandalone(page) || isFramed(page));

/** @type {(visit: Visit) => string} */
const keyOf = ({ doc, place }) => `progress.${fragmentOf({ doc, place })}`;

/** @type {(visit: Visit) => { at: number, attempts: SavedAttempt[] } | null} */
const keptOfSet = (visit) => JSON.parse(recall("localStorage", keyOf(visit)) ?? "null");

/** @type {(page: Hosted, visit: Visit) => Visit} */
export function withProgress(page, visit) {
  const { set } = visit.doc;
  if (set) {
    const kept = keptOfSet(visit);
    if (!kept) return visit;
    const { doc } = sceneOfSet({
      ...set,
      at: kept.at,
      attempts: kept.attempts.map(restoreAttempt),
    });
    return { ...visit, doc };
  }
  const saved = isEmbeddedChallenge(page, visit.doc) && recall("sessionStorage", keyOf(visit));
  if (!saved) return visit;
  const { doc, place } = restore(saved);
  return {
    ...visit,
    doc: { ...visit.doc, attempt: doc.attempt },
    place: { ...visit.place, hints: place.hints, seconds: place.seconds },
  };
}

/**
 * Only what has changed here is written, as another tab may be playing the same set.
 * @type {(state: State, set: ChallengeSet, before: (Attempt | undefined)[] | undefined) => void}
 */
function keepSet(state, set, before) {
  const kept = keptOfSet(state)?.attempts;
  const attempts = attemptsOf(state.doc, set).map((attempt, at) =>
    kept && (!before || attempt === before[at]) ? kept[at] : saveAttempt(attempt),
  );
  keep("localStorage", keyOf(state), JSON.stringify({ at: set.at, attempts }));
}

/** @type {(page: Page) => () => void} */
export function keepProgress(page) {
  /** @type {Doc | undefined} */
  let last;
  return () => {
    const [{ state }, { doc }, before] = [page, page.state, last];
    if (before && doc.attempt === before.attempt && doc.set === before.set) return;
    last = doc;
    if (doc.set) {
      const same =
        before?.set?.tasks === doc.set.tasks ? attemptsOf(before, before.set) : undefined;
      keepSet(state, doc.set, same);
    } else if (isEmbeddedChallenge(page, doc)) keep("sessionStorage", keyOf(state), save(state));
  };
}
