/** @import { Offset } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { sameCell } from "../state/board.js";
import { offsetsOf, setMoves } from "../state/rules.js";

const REACH = 3;
const STEPS = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);

/** @type {(offset: Offset) => string} */
const nameOf = ([down, right]) =>
  [
    down && `${Math.abs(down)} ${down > 0 ? "down" : "up"}`,
    right && `${Math.abs(right)} ${right > 0 ? "right" : "left"}`,
  ]
    .filter(Boolean)
    .join(", ");

/**
 * The cells one move from the middle, numbered in the order that paths try them.
 * @type {(playground: Playground) => Panel}
 */
export function createMoveDiagram(playground) {
  const element = html(`
    <div class="move-diagram"><div role="group" aria-label="Allowed moves"></div><p></p></div>`);
  const caption = find(element, "p", HTMLElement);

  /** @param {Offset} offset */
  function toggle(offset) {
    const offsets = offsetsOf(playground.state.maze.moves);
    const others = offsets.filter((other) => !sameCell(other, offset));
    const moves = others.length < offsets.length ? others : [...offsets, offset];
    playground.changeRules((maze) => setMoves(maze, moves));
  }

  const squares = STEPS.flatMap((down) =>
    STEPS.map((right) => {
      /** @type {Offset} */
      const offset = [down, right];
      const name = nameOf(offset);
      const square = html(
        name ? `<button aria-label="${name}" title="${name}"></button>` : "<i></i>",
      );
      if (name) square.addEventListener("click", () => toggle(offset));
      element.children[0].append(square);
      return { offset, square, name };
    }),
  ).filter(({ name }) => name);

  /** @type {(moves: Maze["moves"]) => void} */
  const show = whenChanged((moves) => {
    const offsets = offsetsOf(moves);
    for (const { offset, square } of squares) {
      const place = offsets.findIndex((other) => sameCell(other, offset)) + 1;
      square.ariaPressed = String(place > 0);
      square.dataset.place = place ? String(place) : "";
      square.ariaDescription = place ? `Tried as number ${place}` : null;
    }
    const beyond = offsets.filter((offset) => offset.some((by) => Math.abs(by) > REACH));
    const also = beyond.length > 0 ? ` Also ${beyond.map(nameOf).join("; ")}.` : "";
    setText(caption, `Pick where one move may go. Paths try them in this order.${also}`);
  });
  return { element, render: () => show(playground.state.maze.moves) };
}
