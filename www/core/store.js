// The store holds one playground's state, and runs the loop that keeps the screen up to date.
//
// An action makes a new state, and `show` draws it. While drawing, features call `ask` for whatever
// they need from the solver, and each answer causes another draw. A question that is no longer
// asked is cancelled, so an answer about an older state is never shown as current.

/** @import { Pool } from "./solver/pool.js" */
/** @import { Answer, Kind, Question } from "./solver/protocol.js" */
import { areaOf } from "./board.js";
import { Query } from "./solver/query.js";
import { caseOf } from "./state.js";

/** On a larger board, the solver is not asked during a stroke, since it would only slow the drawing. */
const MAX_LIVE_CELLS = 100_000;
/** Old answers are cached: this many pages of paths, and one answer of each other kind. */
const KEPT_PAGES = 24;

/** @type {(a: object, b: object) => boolean} */
export const sameFields = (a, b) =>
  Object.keys({ ...a, ...b }).every((key) => Reflect.get(a, key) === Reflect.get(b, key));

export class Store {
  /** While this is false, unfinished queries are stopped and none is started. */
  awake = false;
  /** @type {(() => void) | undefined} Called at once whenever the user's stored work changes. */
  onWork;
  /** @type {Query<Kind>[]} The most recently asked last. */
  #queries = [];
  /** @type {Set<Query<Kind>>} */
  #asked = new Set();
  #due = false;
  #show;

  /**
   * @param {State} state
   * @param {Pool} pool
   * @param {() => void} show
   */
  constructor(state, pool, show) {
    this.state = state;
    this.pool = pool;
    this.#show = show;
  }

  /**
   * @template {unknown[]} Arguments
   * @param {(state: State, ...values: Arguments) => State} action
   * @param {Arguments} values
   */
  act(action, ...values) {
    const { work } = this.state;
    this.state = action(this.state, ...values);
    if (this.state.work !== work) this.onWork?.();
    this.refresh();
  }

  /**
   * A question is the same as an earlier one if each of its fields is the very same value.
   * @template {Kind} K
   * @param {K} kind
   * @param {Question<K>} question
   * @returns {Query<K>}
   */
  ask(kind, question) {
    const known = this.#queries.find((it) => it.kind === kind && sameFields(it.question, question));
    const query = known ?? new Query(kind, question, this.pool, () => this.refresh());
    if (!known && !this.#mayWork) return /** @type {Query<K>} */ (query);
    if (!known) query.start(this.state.moment.unasked);
    this.#queries = [...this.#queries.filter((other) => other !== query), query];
    this.#asked.add(query);
    return /** @type {Query<K>} */ (query);
  }

  /**
   * The last question of a kind that was answered, to show faded while the next is worked out.
   * @template {Kind} K
   * @param {K} kind
   * @returns {{ question: Question<K>, value?: Answer<K> } | undefined}
   */
  latest(kind) {
    const answered = this.#queries.filter((it) => it.kind === kind && it.status === "answered");
    return /** @type {Query<K> | undefined} */ (answered.at(-1));
  }

  /** Whether a question was asked a moment ago, and its answer may still come quickly. */
  get expectsAnswer() {
    return this.#queries.some(({ status }) => status === "asked");
  }

  /** Draws again, and gives each unanswered question to a new worker. */
  askAgain() {
    for (const query of this.#queries) query.restart();
    this.refresh();
  }

  /** Schedules a draw. Several calls in a row cause only one. */
  refresh() {
    if (!this.#due) queueMicrotask(() => this.#due && this.showNow());
    this.#due = true;
  }

  showNow() {
    this.#due = false;
    this.#asked.clear();
    this.#show();
    this.#dropUnasked();
  }

  get #mayWork() {
    const big = this.state.moment.stroking && areaOf(caseOf(this.state)) > MAX_LIVE_CELLS;
    return this.awake && !big;
  }

  #dropUnasked() {
    /** @type {Partial<Record<Kind, number>>} */
    const newer = {};
    /** @param {Query<Kind>} query */
    const stays = (query) => {
      const { kind, status, working } = query;
      const answersAfter = newer[kind] ?? 0;
      if (status === "answered") newer[kind] = answersAfter + 1;
      if (this.#asked.has(query) && (this.awake || !working)) return true;
      query.stop();
      return status === "answered" && answersAfter < (kind === "enumerate" ? KEPT_PAGES : 1);
    };
    this.#queries = this.#queries.reverse().filter(stays).reverse();
  }
}
