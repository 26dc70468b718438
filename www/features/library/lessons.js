// The lessons. A caption stays while the steps go on, so it names the cell that it speaks of, and a
// test checks it at every step of its slide. Links hold a lesson's ID and the number of a slide, so
// add slides at the end.

/** @import { View } from "../../../build/solver/solver.js" */
/** @import { Place } from "../../core/state.js" */
import { LAST_STEP } from "../../core/state.js";
import { digits, rows, taught } from "./examples.js";

/**
 * @typedef {object} Slide
 * @property {Puzzle} puzzle
 * @property {View} view
 * @property {string} caption It must fit in three lines on a projector.
 * @property {number} [clicks] The steps that a clicker takes before it turns the slide.
 * @property {Place["panel"]} [panel]
 * @property {string} [judge]
 */

/** @typedef {{ id: string, title: string, slides: Slide[] }} Lesson */

const { table, trap, waves, deadEnds, swamp } = taught;
const step = LAST_STEP;

/** @type {Slide[]} */
const tables = [
  {
    puzzle: table,
    view: { name: "table" },
    clicks: 7,
    caption:
      "Moves go only right and down. We fill a table, in which each cell gets the number of paths from S to it. What belongs in the top row? Step forward to see.",
  },
  {
    puzzle: table,
    view: { name: "table", step: 12 },
    clicks: 3,
    caption:
      "A path enters a cell either from above or from the left, so we add those two numbers. Row 3, column 3 gets 1 + 1 = 2. A wall adds nothing.",
  },
  {
    puzzle: table,
    view: { name: "table", step },
    caption:
      "The number on G is the answer, and we never walked a single path. Draw a wall: only the cells below it or to its right can change.",
  },
  {
    puzzle: table,
    view: { name: "table", direction: "to-goal", step },
    caption:
      "The table also works backwards. Now each cell holds the number of paths from it to G, and the answer, 17, is on S.",
  },
  {
    puzzle: {
      size: [4, 4],
      numbers: digits("1312 2815 4219 6321"),
      moves: "right-down",
      paths: "shortest",
      length: "cost",
    },
    view: { name: "cost-table", step: 11 },
    clicks: 6,
    caption:
      "Each cell now has a cost. To find the cheapest path, take the minimum in place of the sum, and add the cost. Row 3, column 3 gets min(6, 9) + 1 = 7.",
  },
  {
    puzzle: trap,
    judge: "jutge-p88921",
    view: { name: "table" },
    clicks: 3,
    caption:
      "This problem from Jutge, an online judge, starts at the bottom right and moves up and left. If the answer is a million or more, a program must print “!!!”.",
  },
  {
    puzzle: trap,
    judge: "jutge-p88921",
    view: { name: "table", step: 170 },
    clicks: 2,
    caption:
      "Going up and left, row 1, column 3 gets 1,352,078. May a program stop and print “!!!” for “a million or more”? No: that cell is a dead end. G gets only 14.",
  },
];

/** @type {Slide[]} */
const breadthFirst = [
  {
    puzzle: waves,
    view: { name: "bfs", ways: false },
    clicks: 9,
    caption:
      "Dashed cells wait in a line, the queue. Take out the oldest, and add its new neighbours. Each number is a distance from S. Step forward to watch.",
  },
  {
    puzzle: waves,
    view: { name: "bfs", ways: false, step: 36 },
    clicks: 4,
    caption:
      "The cells at one distance form a wave. All of wave 4 leaves the queue before any of wave 5, so the first way found to a cell is a shortest one.",
  },
  {
    puzzle: waves,
    view: { name: "bfs", ways: false, step: 65 },
    clicks: 10,
    caption:
      "G leaves the queue at distance 9, after every nearer cell, so no path has fewer moves. Step forward to walk back to S.",
  },
  {
    puzzle: waves,
    view: { name: "bfs", step: 9 },
    caption:
      "The search can also count shortest paths, in each cell’s corner. Row 4, column 1 is reached twice at the same distance, so its count is 1 + 1 = 2.",
  },
  {
    puzzle: waves,
    view: { name: "bfs", step },
    caption:
      "G’s count is the number of shortest paths, and this maze starts with 3. Draw a wall that leaves only one. Then draw another that makes it longer.",
  },
  {
    puzzle: { ...waves, grid: rows("...#... .#.#.#. .S.#... ...#.#. .#.#.#G ...#...") },
    view: { name: "bfs", ways: false, step },
    caption:
      "Two more walls shut G off. The queue is empty once every cell within reach has been taken, which proves that there is no path.",
  },
];

