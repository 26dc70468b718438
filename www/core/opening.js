// What the page shows first: a maze, or the puzzle room.

/** @import { Scene } from "./state.js" */
import { sceneOf } from "./state.js";

/** @type {Maze} Every default is filled in, so that it can be drawn before the solver has loaded. */
export const GARDEN = {
  grid: [
    ".....#.....",
    ".##....###.",
    ".#...#.....",
    "...#.###.#.",
    "##.#.....#.",
    "...#.##....",
    ".#....#.##.",
    ".###..#....",
    ".....##.#.#",
    ".##.....#..",
    "....##.....",
  ],
  fences: [],
  starts: [[0, 0]],
  goals: [[10, 10]],
  moves: "four",
  stride: "step",
  corners: "cut",
  paths: "all",
  length: "moves",
};

export const OPENING = sceneOf({ cases: [GARDEN] }, { rank: 6n });

/** @type {(room: string) => Scene} The puzzle room at an address. The maze is a stand-in that is never shown. */
export const sceneOfRoom = (room) => sceneOf({ ...OPENING.doc, title: "Puzzles", room });

/** @type {(text: string) => string | undefined} The room's address in a link, which may end a longer text such as a shared result. */
export const roomIn = (text) => text.match(/(?:^|\/|\.html)#(puzzles\b\S*)\s*$/)?.[1];
