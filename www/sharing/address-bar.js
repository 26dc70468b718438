/** @import { State } from "../state/state.js" */
import { attemptOf, isSculpting } from "../challenges/attempt.js";
import { paint } from "../state/maze.js";
import { fragmentOf, stateOfLink } from "./link.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE_MS = 350;
/** Writing a longer link can be felt, so it waits until the edits pause. */
const LONG_LENGTH = 20_000;
const LONG_PAUSE_MS = 1500;
/** Firefox refuses a longer address. */
const MAX_LENGTH = 1_000_000;

const siteTitle = document.title;

/**
 * The state in the address, if there is one. What a link leaves out is kept in the tab's history
 * entry, so it survives a reload.
 * @returns {State | undefined}
 */
export function readAddress() {
  if (!location.hash) return undefined;
  const kept = history.state?.hash === location.hash ? history.state.kept : undefined;
  /** @type {State} */
  const state = { ...stateOfLink(location.hash), ...kept };
  const added = isSculpting(state) ? attemptOf(state).cells : [];
  return { ...state, maze: paint(state.maze, added, true) };
}

/**
 * Keeps the state in the address, without adding to the tab's history.
 * @param {() => void} onNavigate Hears that the user has put something else there.
 * @param {AbortSignal} signal
 * @returns {(state: State) => void}
 */
export function keepAddress(onNavigate, signal) {
  let { hash } = location;
  /** @type {State | undefined} */
  let unwritten;
  /** @type {State | undefined} */
  let latest;
  let timer = 0;

  function write() {
    clearTimeout(timer);
    timer = 0;
    // A new address is there a moment before its event is.
    if (!unwritten || location.hash !== hash || signal.aborted) return;
    const { title, seed, attempt, drafting, authored } = unwritten;
    const fragment = fragmentOf(unwritten);
    unwritten = undefined;
    hash = fragment.length > MAX_LENGTH ? "" : `#${fragment}`;
    const kept = { seed, attempt, drafting, authored };
    history.replaceState({ hash, kept }, "", location.href.replace(/#.*/s, "") + hash);
    document.title = title ? `${title} · Mazeways` : siteTitle;
    timer = window.setTimeout(write, PAUSE_MS);
  }

  function follow() {
    ({ hash } = location);
    unwritten = latest = undefined;
    onNavigate();
  }
  addEventListener("hashchange", follow, { signal });
  addEventListener("beforeunload", write, { signal });
  addEventListener("blur", write, { signal });

  return (state) => {
    if (state === latest) return;
    unwritten = latest = state;
    if (hash.length > LONG_LENGTH) {
      clearTimeout(timer);
      timer = window.setTimeout(write, LONG_PAUSE_MS);
    } else if (!timer) write();
  };
}
