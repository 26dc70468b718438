// Each caption, at each step that a clicker takes on its slide.
import assert from "node:assert/strict";
import { test } from "node:test";
import "./states.js";
import { stepAt } from "../../build/solver/solver.js";
import { paint, toMaze } from "../../www/core/maze.js";
import { lessons } from "../../www/features/library/lessons.js";
import {
  backtrackingSteps,
  costOf,
  manhattan,
  octile,
  pathsOf,
  reachesGoal,
  search,
  searchStates,
  waysTo,
} from "./textbook.js";

const END = Number.MAX_SAFE_INTEGER;
const on = (matrix, [row, column]) => matrix[row][column];
const named = ([row, column]) => [row + 1, column + 1];
const cellsOf = ({ grid }) => grid.flatMap((line, row) => [...line].map((_, at) => [row, at]));
const holds = (cells, cell) => cells.map(String).includes(String(cell));
const withEachWall = (maze) => cellsOf(maze).map((cell) => paint(maze, [cell], true));

/** The true figure, which the page must show too. */
function shown(onPage, truth) {
  assert.ok(Math.abs(Number(onPage) - truth) < 1e-6, `The page shows ${onPage}, not ${truth}.`);
  return truth;
}

/** A search's figures, with the true ones checked against those on the page. */
const found = (step, { explored, length }) => ({
  explored: shown(step.explored, explored),
  length: shown(step.length, length),
});

function shortestPaths(maze, to) {
  const paths = pathsOf(maze, undefined, to);
  const fewest = Math.min(...paths.map((path) => path.length));
  return paths.filter((path) => path.length === fewest);
}

const dijkstra = (maze, to) => search(maze, { rank: (g) => g, to });
const astar = (maze, guess, weight = 1) => search(maze, { rank: (g, h) => g + weight * h, guess });

function checkTable(maze, { ways }) {
  for (const cell of cellsOf(maze))
    if (on(ways, cell) !== undefined) shown(on(ways, cell), waysTo(maze, cell));
}

function checkQueue(maze, { distances, queue, wave }) {
  for (const cell of cellsOf(maze))
    if (on(distances, cell) !== undefined)
      shown(on(distances, cell), search(maze, { to: cell }).length);
  const waves = [wave, ...queue.map((cell) => on(distances, cell))];
  assert.deepEqual(waves, waves.toSorted());
}

function checkFrontier({ f, frontier }) {
  for (const cell of frontier) assert.ok(on(f, frontier[0]) <= on(f, cell));
}

const markingCells = (maze) => searchStates(maze, ({ cell }) => String(cell));

/** The moves to each state that the page has reached, checked against the textbook's. */
function checkLayers(maze, { layers }) {
  const { taken } = searchStates(maze);
  for (const { keys, label, numbers } of layers) {
    const broken = Number(label.match(/(\d+) wall/)?.[1] ?? 0);
    for (const state of taken.filter((it) => it.keys === keys && it.broken === broken))
      shown(on(numbers.distances, state.cell) ?? state.length, state.length);
  }
}

