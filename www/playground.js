/** @import { Cell } from "../build/solver/solver.js" */
/** @import { Tool } from "./board/strokes.js" */
/** @import { Touch } from "./challenges/attempt.js" */
/** @import { Kind, Question } from "./solver/protocol.js" */
/** @import { Query } from "./solver/query.js" */
/** @import { History } from "./state/history.js" */
/** @import { Maze } from "./state/maze.js" */
/** @import { State } from "./state/state.js" */
import { isPlayTool } from "./board/strokes.js";
import { Browsing } from "./browsing.js";
import { afterTouch, attemptOf, isSculpting, isUnderWay } from "./challenges/attempt.js";
import { Playing } from "./challenges/playing.js";
import { whenChanged } from "./dom.js";
import { Inquiry } from "./solver/inquiry.js";
import { hasNumbers } from "./state/maze.js";

/**
 * A part of the page. It calls the playground's actions, and `render` shows what came of them.
 * @typedef {{ element: HTMLElement, render: () => void }} Panel
 */

/**
 * The drawing tool, the cell pointed at, and whether a stroke is under way. None of it belongs in
 * undo or in a link.
 * @typedef {{ tool: Tool, cell?: Cell, stroking?: boolean }} Hand
 */

/** On a board of more cells, no answer could keep up with a stroke, and trying would slow it. */
const MAX_LIVE_CELLS = 100_000;

/** The loop of one element: an action makes a new state, the solver follows it, the page draws. */
export class Playground {
  #inquiry = new Inquiry(this);
  #onChange;
  awake = false;
  /** @type {Hand} */
  hand = { tool: "walls" };
  counting = this.ask("count", ({ maze, mod }) => ({ puzzle: maze, mod }));
  heat = this.ask("heat", ({ maze, view }) => (view === "heat" ? { puzzle: maze } : undefined));
  browsing = new Browsing(this);
  playing = new Playing(this);

  /**
   * @param {History} history
   * @param {() => void} onChange
   */
  constructor(history, onChange) {
    this.history = history;
    this.#onChange = onChange;
  }

  get state() {
    return this.history.state;
  }

  /** The number of paths, once it is known. A remainder is not that. */
  get count() {
    return this.state.mod ? undefined : this.counting.value?.count;
  }

  /** Whether the answer is to be kept from the user. */
  get concealed() {
    return isUnderWay(this.state);
  }

  get mayEditBoard() {
    const { challenge, drafting, embed } = this.state;
    return !challenge && !drafting && embed?.editBoard !== false;
  }

  get mayEditRules() {
    const { challenge, drafting, embed } = this.state;
    return !challenge && !drafting && embed?.editRules !== false;
  }

  /** Whether the user may put another maze in this one's place. */
  get mayOpen() {
    const { editBoard = true, editRules = true, controls } = this.state.embed ?? {};
    return editBoard && editRules && (controls?.includes("library") ?? true);
  }

  /** Whether the solver is to follow the state now. */
  get solving() {
    const { grid } = this.state.maze;
    const big = grid && grid.length * grid[0].length > MAX_LIVE_CELLS;
    return this.awake && !(big && this.hand.stroking);
  }

  /**
   * Keeps a question answered, in a worker of its own, for as long as `questionOf` gives one.
   * @template {Kind} K
   * @param {K} kind
   * @param {(state: State) => Question<K> | undefined} questionOf Called on every update.
   * @returns {Query<K>}
   */
  ask(kind, questionOf) {
    return this.#inquiry.add(kind, questionOf);
  }

  /** @param {boolean} awake Asleep, it ends all unfinished work and draws nothing. */
  setAwake(awake) {
    this.awake = awake;
    this.update();
  }

  /** @param {State} state The embed's options stay, unless it has its own. */
  open(state) {
    this.history.push({ embed: this.state.embed, ...state });
    this.update();
  }

  /**
   * @param {(maze: Maze) => Maze | Touch} change
   * @param {symbol} [stroke] Shared by the edits of one drag, which are undone together.
   */
  edit(change, stroke) {
    const maze = change(this.state.maze);
    if ("touched" in maze) return this.#play(maze, stroke);
    if (maze === this.state.maze || !this.mayEditBoard) return;
    this.history.push({ ...this.state, maze, rank: 0n, seed: undefined, unasked: false }, stroke);
    this.update();
  }

  /**
   * @param {Touch} touch
   * @param {symbol} [stroke]
   */
  #play(touch, stroke) {
    if (!isPlayTool(this.hand.tool)) return;
    const state = afterTouch(this.state, touch);
    // A refused move is told, but is no step to undo.
    if (attemptOf(state).cells === attemptOf(this.state).cells) this.history.amend(state);
    else this.history.push({ ...state, unasked: false }, stroke);
    this.update();
  }

  /**
   * Other rules ask another question, so an example's title and note go, and so does a judge.
   * @param {(maze: Maze) => Maze} change
   * @param {Partial<State>} [more]
   */
  changeRules(change, more) {
    const { maze, view, mod, cases } = this.state;
    this.open({ maze: change(maze), view, mod, cases, rank: 0n, ...more });
  }

  /** @param {Partial<State>} change Makes no step to undo. */
  amend(change) {
    this.history.amend(change);
    this.update();
  }

  /** @param {Partial<Hand>} change */
  setHand(change) {
    this.hand = { ...this.hand, ...change };
    this.update();
  }

  undo() {
    this.history.undo();
    this.update();
  }

  redo() {
    this.history.redo();
    this.update();
  }

  /** @param {symbol} stroke */
  cancel(stroke) {
    this.history.cancel(stroke);
    this.update();
  }

  /** @returns {Tool | undefined} The tool that the state leaves no choice about. */
  #givenTool() {
    const { state, concealed } = this;
    if (state.drafting || (concealed && isSculpting(state))) return "sculpt";
    if (concealed && state.challenge?.kind === "trace") return "trace";
    return this.mayEditBoard ? undefined : "look";
  }

  /** @type {(tool: Tool | undefined) => void} */
  #handOut = whenChanged((tool) => {
    this.hand = { ...this.hand, tool: tool ?? "walls" };
  });

  /** One turn of the loop. A panel calls it when something that its questions read has changed. */
  update() {
    if (this.hand.tool === "numbers" && !hasNumbers(this.state.maze)) this.hand = { tool: "walls" };
    do this.#inquiry.follow();
    while (this.playing.settle());
    this.#handOut(this.#givenTool());
    const { count } = this;
    if (count && this.state.rank >= count) this.history.amend({ rank: count - 1n });
    this.browsing.follow();
    if (this.awake) this.#onChange();
  }
}