/** @type {Slide[]} */
const backtracking = [
  {
    puzzle: deadEnds,
    view: { name: "backtracking" },
    clicks: 9,
    caption:
      "Backtracking marks a cell, then tries each move from it: D, L, R and U, for down, left, right and up. The marked cells form the stack. Step forward to watch.",
  },
  {
    puzzle: deadEnds,
    view: { name: "backtracking", step: 27 },
    clicks: 3,
    caption:
      "Path 1 is recorded at G. The search then unmarks G, goes back and tries other moves. Why must it unmark G? Which path will it find next?",
  },
  {
    puzzle: deadEnds,
    view: { name: "backtracking", step: 48 },
    panel: "tree",
    caption:
      "A dead end. The tree below has a box for each call, which is one visit to a cell. Its newest branch could never reach G. Which move was the mistake?",
  },
  {
    puzzle: deadEnds,
    view: { name: "backtracking", pruning: true, step: 31 },
    panel: "settings",
    caption:
      "Pruning skips a move if G cannot be reached after it, like this move up. The search takes 259 steps instead of 707, and still finds every path.",
  },
  {
    puzzle: { size: [3, 3], moves: "right-down" },
    view: { name: "backtracking", step: 56 },
    panel: "tree",
    caption:
      "With moves only right and down, there is nothing to prune. But the middle cell is explored twice: in the tree below, it grows the same branches twice.",
  },
  {
    puzzle: { size: [3, 3], moves: "right-down" },
    view: { name: "backtracking", memo: true, step: 31 },
    panel: "tree",
    clicks: 9,
    caption:
      "A memo stores each cell’s number of paths to G, so the second call on the middle cell gets its 2 at once. This works only because no move leads back.",
  },
  {
    puzzle: { size: [8, 8], moves: "right-down" },
    view: { name: "backtracking", memo: true, step },
    panel: "settings",
    caption:
      "On a larger board, the memo cuts 48,045 steps to 305. Filling in the same numbers row by row takes 65 steps. That is dynamic programming.",
  },
];

/** @type {Slide[]} */
const searches = [
  {
    puzzle: swamp,
    view: { name: "compare", first: "bfs", second: "dijkstra", step },
    caption:
      "A path pays the number on each of its cells. Breadth-first search takes the fewest moves and pays 14. Dijkstra avoids the green swamp and pays 10. How?",
  },
  {
    puzzle: swamp,
    view: { name: "dijkstra" },
    clicks: 6,
    caption:
      "A cell’s g is the least cost found so far from S to it. Dashed cells are the frontier: reached, but not explored. Dijkstra explores the one of least g next.",
  },
  {
    puzzle: swamp,
    view: { name: "dijkstra", step: 13 },
    clicks: 4,
    caption:
      "The swamp cell in row 4, column 4 is near S, but its g is 7. It waits in the frontier until every cell with a smaller g has been explored.",
  },
  {
    puzzle: swamp,
    view: { name: "dijkstra", step: 93 },
    clicks: 10,
    caption:
      "Dijkstra explores 45 cells, and ends on G with g = 10. No waiting cell is cheaper, so no path is. The way back follows each cell’s parent, where it came from.",
  },
  {
    puzzle: swamp,
    view: { name: "greedy", step },
    caption:
      "Greedy search follows a heuristic h, a guess at the cost left. Here h is the Manhattan distance: rows plus columns to G. It explores 6 cells, but pays 14.",
  },
  {
    puzzle: swamp,
    view: { name: "astar", step: 4 },
    clicks: 6,
    caption:
      "A* takes the cell of least f = g + h: the cost so far plus the guess. Row 4, column 3 has f = 2 + 4 = 6. A cell shows f, with g and h below it if they fit.",
  },
  {
    puzzle: swamp,
    view: { name: "compare", first: "dijkstra", second: "astar", step },
    caption:
      "With no walls, Dijkstra explores 45 cells and A* only 16. A* finds a cheapest path if h never overestimates (guesses too high). Can walls slow it down?",
  },
  {
    puzzle: swamp,
    view: { name: "compare", first: "astar", second: "astar", secondWeight: 3, step },
    caption:
      "A weight multiplies h. With a weight of 3, A* explores just 6 cells, but it guesses too high, and its path costs 14 instead of 10. Try other weights below.",
  },
  {
    puzzle: {
      grid: rows("....... ....... .####.. ....... ....... ...##.. ......."),
      moves: "eight",
      paths: "shortest",
      length: "distance",
    },
    view: { name: "compare", first: "astar", second: "astar", secondHeuristic: "manhattan", step },
    caption:
      "Octile distance allows for diagonal moves, and with it A* finds a path of length 9.66. Manhattan distance overestimates here, so A* settles for 10.24.",
  },
  {
    puzzle: swamp,
    view: { name: "compare", first: "dfs", second: "bfs", step },
    caption:
      "These searches differ in which frontier cell they take next: depth-first takes the newest, and breadth-first the oldest. Pick any two below, and press Play.",
  },
];

