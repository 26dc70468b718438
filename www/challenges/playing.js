/** @import { Playground } from "../playground.js" */
/** @import { Attempt } from "./attempt.js" */
import { attemptOf, isUnderWay, mazeAsSet, withRoute } from "./attempt.js";

/** The parts of a challenge that need counting: judging walls and guesses, and giving hints. */
export class Playing {
  /** @type {Attempt | undefined} The attempt that a hint was asked for. */
  #stuckAt;
  #playground;

  /** @param {Playground} playground */
  constructor(playground) {
    this.#playground = playground;
    this.sculpture = playground.ask("checkSculpt", (state) =>
      state.challenge?.kind === "sculpt"
        ? { puzzle: mazeAsSet(state), challenge: state.challenge, added: attemptOf(state).cells }
        : undefined,
    );
    this.hint = playground.ask("hint", ({ maze, attempt }) =>
      attempt && attempt === this.#stuckAt ? { puzzle: maze, route: attempt.cells } : undefined,
    );
    this.why = playground.ask("whyCount", ({ maze, attempt }) =>
      attempt?.guess === undefined ? undefined : { puzzle: maze },
    );
  }

  askForHint() {
    this.#stuckAt = { ...attemptOf(this.#playground.state), message: undefined };
    this.#playground.amend({ attempt: this.#stuckAt });
  }

  /** Takes the solver's answers into the state, and tells whether that changed it. */
  settle() {
    const { state, history, count } = this.#playground;
    const attempt = attemptOf(state);
    const [hint, sculpture] = [this.hint.value, this.sculpture.value];
    if (hint) {
      this.#stuckAt = undefined;
      const kept = attempt.cells.slice(0, attempt.cells.length - hint.takeBack);
      const next = withRoute(state, hint.next ? [...kept, hint.next] : kept);
      const told = { ...attemptOf(next), message: `Hint: ${hint.message}`, refused: false };
      history.push(isUnderWay(next) ? { ...next, attempt: told } : next);
    } else if (!attempt.solved && sculpture?.solved) {
      history.amend({ attempt: { ...attempt, solved: true, message: sculpture.message } });
    } else if (!attempt.solved && count !== undefined && count === attempt.guess) {
      history.amend({ attempt: { ...attempt, solved: true } });
    }
    return this.#playground.state !== state;
  }
}
