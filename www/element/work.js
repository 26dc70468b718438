// Joins every playground of a page to the one keeper of the person's work.

import { outcomeOf } from "../core/answers.js";
import { bookmark } from "../core/set.js";
import { isPlaying } from "../core/state.js";
import { recogniseEntry } from "../core/supply.js";
import { Keeper } from "../core/work/keeper.js";
import { recordResult, resultOf } from "../core/work/results.js";

/** @type {Keeper | undefined} */
let shared;
/** @type {Set<Page>} */
const pages = new Set();

/** @param {Keeper} keeper */
function handOut({ work }) {
  for (const page of pages) {
    if (page.state.work === work) continue;
    page.state = { ...page.state, work };
    page.refresh();
  }
}

function startKeeper() {
  const keeper = new Keeper(window);
  /** @param {string | null} [name] */
  function catchUp(name) {
    keeper.read(name);
    handOut(keeper);
  }
  addEventListener("storage", ({ key }) => catchUp(key));
  // A tab that the browser had put to sleep may have missed that event.
  for (const type of ["pageshow", "visibilitychange"]) addEventListener(type, () => catchUp());
  return keeper;
}

/** @type {(page: Page, signal: AbortSignal) => void} It needs the solver. */
export function keepWork(page, signal) {
  shared ??= startKeeper();
  const keeper = shared;
  pages.add(page);
  signal.addEventListener("abort", () => pages.delete(page));
  page.onWork = () => {
    if (signal.aborted) return;
    page.state = { ...page.state, unsaved: !keeper.write(page.state.work) };
    handOut(keeper);
  };
  handOut(keeper);
}

/** @param {Page} page Adds to the work what the solver has found out about the challenge that is shown. */
export function noteFindings(page) {
  recogniseEntry(page);
  const { doc, work } = page.state;
  const outcome = isPlaying(page.state) && !resultOf(work, doc) ? outcomeOf(page) : "open";
  if (outcome !== "open") page.act((state) => bookmark(recordResult(state, outcome)));
}
