// Knows how much of Mazeways has loaded, for all the elements of a page.
//
// maze-ways.js has everything from the start. The site starts with a small solver and the features of
// its first screen, and fetches the rest (rest.js) as soon as the first answers are shown. A question
// that the small solver has not answered by then is asked again of the full one.

/** @import { Store } from "../core/store.js" */
/** @import { Loading } from "../ui/notices.js" */
/** @import { Solver } from "./solver.js" */
import { BUDGETS, Pool } from "../core/solver/pool.js";
import { addLateFeatures } from "../playground.js";

/** @typedef {typeof import("./rest.js")} Rest */

/** The rest takes about five seconds on a poor mobile connection, so after this something is wrong. */
const SLOW_MS = 8000;

class Loader {
  /** The solver in use. `startSmall` or `add` sets it. */
  solver = /** @type {Solver} */ ({});
  /** @type {Rest | undefined} */
  rest;
  /** @type {Loading["status"]} */
  status = "unasked";
  pool = new Pool(
    (onReply) => this.solver.spawn(onReply),
    matchMedia("(pointer: coarse)").matches ? BUDGETS.phone : BUDGETS.computer,
    navigator.hardwareConcurrency,
  );
  /** @type {Set<Store>} The playgrounds to redraw when the status changes. */
  stores = new Set();
  /** @type {((attempt: number) => Promise<Rest>) | undefined} */
  #fetchRest;
  #attempts = 0;
  /** @type {((rest: Rest) => void)[]} */
  #waiting = [];

  /** @param {Rest} rest Puts it to use. maze-ways.js calls this at once, and the site when it has fetched it. */
  add(rest) {
    [this.solver, this.rest, this.status] = [rest.solver, rest, "loaded"];
    // The small solver's workers must go first, so that no new question is sent to one.
    this.pool.retireWorkers();
    for (const store of this.stores) store.askAgain();
    addLateFeatures(rest.lateFeatures);
    for (const use of this.#waiting.splice(0)) use(rest);
  }

  /** @type {(solver: Solver, fetchRest: (attempt: number) => Promise<Rest>) => void} */
  startSmall(solver, fetchRest) {
    [this.solver, this.#fetchRest] = [solver, fetchRest];
  }

  /** @param {(rest: Rest) => void} use It is called when the rest has loaded, which may be at once. */
  withRest(use) {
    if (this.rest) use(this.rest);
    else this.#waiting.push(use);
  }

  /** @returns {Promise<Rest>} Starts fetching the rest, unless that has been done. */
  needRest() {
    if (this.status === "unasked") this.fetch();
    return new Promise((resolve) => this.withRest(resolve));
  }

  /** Makes another attempt to fetch the rest. An earlier one that is merely slow may still finish first. */
  async fetch() {
    const attempt = ++this.#attempts;
    /** @param {Loading["status"]} status */
    const report = (status) => {
      if (attempt !== this.#attempts || this.rest) return;
      this.status = status;
      for (const store of this.stores) store.refresh();
    };
    report("loading");
    const timer = setTimeout(() => report("slow"), SLOW_MS);
    const rest = await this.#fetchRest?.(attempt).catch(() => report("failed"));
    clearTimeout(timer);
    if (rest && !this.rest) this.add(rest);
  }
}

export const loader = new Loader();
