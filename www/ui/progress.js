// A player's progress, kept under the link of what is played. The browser keeps that of a set and of
// the library's puzzles, which may take days. The tab keeps that of any other challenge in an embed,
// which has no address of its own.

/** @import { SavedSet, Visit } from "../core/link.js" */
/** @import { Attempt, ChallengeSet, Doc } from "../core/state.js" */
/** @import { Entry } from "../core/supply.js" */
/** @import { Hosted } from "./page.js" */
/** @import { Shelf } from "./storage.js" */
import { traceOf } from "../core/attempt.js";
import { fragmentOf, restore, restoreSet, save, saveAttempt } from "../core/link.js";
import { whenChanged } from "../core/memo.js";
import { attemptsOf, earlierAttempts } from "../core/set.js";
import { entryOf, openEntry } from "../core/supply.js";
import { isFramed, isStandalone } from "./page.js";
import { keep, recall } from "./storage.js";

/** @type {(page: Hosted, doc: Doc) => Shelf | undefined} For one challenge. */
function shelfFor(page, doc) {
  if (entryOf(doc)) return "localStorage";
  return doc.challenge && (!isStandalone(page) || isFramed(page)) ? "sessionStorage" : undefined;
}

/** @type {(visit: Visit) => string} */
const keyOf = ({ doc, place }) => `progress.${fragmentOf({ doc, place })}`;

/** @type {(visit: Visit) => SavedSet | null} */
const keptOfSet = (visit) => JSON.parse(recall("localStorage", keyOf(visit)) ?? "null");

/** @type {(page: Hosted, visit: Visit) => Visit} */
export function withProgress(page, visit) {
  const { set } = visit.doc;
  if (set) {
    const kept = keptOfSet(visit);
    return kept ? { ...visit, doc: restoreSet(set, kept).doc } : visit;
  }
  const shelf = shelfFor(page, visit.doc);
  const saved = shelf && recall(shelf, keyOf(visit));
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
  /** @type {(doc: Doc, hints?: number, seconds?: number) => void} */
  const follow = whenChanged((doc) => {
    const [{ state }, shelf] = [page, shelfFor(page, doc)];
    if (doc.set) keepSet(state, doc.set, earlierAttempts(last, doc.set));
    // A puzzle that is solved can be played afresh.
    else if (shelf)
      keep(shelf, keyOf(state), entryOf(doc) && traceOf(state)?.solved ? "" : save(state));
    last = doc;
  });
  return () => follow(page.state.doc, page.state.place.hints, page.state.place.seconds);
}

/** @type {(page: Page, entry: Entry) => Promise<void>} Opens one of the library's puzzles as it was left. */
export const resumeEntry = (page, entry) =>
  openEntry(page, entry, (scene) => withProgress(page, scene));
