/** @import { Pool } from "./solver/pool.js" */
/** @import { Answer, Kind, Question } from "./solver/protocol.js" */
import { areaOf } from "./board.js";
import { Query } from "./solver/query.js";
import { caseOf } from "./state.js";

/** On a board of more cells, no answer could keep up with a stroke, and trying would slow it. */
const MAX_LIVE_CELLS = 100_000;
/** Of the answers that are no longer asked for, so many pages of paths stay, and one of the rest. */
const KEPT_PAGES = 24;

/** @type {(a: object, b: object) => boolean} */
export const sameFields = (a, b) =>
  Object.keys({ ...a, ...b }).every((key) => Reflect.get(a, key) === Reflect.get(b, key));

/**
 * The loop of one playground: an action makes a new state, and `show` draws it. While it draws, it
 * asks the solver for what it needs. An answer has it draw again, and what it stops asking is
 * withdrawn, so an answer to an older state is never taken for the present one.
 */
export class Store {
  /** Asleep, it ends all unfinished work and starts none. */
  awake = false;
  /** @type {(() => void) | undefined} It hears at once of each change to the person's work. */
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

  /** Draws again, once for all the changes of this turn. */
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
