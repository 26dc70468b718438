// One press of Run. The solver hands out inputs and judges the answers that the program gives.

/** @import { Failure, Turn } from "../../../build/solver/solver.js" */
/** @import { GapReport } from "../../sandbox/worker.js" */
/** @import { Source } from "./program.js" */
import { Session } from "../../core/solver/session.js";
import { Program } from "./program.js";

export const RUNS = 100;
/** How long a failure is shrunk for, as each try at an endless loop takes the whole time limit. */
const PATIENCE_MS = 8000;

/** @typedef {Source & { cases: Maze[], seed: number }} Order The cases are tried first. */

export class Hunt {
  /** @type {"fetching" | "starting" | Turn["stage"]} */
  stage = "fetching";
  /** @type {number | undefined} How much of the stage is done. */
  share;
  /** How many generated tests it has passed, and how many were too deep to run. */
  passed = 0;
  tooDeep = 0;
  /** @type {string[]} Why each of the user's cases that was not tried was left out. */
  untried = [];
  /** @type {GapReport | undefined} With a `failure`, the code went on past it, and that failure is no verdict. */
  gap;
  /** @type {Failure | undefined} */
  failure;
  /** @type {string | undefined} Why it could not run at all. */
  trouble;
  began = performance.now();
  #stopper = new AbortController();
  #page;

  /**
   * @param {Page} page
   * @param {Order} order
   */
  constructor(page, order) {
    this.#page = page;
    this.order = order;
  }

  get isOver() {
    return this.stage === "over";
  }

  get isStopped() {
    return this.#stopper.signal.aborted;
  }

  /** A failure that has been found is kept. */
  stop() {
    if (!this.isOver) this.#stopper.abort();
  }

  async run() {
    const solver = new Session(this.#page.pool.spawn);
    const program = new Program(this.#page, this.order, this.#stopper.signal);
    /** @param {Error} error */
    const note = (error) => {
      if (!this.isStopped) this.trouble ??= error.message;
    };
    await this.#follow(solver, program).catch(note);
    program.rest();
    this.failure = (await solver.ask("failure", {}).catch(note)) ?? undefined;
    solver.end();
    this.#tell("over");
  }

  /** @type {(solver: Session, program: Program) => Promise<void>} */
  async #follow(solver, program) {
    const { judge, cases, seed, language } = this.order;
    if (language === "javascript") this.#tell("starting");
    await program.fetch((share) => this.#tell(this.stage, share));
    this.#tell("starting");
    await program.start();
    this.untried = await solver.ask("beginHunt", { judge: judge.id, cases, seed, runs: RUNS });
    let deadline = Infinity;
    let turn = await solver.ask("nextTurn", {});
    while (turn) {
      const [{ origin }, isTest] = [turn, turn.stage === "testing"];
      const generated = origin.kind === "generated" ? origin.number : 0;
      if (!isTest) deadline = Math.min(deadline, performance.now() + PATIENCE_MS);
      this.#tell(turn.stage, isTest ? generated / RUNS : undefined);
      const run = await program.run(turn);
      if (this.#page.state.doc.judge !== judge.id) this.stop();
      if (this.isStopped) return;
      if (run?.gap || (run?.caught && !isTest)) {
        // A failure that was found before this still stands.
        if (isTest) this.gap = run.gap;
        return;
      }
      if (isTest && !run) this.#leaveOut(origin);
      if (isTest && generated) this.passed = generated - this.tooDeep;
      turn = await solver.ask("nextTurn", { run, hurried: performance.now() > deadline });
      if (run?.caught && (await solver.ask("failure", {}))) {
        this.gap = run.caught;
        return;
      }
    }
  }

  /** @param {Turn["origin"]} origin Of a test that filled the browser's stack. */
  #leaveOut(origin) {
    if (origin.kind === "generated") this.tooDeep++;
    if (origin.kind !== "case") return;
    const which = this.order.cases.length > 1 ? `case ${origin.number}: ` : "";
    this.untried.push(`${which}the recursion goes deeper than a browser can`);
  }

  /** @type {(stage: Hunt["stage"], share?: number) => void} */
  #tell(stage, share) {
    Object.assign(this, { stage, share });
    this.#page.refresh();
  }
}
