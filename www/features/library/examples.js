// The library's examples. A note describes the problem and not its answer, since it stays while the
// walls are edited.

/** @import { Arrow, Fence, Heading, Lettered, Pair, Side } from "../../../build/solver/solver.js" */
/** @import { Doc, Place } from "../../core/state.js" */
import { GARDEN, OPENING } from "../../core/opening.js";
import { LAST_STEP, USUAL_MODULUS } from "../../core/state.js";

/** @typedef {{ puzzle: Puzzle, more?: Puzzle[], place?: Partial<Place> } & Omit<Doc, "cases">} Example */

/** @type {(text: string) => [number, number][]} */
const cellsIn = (text) => JSON.parse(`[[${text.replaceAll(" ", "],[")}]]`);
/** @type {(side: Side, cells: string) => Fence[]} */
const fences = (side, cells) => cellsIn(cells).map((cell) => [...cell, side]);
/** @type {(heading: Heading, cells: string) => Arrow[]} */
const arrows = (heading, cells) => cellsIn(cells).map((cell) => [...cell, heading]);
/** @type {(letters: string, cells: string) => Lettered[]} Each cell gets the letter in its place. */
const lettered = (letters, cells) => cellsIn(cells).map((cell, at) => [...cell, letters[at]]);
/** @type {(...pairs: string[]) => Pair[]} */
const pairs = (...pairs) => pairs.map((pair) => /** @type {Pair} */ (cellsIn(pair)));
/** @type {(text: string) => string[]} */
export const rows = (text) => text.split(" ");
/** @type {(text: string) => number[][]} */
export const digits = (text) => rows(text).map((row) => Array.from(row, Number));

/** @type {Puzzle} */
const diagonals = {
  grid: rows("....#.. ...#... ..#..#. .#...#. ....#.. ..#.... ......."),
  moves: "eight",
  paths: "shortest",
};
/** @type {Puzzle} */
const shortestWalks = { shape: "walk", paths: "shortest" };
const ice = rows("....#.. .#..... ......# #...... ....#.. ..#.... .....#.");

/** @type {Record<"table" | "trap" | "waves" | "deadEnds" | "swamp", Puzzle>} The lessons use these too. */
export const taught = {
  table: { grid: rows("..... .#... ...#. ..... #...."), moves: "right-down" },
  trap: { grid: [...Array(11).fill(".#............"), ...Array(2).fill("..............")] },
  waves: { grid: rows("...#... .#...#. .S.#... ...#.#. .#...#G ...#..."), paths: "shortest" },
  deadEnds: { grid: rows(".... .#.. .... ..#.") },
  swamp: {
    grid: rows("....... ....... ....... .S....G ....... ....... ......."),
    numbers: digits("1111111 1111111 1114411 1115511 1115511 1114411 1111111"),
    paths: "shortest",
    length: "cost",
  },
};

