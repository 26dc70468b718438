// The geometry of a line that may use the same step more than once, or jump through a portal. Steps
// that share the way between two cells run side by side, each keeping to its right as traffic does.

import { offsetTo } from "../core/board.js";
import { portalBetween } from "../core/letters.js";
import { BOW, bowed, courseOf, smooth, straight } from "./route.js";

/** The most lanes in each direction. Any further steps reuse the outermost. */
const MAX_LANES = 3;
/** In cells: the usual distance between two lanes, and the most that all of them may take. */
const [LANE_GAP, ROAD_WIDTH] = [0.3, 0.78];

/**
 * For each move, its lane, counted to its right from the middle of the way. Also the most lanes
 * that any way has.
 * @type {(walk: Cell[]) => { lanes: number[], most: number }}
 */
export function lanesOf(walk) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  /** @type {(from: Cell, to: Cell) => number} */
  const usesOf = (from, to) => uses.get(`${from} ${to}`) ?? 0;
  const turns = walk.slice(1).map((to, move) => {
    const turn = Math.min(usesOf(walk[move], to) + 1, MAX_LANES);
    uses.set(`${walk[move]} ${to}`, turn);
    return turn;
  });
  let most = 1;
  const lanes = turns.map((turn, move) => {
    const [from, to] = [walk[move], walk[move + 1]];
    const [along, against] = [usesOf(from, to), usesOf(to, from)];
    most = Math.max(most, along + against);
    return against + turn - (along + against + 1) / 2;
  });
  return { lanes, most };
}

/** @type {(walk: Cell[], lanes: number[]) => number[]} For each move, the next that has the same line, or Infinity. A line depends on the moves before and after it too. */
function repeatsOf(walk, lanes) {
  const steps = lanes.map((lane, move) => `${walk[move]} ${walk[move + 1]} ${lane}`);
  const repeats = lanes.map(() => Infinity);
  /** @type {Map<string, number>} */
  const latest = new Map();
  for (const [move, step] of steps.entries()) {
    const shape = `${steps[move - 1]};${step};${steps[move + 1]}`;
    const earlier = latest.get(shape);
    if (earlier !== undefined) repeats[earlier] = move;
    latest.set(shape, move);
  }
  return repeats;
}

/** @typedef {{ place: Cell, way: Cell }} Pose A point of the line, and its direction there. */

/** @type {(from: Pose, to: Pose, share: number) => Cell} Goes to the middle of the cell, round a half circle, and back. */
function uTurn(from, to, share) {
  const across = offsetTo(from.place, to.place);
  const radius = Math.hypot(...across) / 2;
  // Each third of the way has one of the three parts.
  const angle = Math.PI * Math.min(Math.max(3 * share - 1, 0), 1);
  const ahead = Math.min(3 * share, 1, 3 - 3 * share) / 2 + radius * Math.sin(angle);
  /** @param {number} axis */
  const coordinate = (axis) =>
    from.place[axis] + from.way[axis] * ahead + (across[axis] * (1 - Math.cos(angle))) / 2;
  return [coordinate(0), coordinate(1)];
}

/** @type {(from: Pose, to: Pose, share: number) => Cell} A point of the smooth curve that joins two poses. */
function curve(from, to, share) {
  const cosine = from.way[0] * to.way[0] + from.way[1] * to.way[1];
  if (cosine < 0) return uTurn(from, to, share);
  const [down, right] = offsetTo(from.place, to.place);
  /** @param {Pose} pose How far the cubic's control point lies from it. A corner is rounded as `smooth` rounds it. */
  const reachOf = ({ way }) => (Math.abs(down * way[0] + right * way[1]) * (cosine ? 1 : 2)) / 3;
  const rest = 1 - share;
  /** @param {number} axis */
  const coordinate = (axis) =>
    rest ** 3 * from.place[axis] +
    3 * rest ** 2 * share * (from.place[axis] + from.way[axis] * reachOf(from)) +
    3 * rest * share ** 2 * (to.place[axis] - to.way[axis] * reachOf(to)) +
    share ** 3 * to.place[axis];
  return [coordinate(0), coordinate(1)];
}

/**
 * @typedef {object} Line
 * @property {(moves: number) => Cell} placeAt The walker's position after a number of moves, which may be fractional.
 * @property {(string | undefined)[]} portals For each move, the letter of the portal that it takes.
 * @property {number[]} repeats For each move, the next one that is drawn exactly over it, or Infinity.
 * @property {number} gap The distance between lanes, in cells. It is infinite if no way is shared.
 */

/** @type {(maze: Maze, walk: Cell[]) => Line} */
export function lineOf(maze, walk) {
  const { lanes, most } = lanesOf(walk);
  const gap = Math.min(LANE_GAP, ROAD_WIDTH / most);
  const portals = lanes.map((_, move) => portalBetween(maze, walk[move], walk[move + 1]));
  const course = courseOf(maze);
  /** @param {number} move */
  const isStep = (move) => course === smooth && move in lanes && !portals[move];

  /** @type {(move: number, share: number) => Pose} A step's lane at its middle, or the centre of the cell at either end. */
  function poseOn(move, share) {
    const [[row, column], [down, right]] = [walk[move], offsetTo(walk[move], walk[move + 1])];
    const aside = share === 0.5 ? lanes[move] * gap : 0;
    return {
      place: [row + down * share + right * aside, column + right * share - down * aside],
      way: [down, right],
    };
  }

  /** @param {number} moves */
  function placeAt(moves) {
    const move = Math.min(Math.floor(moves), lanes.length - 1);
    if (move < 0) return walk[0];
    if (!isStep(move)) {
      const bow = portals[move] || (course !== smooth && course !== straight) ? BOW : 0;
      // An arc always bows to its own left, so the way back is clear of it without a lane.
      return bowed(bow ? bow + Math.abs(lanes[move]) * gap : -lanes[move] * gap)(walk, moves);
    }
    // The curve goes round this cell, from the middle of one step to the middle of the next.
    const cell = Math.round(moves);
    if (!isStep(cell - 1)) return curve(poseOn(move, 0), poseOn(move, 0.5), 2 * (moves - move));
    if (!isStep(cell)) return curve(poseOn(move, 0.5), poseOn(move, 1), 2 * (moves - move) - 1);
    return curve(poseOn(cell - 1, 0.5), poseOn(cell, 0.5), moves - cell + 0.5);
  }
  return { placeAt, portals, repeats: repeatsOf(walk, lanes), gap: most > 1 ? gap : Infinity };
}
