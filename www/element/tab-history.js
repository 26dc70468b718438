// Keeps the site's state in the browser tab's history, so that reload, Back and Forward work.
//
// Each history entry has the maze's link in its address, and `{ id, saved }` as its state, where `saved`
// is a snapshot that holds more than a link can. A reload may miss a change made to the entry at the
// last moment, so the latest entry is also copied to `sessionStorage`.

/** @import { Visit } from "../core/link.js" */
import { decodeLink } from "#small-solver";
import { areaOf } from "../core/board.js";
import { orNothing } from "../core/errors.js";
import { fragmentOf, visitOfLink } from "../core/link.js";
import { roomIn, sceneOfRoom } from "../core/opening.js";
import { restore, save } from "../core/snapshot.js";
import { caseOf, titleOf } from "../core/state.js";
import { isFramed } from "../ui/page.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE_MS = 400;
/** Saving more cells or cases than this causes a visible delay, so it waits until the edits pause. */
const LARGE = { cells: 100_000, cases: 500 };
const LONG_PAUSE_MS = 1500;
/** Firefox refuses a longer address. */
const MAX_FRAGMENT_LENGTH = 1_000_000;

const siteTitle = document.title;
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {(key: string) => string | undefined} A sandboxed frame has no storage, and throws when asked. */
const readCopy = (key) => orNothing(() => sessionStorage.getItem(`mazeways.${key}`)) ?? undefined;

/** @type {(key: string, text: string) => void} */
function writeCopy(key, text) {
  try {
    // If the new copy does not fit, an old copy must not hide the history's newer entry.
    sessionStorage.removeItem(`mazeways.${key}`);
    sessionStorage.setItem(`mazeways.${key}`, text);
  } catch {
    // The history still has the state.
  }
}

/** Chrome drops the ID of an entry that changes while it reloads. Call this once, on loading. */
export function recoverEntry() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const id = navigation?.type === "reload" && parent === window && readCopy("current");
  if (id && !history.state) history.replaceState({ id }, "");
}

/** @returns {string | undefined} The snapshot of the current entry, from the copy if there is one. */
function currentSnapshot() {
  const last = JSON.parse(readCopy("entry") ?? "{}");
  return last.id === history.state?.id ? last.saved : history.state?.saved;
}

/** Whether the current entry holds a maze, as a link or as a snapshot. */
export const hasEntry = () => Boolean(location.hash || currentSnapshot());

/** @returns {Visit | undefined} What the current entry holds. Throws if its link is cut or altered. */
export function readEntry() {
  const saved = currentSnapshot();
  if (saved) return restore(saved);
  const room = roomIn(location.hash);
  if (room) return sceneOfRoom(room);
  return location.hash ? visitOfLink(decodeLink(location.hash)) : undefined;
}

/** @type {(id: string, state: State) => void} Throws if the state is too large for the history. */
function writeEntry(id, state) {
  const entry = { id, saved: save(state) };
  writeCopy("entry", JSON.stringify(entry));
  // After Back or Forward, the history moves to the other entry before `popstate` says so.
  if (history.state?.id !== id) return;
  const fragment = state.doc.room ?? fragmentOf(state);
  const hash = fragment.length > MAX_FRAGMENT_LENGTH ? "" : `#${fragment}`;
  history.replaceState(entry, "", location.href.replace(/#.*/s, "") + hash);
}

/**
 * An edit rewrites the current entry. Opening another maze adds an entry, so that Back returns.
 * @param {Page} page
 * @param {() => void} onNavigate Opens what the user has gone to.
 * @param {AbortSignal} signal
 * @returns {() => void} A function to call whenever the state has changed.
 */
export function syncHistory(page, onNavigate, signal) {
  let id = "";
  let latest = page.state;
  let isDirty = false;
  let writeFailed = false;
  let timer = 0;

  /** @param {string} entryId */
  function enter(entryId) {
    id = entryId;
    if (!isFramed(page)) writeCopy("current", id);
    clearTimeout(timer);
    timer = 0;
  }

  function adoptCurrentEntry() {
    enter(history.state?.id ?? newId());
    history.replaceState({ ...history.state, id }, "");
    latest = page.state;
    // The copy may be newer than the entry itself.
    isDirty = currentSnapshot() !== history.state.saved;
    write();
  }

  /** Writes the latest state now, and holds back the next write for a moment. */
  function write() {
    clearTimeout(timer);
    timer = 0;
    if (!isDirty || signal.aborted) return;
    isDirty = false;
    timer = window.setTimeout(write, PAUSE_MS);
    try {
      writeEntry(id, latest);
      writeFailed = false;
    } catch {
      // `beforeunload` then has the browser ask before the user leaves.
      writeFailed = true;
    }
  }

  function onHistoryMove() {
    if (history.state?.id === id) return;
    write();
    onNavigate();
    adoptCurrentEntry();
  }
  adoptCurrentEntry();
  for (const type of ["popstate", "hashchange"]) addEventListener(type, onHistoryMove, { signal });
  for (const type of ["pagehide", "blur"]) addEventListener(type, write, { signal });
  document.addEventListener("visibilitychange", write, { signal });
  addEventListener("beforeunload", (event) => writeFailed && event.preventDefault(), { signal });

  return () => {
    const { state } = page;
    const name = titleOf(state.doc);
    const title = name ? `${name} · Mazeways` : siteTitle;
    if (document.title !== title) document.title = title;
    if (state.moment.stroking || (state.doc === latest.doc && state.place === latest.place)) return;
    const inSameSet = state.doc.set && state.doc.set.tasks === latest.doc.set?.tasks;
    // A frame's entries would get in the way of Back on the page around it.
    if (state.opened !== latest.opened && !inSameSet && !isFramed(page)) {
      write();
      enter(newId());
      history.pushState({ id }, "");
    }
    [latest, isDirty] = [state, true];
    if (state.doc.cases.length > LARGE.cases || areaOf(caseOf(state)) > LARGE.cells) {
      clearTimeout(timer);
      timer = window.setTimeout(write, LONG_PAUSE_MS);
    } else if (!timer) write();
  };
}
