// Connects the playgrounds of a page to the browser's storage. The user's work (progress, results and
// code) is shared: one `Keeper` stores it, and a change in any playground or tab reaches all the others.

import { Keeper } from "../core/work/keeper.js";

/** @type {Keeper | undefined} */
let shared;
/** @type {Set<Page>} */
const pages = new Set();

/** @param {Keeper} keeper Its work is given to every playground. */
function broadcast({ work }) {
  for (const page of pages) {
    if (page.state.work === work) continue;
    page.state = { ...page.state, work };
    page.refresh();
  }
}

function startKeeper() {
  const keeper = new Keeper(window);
  /** @param {string | null} [name] The stored item that changed, if known. */
  function catchUp(name) {
    keeper.read(name);
    broadcast(keeper);
  }
  addEventListener("storage", ({ key }) => catchUp(key));
  // A tab that the browser had put to sleep may have missed that event.
  for (const type of ["pageshow", "visibilitychange"]) addEventListener(type, () => catchUp());
  return keeper;
}

/** @type {(page: Page, signal: AbortSignal) => void} Call this once the solver has loaded. */
export function keepWork(page, signal) {
  shared ??= startKeeper();
  const keeper = shared;
  pages.add(page);
  signal.addEventListener("abort", () => pages.delete(page));
  page.onWork = () => {
    if (signal.aborted) return;
    page.state = { ...page.state, unsaved: !keeper.write(page.state.work) };
    broadcast(keeper);
  };
  broadcast(keeper);
}

/** @type {Keeper["migrate"]} Converts more of an older release's items. Call `keepWork` first. */
export function migrateWork(convert) {
  if (!shared) return;
  shared.migrate(convert);
  broadcast(shared);
}
