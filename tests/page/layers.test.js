import assert from "node:assert/strict";
import { test } from "node:test";
import "./states.js";
import { decodeLink, encodeLink, stepAt } from "../../build/solver/solver.js";
import { currentLayer, displayOfLayer, layersInOrder } from "../../www/features/steps/layers.js";

const puzzle = {
  grid: [".S.G"],
  keys: [[0, 0, "a"]],
  doors: [[0, 2, "a"]],
  shape: "walk",
  paths: "shortest",
};
const END = Number.MAX_SAFE_INTEGER;
const columnsOf = (lists) => lists.map((cells) => cells.map(([, column]) => column));
const overlaysAt = (name, step) => {
  const picture = stepAt(puzzle, { name, step });
  return picture.layers.map((_, layer) => displayOfLayer(picture, layer).overlay);
};

test("a move between layers has its arrow on both boards, and queues a state on only one", () => {
  for (const name of ["bfs", "dijkstra", "astar"]) {
    const [before, after] = overlaysAt(name, 2);
    assert.deepEqual([before.arrows, after.arrows].map(columnsOf), [[[1, 0]], [[1, 0]]]);
    assert.deepEqual([before.focus, after.focus], [[0, 1], undefined]);
    assert.deepEqual([before.ringed, after.ringed], [[], [[0, 0]]]);
    assert.deepEqual([before.reaches([0, 0]), after.reaches([0, 0])], [false, true]);
  }
});

test("each layer has its own part of the walk, and the move between them", () => {
  const [before, after] = overlaysAt("bfs", END);
  assert.deepEqual([before.stretches, before.arrows].map(columnsOf), [[[1]], [[1, 0]]]);
  assert.deepEqual([after.stretches, after.arrows].map(columnsOf), [[[0, 1, 2, 3]], [[1, 0]]]);
  assert.deepEqual([before.keys, after.keys], ["", "a"]);
});

test("the main board follows the search, and ends on all the layers together", () => {
  const layers = [0, 2, 3, END].map((step) => currentLayer(stepAt(puzzle, { name: "bfs", step })));
  assert.deepEqual(layers, [0, 0, 1, undefined]);
});

test("layers are shown in the order of their keys", () => {
  const keys = [
    [0, 1, "c"],
    [1, 0, "a"],
    [2, 1, "b"],
  ];
  const step = stepAt(
    { ...puzzle, grid: ["...#G", ".S.##", "....."], keys },
    { name: "bfs", step: END },
  );
  const shown = layersInOrder(step).map((layer) => step.layers[layer].keys);
  assert.deepEqual(shown, ["", "a", "b", "c", "ab", "ac", "bc", "abc"]);
});

test("a link keeps what the search marks", () => {
  const view = { name: "bfs", marks: "cells" };
  assert.deepEqual(decodeLink(encodeLink(puzzle, { view })).view, view);
});