/** For each slide, a check of what its caption says. It gives the caption's figures, in order. */
const CLAIMS = {
  tables: [
    (maze, step) => {
      assert.equal(maze.moves, "right-down");
      checkTable(maze, step);
    },
    (maze, step) => {
      checkTable(maze, step);
      const terms = [
        [1, 2],
        [2, 1],
        [2, 2],
      ];
      return [...named(terms[2]), ...terms.map((it) => shown(on(step.ways, it), waysTo(maze, it)))];
    },
    (maze, { ways }) => void shown(on(ways, maze.goals[0]), pathsOf(maze).length),
    (maze, { ways }) => {
      for (const cell of cellsOf(maze)) shown(on(ways, cell) ?? 0, pathsOf(maze, cell).length);
      return [shown(on(ways, maze.starts[0]), pathsOf(maze).length)];
    },
    (maze, { least }) => {
      const cheapest = (cell) =>
        shown(
          on(least, cell),
          Math.min(...pathsOf(maze, undefined, cell).map((it) => costOf(maze, it))),
        );
      const cell = [2, 2];
      return [
        ...named(cell),
        cheapest([1, 2]),
        cheapest([2, 1]),
        costOf(maze, [cell]),
        cheapest(cell),
      ];
    },
    (maze, step) => {
      assert.deepEqual([maze.moves, maze.starts], ["up-left", [cellsOf(maze).at(-1)]]);
      checkTable(maze, step);
    },
    (maze, { ways }) => {
      const cell = [0, 2];
      assert.deepEqual([maze.moves, pathsOf(maze, cell)], ["up-left", []]);
      return [
        ...named(cell),
        shown(on(ways, cell), waysTo(maze, cell)),
        waysTo(maze, maze.goals[0]),
      ];
    },
  ],
  bfs: [
    checkQueue,
    (maze, step) => {
      checkQueue(maze, step);
      assert.ok([4, 5].includes(step.wave));
      return [4, 5];
    },
    (maze, step) => {
      checkQueue(maze, step);
      assert.ok(!holds(step.queue, maze.goals[0]));
      return [shown(step.wave, shortestPaths(maze)[0].length - 1)];
    },
    (maze, { ways }) => {
      const terms = [
        [2, 0],
        [3, 1],
        [3, 0],
      ];
      return [
        ...named(terms[2]),
        ...terms.map((it) => shown(on(ways, it), shortestPaths(maze, it).length)),
      ];
    },
    (maze, { ways }) => {
      const paths = shortestPaths(maze);
      const walled = withEachWall(maze).filter((it) => shortestPaths(it).length === 1);
      assert.ok(
        walled.flatMap(withEachWall).some((it) => search(it)?.length > search(maze).length),
      );
      return [shown(on(ways, maze.goals[0]), paths.length)];
    },
    (maze, { queue }) => assert.deepEqual([queue, pathsOf(maze)], [[], []]),
  ],
  backtracking: [
    (maze, { order, stack }) => {
      assert.deepEqual([order, maze.moves], [["D", "L", "R", "U"], "four"]);
      assert.deepEqual(
        stack,
        [
          [0, 0],
          [1, 0],
          [2, 0],
          [3, 0],
        ].slice(0, stack.length),
      );
    },
    (maze, step) => {
      assert.deepEqual(step.recent[0].cells, pathsOf(maze)[0]);
      return [shown(step.found, 1)];
    },
    (maze, { event, stack }) => {
      assert.equal(event, "dead-end");
      assert.ok(!reachesGoal(maze, stack.at(-2), stack.slice(0, -2)));
    },
    (maze, { step, sentence, stack, tried }, last) => {
      assert.ok(sentence.startsWith("Try U") && !reachesGoal(maze, tried, stack), step);
      shown(last.answer, pathsOf(maze).length);
      const plain = stepAt(maze, { name: "backtracking", step: END });
      return [
        shown(last.step, backtrackingSteps(maze, { pruning: true })),
        shown(plain.step, backtrackingSteps(maze)),
      ];
    },
    (maze, { tree }) => {
      assert.equal(backtrackingSteps(maze, { pruning: true }), backtrackingSteps(maze));
      const calls = tree.filter(({ cell }) => String(cell) === "1,1");
      assert.equal(calls.length, 2);
      for (const { paths } of calls) shown(paths, pathsOf(maze, [1, 1]).length);
    },
    (maze, { tree }) => {
      const [, second] = tree.filter(({ cell }) => String(cell) === "1,1");
      assert.ok(second.recalled);
      return [shown(second.paths, pathsOf(maze, [1, 1]).length)];
    },
    (maze, { step }) => [
      shown(stepAt(maze, { name: "backtracking", step: END }).step, backtrackingSteps(maze)),
      shown(step, backtrackingSteps(maze, { memo: true })),
      shown(stepAt(maze, { name: "table", step: END }).step, cellsOf(maze).length + 1),
    ],
  ],
  astar: [
    (maze, { sides }) => [
      found(sides[0], search(maze)).length,
      found(sides[1], dijkstra(maze)).length,
    ],
    (maze, step) => {
      checkFrontier(step);
      for (const cell of step.frontier) shown(on(step.g, cell), dijkstra(maze, cell).length);
    },
    (maze, step) => {
      checkFrontier(step);
      const cell = [3, 3];
      assert.ok(holds(step.frontier, cell));
      return [...named(cell), shown(on(step.g, cell), dijkstra(maze, cell).length)];
    },
    (maze, step) => {
      const { explored, length } = dijkstra(maze);
      for (const cell of step.frontier) assert.ok(on(step.g, cell) >= length);
      return [shown(step.explored, explored), shown(on(step.g, maze.goals[0]), length)];
    },
    (maze, step) => {
      assert.equal(step.heuristic, "manhattan");
      return Object.values(found(step, search(maze, { rank: (_, h) => h, guess: manhattan })));
    },
    (maze, step) => {
      checkFrontier(step);
      const [cell, [goal]] = [[3, 2], maze.goals];
      const g = shown(on(step.g, cell), dijkstra(maze, cell).length);
      const h = shown(on(step.h, cell), manhattan(goal[0] - cell[0], goal[1] - cell[1]));
      return [...named(cell), g, h, shown(on(step.f, cell), g + h)];
    },
    (maze, { sides }) => {
      const [blind, guided] = [
        found(sides[0], dijkstra(maze)),
        found(sides[1], astar(maze, manhattan)),
      ];
      assert.equal(guided.length, blind.length);
      assert.ok(withEachWall(maze).some((it) => astar(it, manhattan)?.explored > guided.explored));
      return [blind.explored, guided.explored];
    },
    (maze, { sides }) => {
      const { explored, length } = found(sides[1], astar(maze, manhattan, 3));
      return [3, explored, length, shown(sides[0].length, dijkstra(maze).length)];
    },
    (maze, { sides }) =>
      [octile, manhattan].map((guess, at) => {
        assert.equal(sides[at].heuristic, guess.name);
        return found(sides[at], astar(maze, guess)).length.toFixed(2);
      }),
    (_, { sides }) =>
      assert.deepEqual(
        sides.map(({ name }) => name),
        ["dfs", "bfs"],
      ),
  ],
  states: [
    (maze, { distances, queue }) => {
      const { taken } = markingCells(maze);
      for (const { cell, length } of taken) shown(on(distances, cell) ?? length, length);
      assert.ok(queue.every((cell) => taken.some((state) => holds([state.cell], cell))));
      assert.equal(searchStates({ ...maze, keys: [] }).goal, undefined);
    },
    (maze, { distances }, last) => {
      const [key, cell] = [maze.keys[0].slice(0, 2), [0, 1]];
      assert.ok(on(distances, key) > on(distances, cell));
      assert.ok(pathsOf(maze, key, maze.starts[0]).every((way) => holds([way[1]], cell)));
      assert.deepEqual([last.path, markingCells(maze).goal], [[], undefined]);
      assert.ok(searchStates(maze).goal);
      return named(cell);
    },
    (maze, step) => {
      checkLayers(maze, step);
      assert.deepEqual(
        step.layers.map(({ label }) => label),
        ["no keys", "key a"],
      );
      const crossing = stepAt(maze, { name: "bfs", ways: false, step: 12 });
      const { cell, reached } = crossing.layerOf;
      assert.deepEqual([crossing.reached, cell, reached], [maze.keys[0].slice(0, 2), 0, 1]);
    },
    (maze, step) => {
      checkLayers(maze, step);
      const cell = [1, 2];
      const states = searchStates(maze).taken.filter((state) => holds([state.cell], cell));
      return [
        ...named(cell),
        ...states.map(({ length }, at) =>
          shown(on(step.layers[at].numbers.distances, cell), length),
        ),
      ];
    },
    (maze, { path, layerOf }) => {
      const distinct = (items) => new Set(items.map(String)).size;
      assert.ok(distinct(path) < path.length);
      assert.equal(distinct(path.map((cell, at) => [cell, layerOf.path[at]])), path.length);
      return [shown(path.length - 1, searchStates(maze).goal.length)];
    },
    (maze, { path, distances }) => {
      const [wrong, right] = [markingCells(maze), searchStates(maze)];
      assert.ok(maze.breaks === 1 && wrong.goal.length > right.goal.length);
      const middle = wrong.taken.find(({ cell }) => holds([cell], [1, 3]));
      assert.equal(middle.broken, 1);
      shown(on(distances, middle.cell), middle.length);
      return [shown(path.length - 1, wrong.goal.length)];
    },
    (maze, step) => {
      checkLayers(maze, step);
      const [saving, wasting] = step.layers.map(({ numbers }) => on(numbers.distances, [1, 3]));
      assert.ok(saving > wasting);
      return [shown(step.path.length - 1, searchStates(maze).goal.length)];
    },
    (maze, step) => {
      checkLayers(maze, step);
      const sets = new Set(searchStates(maze).taken.map(({ keys }) => keys));
      return [maze.keys.length, shown(step.layers.length, sets.size)];
    },
    (maze, { length, layers }) => {
      assert.ok(layers.slice(1).every(({ label }) => label.startsWith("heading ")));
      return [maze.turn, shown(length, searchStates(maze).goal.length)];
    },
  ],
};

