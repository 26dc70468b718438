// The site keeps its state in the tab's history. Each entry has a link in its address, and the whole
// state beside it. A reload may not see a change made to the entry at the last moment, so the latest
// state is also kept in the tab's storage, under the entry's ID.

/** @import { Visit } from "../core/link.js" */
import { decodeLink } from "../../build/solver/solver.js";
import { areaOf } from "../core/board.js";
import { fragmentOf, visitOfLink } from "../core/link.js";
import { restore, save } from "../core/snapshot.js";
import { caseOf, titleOf } from "../core/state.js";
import { isFramed } from "../ui/page.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE_MS = 400;
/** Writing more cells or cases than this can be felt, so it waits until the edits pause. */
const QUICK = { cells: 100_000, cases: 500 };
const LONG_PAUSE_MS = 1500;
/** Firefox refuses a longer address. */
const MAX_LENGTH = 1_000_000;

const siteTitle = document.title;
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {(key: string) => string | undefined} A sandboxed frame has no storage, and throws when asked. */
function recall(key) {
  try {
    return sessionStorage.getItem(`mazeways.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(key: string, text: string) => void} */
function keep(key, text) {
  try {
    // This is only a copy. If the new one does not fit, an old one must not hide the history's own.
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
  const id = navigation?.type === "reload" && parent === window && recall("current");
  if (id && !history.state) history.replaceState({ id }, "");
}

/** @returns {string | undefined} */
function savedEntry() {
  const last = JSON.parse(recall("entry") ?? "{}");
  return last.id === history.state?.id ? last.saved : history.state?.saved;
}

export const hasAddress = () => Boolean(location.hash || savedEntry());

/** @returns {Visit | undefined} If the link is cut or altered, this throws and says so. */
export function readAddress() {
  const saved = savedEntry();
  if (saved) return restore(saved);
  return location.hash ? visitOfLink(decodeLink(location.hash)) : undefined;
}

/** @type {(id: string, state: State) => void} It throws if the state is too large to keep. */
function writeEntry(id, state) {
  const entry = { id, saved: save(state) };
  keep("entry", JSON.stringify(entry));
  // Another entry is there a moment before its event is.
  if (history.state?.id !== id) return;
  const fragment = fragmentOf(state);
  const hash = fragment.length > MAX_LENGTH ? "" : `#${fragment}`;
  history.replaceState(entry, "", location.href.replace(/#.*/s, "") + hash);
}

/**
 * An edit rewrites the present entry. Opening another maze adds one, so that Back returns.
 * @param {Page} page
 * @param {() => void} onNavigate Opens what the user has gone to.
 * @param {AbortSignal} signal
 * @returns {() => void} To call when the state has changed.
 */
export function keepAddress(page, onNavigate, signal) {
  let id = "";
  let latest = page.state;
  let unwritten = false;
  let unkept = false;
  let timer = 0;

  /** @param {string} entered */
  function enter(entered) {
    id = entered;
    if (!isFramed(page)) keep("current", id);
    clearTimeout(timer);
    timer = 0;
  }

  function arrive() {
    enter(history.state?.id ?? newId());
    history.replaceState({ ...history.state, id }, "");
    latest = page.state;
    // The address may lag behind what was kept.
    unwritten = savedEntry() !== history.state.saved;
    write();
  }

  function write() {
    clearTimeout(timer);
    timer = 0;
    if (!unwritten || signal.aborted) return;
    unwritten = false;
    timer = window.setTimeout(write, PAUSE_MS);
    try {
      writeEntry(id, latest);
      unkept = false;
    } catch {
      // The browser then asks before it lets the page go.
      unkept = true;
    }
  }

  function onTravel() {
    if (history.state?.id === id) return;
    write();
    onNavigate();
    arrive();
  }
  arrive();
  for (const type of ["popstate", "hashchange"]) addEventListener(type, onTravel, { signal });
  for (const type of ["pagehide", "blur"]) addEventListener(type, write, { signal });
  document.addEventListener("visibilitychange", write, { signal });
  addEventListener("beforeunload", (event) => unkept && event.preventDefault(), { signal });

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
    [latest, unwritten] = [state, true];
    if (state.doc.cases.length > QUICK.cases || areaOf(caseOf(state)) > QUICK.cells) {
      clearTimeout(timer);
      timer = window.setTimeout(write, LONG_PAUSE_MS);
    } else if (!timer) write();
  };
}