/** @type {Puzzle} */
const locked = {
  grid: rows("...#... ##...#G S..#..."),
  keys: [[0, 0, "a"]],
  doors: [[1, 3, "a"]],
  shape: "walk",
  paths: "shortest",
};

/** @type {Puzzle} */
const hammer = {
  grid: rows(".....#G S#...#. ......."),
  breaks: 1,
  shape: "walk",
  paths: "shortest",
};

/** @type {Slide[]} */
const states = [
  {
    puzzle: locked,
    view: { name: "bfs", ways: false, marks: "cells" },
    clicks: 12,
    caption:
      "The door opens only after the key is picked up. Breadth-first search marks each cell that it reaches, and never queues one twice. Will it get to G?",
  },
  {
    puzzle: locked,
    view: { name: "bfs", ways: false, marks: "cells", step: 13 },
    clicks: 2,
    caption:
      "It has the key, but the only way back is through row 1, column 2, which is marked. So it gives up, although G can be reached. What did the mark leave out?",
  },
  {
    puzzle: locked,
    view: { name: "bfs", ways: false, step: 11 },
    clicks: 2,
    caption:
      "Mark states instead. A state is a cell and the keys held there. Each set of keys has its own small board, a layer. The move onto the key changes layer.",
  },
  {
    puzzle: locked,
    view: { name: "bfs", ways: false, step: 18 },
    clicks: 4,
    caption:
      "The new layer has its own marks, so the search can go back to the door. Row 2, column 3 is two states: 3 moves from S without the key, and 9 with it.",
  },
  {
    puzzle: locked,
    view: { name: "bfs", ways: false, step },
    caption:
      "The shortest walk has 15 moves. It repeats cells, but never a state. A state decides all that can come next, so reaching it again gains nothing.",
  },
  {
    puzzle: hammer,
    view: { name: "bfs", ways: false, marks: "cells", step },
    caption:
      "Now a walk may break one wall (faded ones were tried). Marking cells answers 9 moves, wrongly: the break by S marks the middle first, and keeps others out.",
  },
  {
    puzzle: hammer,
    view: { name: "bfs", ways: false, step },
    caption:
      "Put the number of broken walls in the state. A walk that is slower to the middle, but still has its break, now gets its turn. It reaches G in 7 moves.",
  },
  {
    puzzle: {
      grid: rows("....##G ..S.... ...####"),
      keys: [
        [0, 0, "a"],
        [2, 0, "b"],
        [0, 3, "c"],
      ],
      doors: [
        [1, 4, "a"],
        [1, 5, "b"],
        [1, 6, "c"],
      ],
      shape: "walk",
      paths: "shortest",
    },
    view: { name: "bfs", ways: false, step },
    caption:
      "Each new key can double the layers: 3 keys make 8. The order in which they were found does not affect later moves, so the state leaves it out.",
  },
  {
    puzzle: {
      grid: rows("....... .#..#.G S..#..."),
      turn: 3,
      shape: "walk",
      paths: "shortest",
    },
    view: { name: "dijkstra", step },
    caption:
      "If a turn adds 3, a move’s length depends on the move before it. So the state holds the heading. Dijkstra finds a walk of length 15.",
  },
];

/** @type {Lesson[]} */
export const lessons = [
  { id: "tables", title: "Dynamic programming", slides: tables },
  { id: "bfs", title: "Breadth-first search", slides: breadthFirst },
  { id: "backtracking", title: "Backtracking", slides: backtracking },
  { id: "astar", title: "Dijkstra and A*", slides: searches },
  { id: "states", title: "When a cell is not enough", slides: states },
];
