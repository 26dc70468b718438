// How each kind of puzzle is played: its rule in one line, and a small example with its solution.

/** @import { PuzzleKind } from "../../../build/solver/solver.js" */
/** @import { Entry } from "../../core/work/work.js" */
import { html } from "lit-html";
import { findPath } from "../../../build/solver/solver.js";
import { preview } from "../../board/still.js";
import { setSettings } from "../../core/actions.js";
import { toMaze } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { settingsOf } from "../../core/state.js";
import { KINDS, titleOfEntry } from "../../play/supply.js";
import { button } from "../../ui/controls.js";
import { focusBoard } from "../../ui/focus.js";
import { icon } from "../../ui/icons.js";
import { prefer } from "./record.js";

const PICTURE_PX = 200;

/** @type {Record<PuzzleKind, { rule: string, goal: string, gesture: string, example: Puzzle }>} A rule must fit one line of a phone. */
export const GUIDES = {
  trail: {
    rule: "Fill every cell from S to G, numbers in order.",
    goal: "Draw one line from S to G that fills every cell. Pass the numbers in order, and cross no thick line.",
    gesture: "Drag from S to draw, and drag back to erase.",
    example: {
      grid: ["S..", "...", "..G"],
      checkpoints: [
        [0, 2],
        [2, 0],
      ],
      paths: "cover",
    },
  },
  stroke: {
    rule: "Start at S, and fill every cell with one line.",
    goal: "Draw one line from S that fills every open cell. It may end anywhere, but it cannot cross itself.",
    gesture: "Drag from S to draw, and drag back to erase.",
    example: { grid: ["S#..", "....", "###.", "...."], goals: "any", paths: "cover" },
  },
  loop: {
    rule: "Draw one loop through every open cell.",
    goal: "Draw one closed loop that passes through every open cell once.",
    gesture: "Drag from any cell, and come back to it to close the loop.",
    example: { grid: ["...#", ".#..", ".#..", "...#"], shape: "loop", paths: "cover" },
  },
  ice: {
    rule: "Slide from S to G in the fewest moves.",
    goal: "You slide until a wall or the edge stops you. Come to a stop on G, in as few moves as you can.",
    gesture: "Swipe the way that you want to slide, and swipe back to undo.",
    example: { grid: ["S..#", "#...", "G...", "..#."], stride: "roll", paths: "shortest" },
  },
  flow: {
    rule: "Join each pair of numbers, and fill every cell.",
    goal: "Join each pair of matching numbers with a line. The lines cannot cross, and together they must fill every cell.",
    gesture: "Drag from a number to its partner. Drawing across another line cuts it.",
    example: {
      size: [3, 3],
      pairs: [
        [
          [0, 0],
          [1, 2],
        ],
        [
          [1, 1],
          [2, 2],
        ],
      ],
      paths: "cover",
    },
  },
};

const workedOut = memo((/** @type {Puzzle} */ example) => ({
  maze: toMaze(example),
  solution: { path: findPath(example) },
}));

/** @type {(page: Page, kind: PuzzleKind, side: number) => Markup} */
export function solvedExample(page, kind, side) {
  const { maze, solution } = workedOut(GUIDES[kind].example);
  return preview(maze, page.theme, side, solution);
}

/** @type {(state: State, entry: Entry) => boolean} It is shown before the first puzzle of each kind, and on request. */
export const showsGuide = (state, { kind }) =>
  settingsOf(state, "guide", { open: !state.work.room[kind] }).open;

/** @type {(page: Page) => void} */
export const openGuide = (page) => page.act(setSettings, "guide", { open: true });

/** @type {(page: Page, entry: Entry) => void} */
export function closeGuide(page, { kind }) {
  page.act(prefer, { [kind]: true });
  page.act(setSettings, "guide", { open: false });
  focusBoard(page);
}

/** @type {(page: Page, entry: Entry) => Markup} */
export function guide(page, entry) {
  const { kind } = entry;
  const { goal, gesture, example } = GUIDES[kind];
  return html`<section class="guide card" aria-label="${titleOfEntry(entry)}: how to play" aria-describedby="goal">
    <h3>How to play ${KINDS[kind].name}</h3>
    <div class="row" role="img" aria-label="A small example, and its solution">
      ${preview(workedOut(example).maze, page.theme, PICTURE_PX)}${icon("next")}${solvedExample(page, kind, PICTURE_PX)}
    </div>
    <p id="goal">${goal}</p>
    <p>${gesture}</p>
    <p class="aside">With a keyboard, move with the arrow keys and draw with Space.</p>
    ${button("Got it", () => closeGuide(page, entry), { look: "primary" })}
  </section>`;
}