/** @type {Record<string, Example[]>} By heading. */
export const examples = {
  "Judge problems": [
    {
      title: "Up and left",
      note: "From a million paths up, this judge wants !!! instead of the count.",
      judge: "jutge-p88921",
      puzzle: { size: [13, 13], walls: cellsIn("2,9 5,2 9,10") },
      more: [{ grid: rows("....#.. .#..... ...#.#. #......") }, { grid: rows("..# .#. #..") }],
    },
    {
      title: "Two children and the sweets",
      note: "The children step at the same time, eat the sweet on every open cell, and meet on the last.",
      judge: "komal-is7",
      puzzle: { size: [5, 5] },
    },
    {
      title: "Rat in a maze",
      note: "List every path of the rat as a string of D, L, R and U, in dictionary order.",
      judge: "gfg-rat-paths",
      puzzle: { grid: rows("..#.. #.... ..#.# .##.. .....") },
    },
    {
      title: "Counting rooms",
      note: "A room is a group of floor cells that touch at their sides. Open one wall, and two rooms become one.",
      judge: "cses-1192",
      puzzle: {
        grid: rows("...#....# ...#....# ####.#### ..###...# ..#.#...# ###.##### ....#..#."),
      },
    },
  ],
  "Things to try": [
    { title: "The garden", puzzle: GARDEN, place: OPENING.place },
    {
      title: "An empty room",
      note: "Add a row, then a column, and watch the count explode. Which single wall takes away the most paths?",
      puzzle: { size: [9, 9] },
    },
    {
      title: "Right and down",
      note: "With no walls, every path is the same moves in another order, so the count is a binomial coefficient.",
      puzzle: { size: [8, 8], moves: "right-down" },
      place: { rank: 1500n },
    },
    {
      title: "Every cell once",
      note: "Visit every cell once. Then move G by one cell, and think of a chessboard's colours.",
      puzzle: { size: [7, 7], paths: "cover" },
      place: { rank: 50000n },
    },
    {
      title: "Where the paths crowd",
      puzzle: {
        grid: rows(
          "....#.... ....#..#. .#.....#. ....#..#. #####.### .#....... .#..##... .......#. .#.......",
        ),
      },
      note: "Each cell is coloured by the share of all paths that land on it. Build a wall on a busy cell, and see where they go instead.",
      place: { view: "heat" },
    },
  ],
  "More rules": [
    {
      title: "Collect the stars",
      note: "A path must land on every star, in any order. Add more with the Stars tool.",
      puzzle: {
        grid: rows("....... .#..#.. ....... ...#... .#...#. ....... ..#...."),
        visits: cellsIn("0,5 2,2 5,0 5,4"),
        paths: "shortest",
      },
    },
    {
      title: "Checkpoints in order",
      note: "Cover the board, and take the checkpoints in the order of their numbers.",
      puzzle: {
        size: [6, 6],
        goals: [[5, 0]],
        checkpoints: cellsIn("4,1 1,2 1,4 3,3 4,4"),
        paths: "cover",
      },
    },
    {
      title: "One-way streets",
      note: "A cell with an arrow can be left only that way. Draw more with the Arrows tool.",
      puzzle: {
        grid: rows("....... .#.#.#. ....... .#.#.#. ....... .#.#.#. ......."),
        arrows: [
          ...arrows("R", "0,1 4,3 6,1"),
          ...arrows("L", "2,3 2,5"),
          ...arrows("D", "1,6 3,0"),
          ...arrows("U", "3,4 5,2"),
        ],
      },
    },
    {
      title: "Round the swamp",
      note: "Each cell costs its number, so the cheapest way may be a long one. Paint more with the Costs tool.",
      puzzle: {
        size: [7, 7],
        numbers: digits("1111123 5786112 8997413 6421115 3211687 2315998 4211111"),
        paths: "shortest",
        length: "cost",
      },
    },
    {
      title: "Up the hill",
      note: "The numbers are heights, and no move may go up or down by more than 1.",
      puzzle: {
        size: [6, 6],
        numbers: digits("112233 124454 137965 248875 235665 123444"),
        goals: [[2, 3]],
        climb: [-1, 1],
        paths: "shortest",
      },
    },
    {
      title: "Closed loops",
      note: "A loop has no start or goal, and its two directions count as one.",
      puzzle: { grid: rows("...... .#.... ....#. ...... ..#... ......"), shape: "loop" },
      place: { rank: 500n },
    },
    {
      title: "The long way round",
      note: "Which paths take the most moves, without revisiting a cell?",
      puzzle: { ...GARDEN, paths: "longest" },
    },
    {
      title: "Short, long and in between",
      note: "Each bar counts the paths of one length. Pick one, or drag over several, to keep only those.",
      puzzle: { size: [10, 10], within: [60, 70] },
      place: { view: "lengths" },
    },
  ],
  "Walks and portals": [
    {
      title: "Keys and doors",
      note: "A door needs the key of its letter, so a walk may have to fetch it and come back.",
      puzzle: {
        grid: rows("S..#... .#.#.#. ....... ##.#### ...#... .#...#. .#.#.#G"),
        keys: lettered("ab", "6,0 0,6"),
        doors: lettered("ab", "2,3 5,3"),
        ...shortestWalks,
      },
    },
    {
      title: "Break through",
      note: "There is no way without breaking a wall. What does a second break save?",
      puzzle: {
        grid: rows("S#...#. .#.#.#. .#.#... ...#### ####... ...#.#. .#...#G"),
        breaks: 1,
        ...shortestWalks,
      },
    },
    {
      title: "Turning costs",
      note: "A move scores 1 and a turn 5, so a longer way with fewer bends can win.",
      puzzle: {
        grid: rows("....... .#####. .###..G .##..## .#..### ...#### S.#####"),
        turn: 5,
        facing: "R",
        ...shortestWalks,
      },
    },
    {
      title: "The heavy cart",
      note: "It goes two or three cells in a line, and then must turn or stop.",
      puzzle: {
        grid: rows("........ ...#.... ........ .#....#. ........ ....#... ........ ........"),
        straight: [2, 3],
        ...shortestWalks,
      },
    },
    {
      title: "Portals",
      note: "One move leads from a portal to the other of its letter. Add more with the Portals tool.",
      puzzle: {
        grid: rows("...#... ...#... ...#... ####### ...#... ....... ...#..."),
        portals: lettered("aabb", "2,1 0,5 2,6 4,0"),
        paths: "shortest",
      },
    },
    {
      title: "Exactly twelve moves",
      note: "A walk may go back, and cross G on its way. Try an odd number of moves.",
      puzzle: { size: [4, 4], shape: "walk", within: [12, 12] },
      place: { rank: 5000n },
    },
  ],
  "Pairs to join": [
    {
      title: "Numberlink",
      note: "Join each number to its twin, and fill the board. Try dragging a disc.",
      puzzle: {
        size: [6, 6],
        pairs: pairs("1,5 1,1", "0,1 3,2", "3,1 5,1", "4,1 2,4", "3,4 4,3", "3,3 1,4"),
        paths: "cover",
      },
    },
    {
      title: "Three wires",
      note: "The wires may leave cells empty, but may not cross. Add another with the Pairs tool.",
      puzzle: { size: [5, 5], pairs: pairs("1,1 3,3", "0,4 1,3", "3,1 4,0") },
      place: { rank: 200n },
    },
  ],
  "Step by step": [
    {
      title: "Filling the table",
      note: "Each cell adds up the cell above it and the cell to its left.",
      puzzle: taught.table,
      place: { view: "steps" },
    },
    {
      title: "The million trap",
      note: "Jutge P88921 wants !!! only if the answer reaches a million. A program that gives up at the first cell to do so fails here.",
      puzzle: taught.trap,
      judge: "jutge-p88921",
      place: { view: "steps", runs: { table: { step: LAST_STEP } } },
    },
    {
      title: "Waves",
      note: "Breadth-first search reaches every cell at one distance before any that is farther.",
      puzzle: taught.waves,
      place: { view: "steps" },
    },
    {
      title: "Dead ends",
      note: "Backtracking tries every way in turn. Pruning keeps it out of corners that it has cut off.",
      puzzle: taught.deadEnds,
      place: { view: "steps" },
    },
    {
      title: "Two searches race",
      note: "Draw walls or costs on either board. Which explores less, Dijkstra or A*?",
      puzzle: taught.swamp,
      place: { view: "steps", algorithm: "compare" },
    },
  ],
  "Other moves": [
    {
      title: "Cutting corners",
      note: "A diagonal step may slip between two walls that touch.",
      puzzle: { ...diagonals, corners: "cut" },
    },
    {
      title: "Brushing corners",
      note: "A diagonal step may brush one wall, but not slip between two.",
      puzzle: { ...diagonals, corners: "one-side" },
    },
    {
      title: "Keeping off corners",
      note: "A diagonal step needs both cells beside it open, as in most games.",
      puzzle: { ...diagonals, corners: "never" },
    },
    {
      title: "Shortest by distance",
      note: "A diagonal step is √2 long, so 8 moves over the top beat 7 below. Measure in moves, under More rules, and the way below wins.",
      puzzle: {
        grid: rows("........ ........ ..#####. S.#####G ..####.. ...##... ........"),
        moves: "eight",
        paths: "shortest",
        length: "distance",
      },
    },
    {
      title: "Knight’s tours",
      note: "The knight starts anywhere and lands on every square once.",
      puzzle: { size: [5, 5], moves: "knight", paths: "cover", starts: "any", goals: "any" },
    },
    {
      title: "Moves of your own",
      note: "Down, right, or both at once: the Delannoy numbers. Pick other moves under More rules.",
      puzzle: { size: [6, 6], moves: cellsIn("1,0 0,1 1,1") },
      place: { rank: 700n },
    },
  ],
  "Jumping and rolling": [
    {
      title: "Jumps up to the number",
      note: "A cell’s number is the longest jump from it. Jumps clear walls.",
      puzzle: {
        grid: rows("..#.. .#..# ..#.. #..#. ..#.."),
        numbers: digits("21131 31121 12121 12311 11121"),
        moves: "right-down",
        stride: "jump",
      },
      place: { rank: 9n },
    },
    {
      title: "Exact jumps",
      note: "Every jump is exactly as long as the number that it leaves.",
      puzzle: {
        size: [5, 5],
        numbers: digits("32413 23232 41322 24123 13240"),
        stride: "jump-exact",
      },
    },
    {
      title: "The rolling ball",
      note: "The ball rolls until something stops it, and has to come to rest on G.",
      puzzle: { grid: ice, stride: "roll", paths: "shortest" },
    },
    {
      title: "The ball and the hole",
      note: "G is a hole: the ball drops in even in mid-roll.",
      puzzle: { grid: ice, stride: "roll-drop", goals: [[3, 3]], paths: "shortest" },
    },
  ],
  "Other boards": [
    {
      title: "Four corners to the middle",
      note: "Paths from every start are counted together. Add more with the Starts and Goals tools.",
      puzzle: {
        grid: rows("S..#..S .#...#. ....... #..G..# ....... .#...#. S..#..S"),
        paths: "shortest",
      },
    },
    {
      title: "Thin walls",
      note: "Fences stand between cells. Draw more with the Fences tool.",
      puzzle: {
        size: [6, 6],
        fences: [
          ...fences("R", "0,1 1,1 1,3 2,0 2,3 3,2 4,2 4,4 5,0 5,3"),
          ...fences("D", "0,3 0,4 1,1 2,1 2,4 2,5 3,0 3,3 4,1 4,4"),
        ],
      },
      place: { rank: 11n },
    },
    {
      title: "Only the remainder",
      note: "Judges often ask for a huge count modulo a prime.",
      puzzle: { size: [30, 30], moves: "right-down" },
      mod: USUAL_MODULUS,
    },
    {
      title: "A million by a million",
      note: "Too large to store, so it is drawn with its empty stretches squeezed.",
      puzzle: {
        size: [1e6, 1e6],
        walls: cellsIn("1,1 2,1 500000,700000 500001,700000 999998,999998"),
        moves: "right-down",
      },
    },
  ],
};
