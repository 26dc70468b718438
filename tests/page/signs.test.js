// Which badges and discs are drawn over the board.
import assert from "node:assert/strict";
import { test } from "node:test";
import "./states.js";
import { findPath } from "../../build/solver/solver.js";
import { drawPairs } from "../../www/board/draw-pairs.js";
import { drawSigns } from "../../www/board/draw-signs.js";
import { fitView } from "../../www/board/view.js";
import { toMaze } from "../../www/core/maze.js";

// The page reads a colour's channels from a canvas.
const pixel = { fillRect() {}, getImageData: () => ({ data: [255, 255, 255] }) };
globalThis.OffscreenCanvas = class {
  getContext = () => pixel;
};

/** Draws on a phone's board, and returns the arguments of each call to one method of the canvas. */
function callsTo(method, size, draw) {
  const calls = [];
  const get =
    (_, name) =>
    (...values) => {
      if (name === method) calls.push(values);
      return {};
    };
  const view = fitView(...size, 350, 350, 1);
  draw({ context: new Proxy({}, { get }), view, palette: { surface: "#fff", ink: "#000" } });
  return calls;
}

test("a path that fills the board and may end anywhere gets no G", () => {
  function letters(paths) {
    const maze = toMaze({ size: [2, 2], goals: "any", paths });
    const draw = (pen) => drawSigns(pen, maze, findPath(maze));
    return callsTo("fillText", [2, 2], draw).map(([text]) => text);
  }
  assert.deepEqual([letters("cover"), letters("longest")], [["S"], ["G", "S"]]);
});

test("a pair's disc keeps within its cell, and has a number only if there is room", () => {
  const draw = (pen) => drawPairs(pen, { pairs: JSON.parse("[[[0, 0], [0, 1]]]") });
  const [[, , width]] = callsTo("roundRect", [35, 48], draw);
  assert.ok(width <= 350 / 48, `${width} px`);
  assert.equal(callsTo("fillText", [35, 48], draw).length, 0);
  assert.equal(callsTo("fillText", [20, 20], draw).length, 2);
});
