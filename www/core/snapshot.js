// Saves and restores an entry of the tab's history. An entry is JSON with a link in it, and beside
// the link the parts of the document and the place that links leave out.

/** @import { Visit } from "./link.js" */
import { decodeLink } from "#small-solver";
import { fragmentOf, fullLink, visitOfLink } from "./link.js";
import { upgradedSnapshot } from "./work/migrate.js";

const VERSION = 1;

/** @type {(state: State) => string} */
export function save(state) {
  const { pausedJudge, source, borrowed, authored, drafting, attempt, replaces, set } = state.doc;
  const { unusedKeys, room, repeats } = state.doc;
  const { view, seed, algorithm, runs, panel, checking, map } = state.place;
  return JSON.stringify({
    version: VERSION,
    link: set ? fragmentOf(state) : fullLink(state.doc, state.place, state.embed),
    doc: {
      pausedJudge,
      source,
      borrowed,
      authored,
      drafting,
      attempt,
      replaces,
      unusedKeys,
      room,
      repeats,
    },
    place: { view, seed, algorithm, runs, panel, checking, map },
    unasked: state.moment.unasked,
    embedId: state.embedId,
    at: set?.at,
    outside: state.outside && save({ ...state, ...state.outside, outside: undefined }),
  });
}

/** @type {(saved: string) => Visit} */
export function restore(saved) {
  const read = JSON.parse(saved);
  const { link, doc, place, unasked, embedId, work, at, outside } = read.version
    ? read
    : upgradedSnapshot(read);
  const visit = visitOfLink(decodeLink(link));
  return {
    doc: { ...visit.doc, ...doc },
    place: { ...visit.place, algorithm: undefined, ...place },
    embed: visit.embed,
    outside: outside && restore(outside),
    ...{ unasked, embedId, work, at },
  };
}
