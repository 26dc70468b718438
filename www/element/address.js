// The site keeps its state in the tab's history. Each entry has a link in its address, and an ID
// under which the tab keeps all the rest. That is written as the page is left, so a reload loses
// nothing, however soon it comes.

/** @import { Visit } from "../core/link.js" */
/** @import { State } from "../core/state.js" */
/** @import { Page } from "../ui/page.js" */
import { decodeLink } from "../../build/solver/solver.js";
import { fragmentOf, restore, save, visitOfLink } from "../core/link.js";
import { isFramed } from "../ui/page.js";
import { keep, recall } from "../ui/storage.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE_MS = 400;
/** Writing a longer link can be felt, so it waits until the edits pause. */
const LONG_LENGTH = 20_000;
const LONG_PAUSE_MS = 1500;
/** Firefox refuses a longer address. */
const MAX_LENGTH = 1_000_000;

const siteTitle = document.title;
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const hasAddress = () => Boolean(location.hash || history.state?.id);

/** @returns {Visit | undefined} If the link is cut or altered, this throws and says so. */
export function readAddress() {
  const saved = history.state?.id && recall("sessionStorage", `entry.${history.state.id}`);
  if (saved) return restore(saved);
  return location.hash ? visitOfLink(decodeLink(location.hash)) : undefined;
}

/** @type {(state: State) => string} */
function hashOf(state) {
  try {
    const fragment = fragmentOf(state);
    return fragment.length > MAX_LENGTH ? "" : `#${fragment}`;
  } catch {
    // It is past the limit of any link, which Share says.
    return "";
  }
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
  let timer = 0;

  function arrive() {
    id = history.state?.id ?? newId();
    history.replaceState({ id }, "");
    [latest, unwritten] = [page.state, false];
  }

  function write() {
    clearTimeout(timer);
    timer = 0;
    if (!unwritten || signal.aborted) return;
    unwritten = false;
    keep("sessionStorage", `entry.${id}`, () => save(latest));
    // Another entry is there a moment before its event is.
    if (history.state?.id !== id) return;
    history.replaceState({ id }, "", location.href.replace(/#.*/s, "") + hashOf(latest));
    timer = window.setTimeout(write, PAUSE_MS);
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

  return () => {
    const { state } = page;
    const title = state.doc.title ? `${state.doc.title} · Mazeways` : siteTitle;
    if (document.title !== title) document.title = title;
    if (state.moment.stroking || (state.doc === latest.doc && state.place === latest.place)) return;
    // A frame's entries would get in the way of Back on the page around it.
    if (state.opened !== latest.opened && !isFramed(page)) {
      write();
      id = newId();
      history.pushState({ id }, "");
      clearTimeout(timer);
      timer = 0;
    }
    [latest, unwritten] = [state, true];
    if (location.hash.length > LONG_LENGTH) {
      clearTimeout(timer);
      timer = window.setTimeout(write, LONG_PAUSE_MS);
    } else if (!timer) write();
  };
}
