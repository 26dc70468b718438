/** @import { Path } from "../build/solver/solver.js" */

const MS_PER_MOVE = 150;
const MIN_MS = 1500;
const MAX_MS = 8000;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The clock of a walk along the chosen path. */
export class Player {
  /** @type {number | undefined} The share walked, from 0 to 1, while playing. */
  walked;
  /** @type {Path | undefined} */
  #path;
  #frame = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * A walk ends when its path is no longer the one on show.
   * @param {Path | undefined} path
   */
  follow(path) {
    if (path !== this.#path) this.stop();
    this.#path = path;
  }

  /** @param {number} moves How many moves each walker makes. */
  play(moves) {
    const duration = Math.min(MAX_MS, Math.max(MIN_MS, moves * MS_PER_MOVE));
    const began = performance.now();
    const tick = () => {
      const share = (performance.now() - began) / duration;
      if (share < 1 && moves > 0) {
        this.walked = reducedMotion.matches ? Math.round(share * moves) / moves : share;
        this.#frame = requestAnimationFrame(tick);
      } else {
        this.stop();
      }
      this.#onChange();
    };
    tick();
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.walked = undefined;
  }
}