for (const { id, title, slides } of lessons) {
  test(`${title}: every caption is true at every step of its slide`, () => {
    assert.equal(slides.length, CLAIMS[id].length);
    for (const [at, { puzzle, judge, view, clicks = 0, caption }] of slides.entries()) {
      const maze = toMaze(puzzle, judge);
      const last = stepAt(maze, { ...view, step: END });
      const figures = caption.match(/\d+(,\d{3})*(\.\d+)?/g) ?? [];
      for (let click = 0; click <= clicks; click++) {
        const step = stepAt(maze, { ...view, step: (view.step ?? 0) + click });
        const truths = CLAIMS[id][at](maze, step, last) ?? [];
        assert.deepEqual(
          figures,
          truths.map((it) => it.toLocaleString("en")),
          `${caption} (${click})`,
        );
      }
      if (clicks > 0) {
        assert.ok((view.step ?? 0) + clicks <= last.step, `A click does nothing: ${caption}`);
        // Such words point at the current step, which the next click changes.
        assert.doesNotMatch(caption, /\b(here|this (is|\w* ?cell|move))\b/i);
      }
    }
  });
}

test("the slides that links have named keep their numbers", () => {
  const sizes = ({ slides }) =>
    slides.map(
      ({ puzzle, judge, view }) => `${view.name}:${cellsOf(toMaze(puzzle, judge)).length}`,
    );
  const RELEASED = [
    "table:25 table:25 table:25 table:25 cost-table:16 table:182",
    "bfs:42 bfs:42 bfs:42 bfs:42 bfs:42 bfs:42",
    "backtracking:16 backtracking:16 backtracking:16 backtracking:16 backtracking:9 backtracking:9 backtracking:64",
    "compare:49 dijkstra:49 dijkstra:49 dijkstra:49 greedy:49 astar:49 compare:49 compare:49 compare:49 compare:49",
  ].map((line) => line.split(" "));
  assert.deepEqual(
    RELEASED.map(({ length }, at) => sizes(lessons[at]).slice(0, length)),
    RELEASED,
  );
});
