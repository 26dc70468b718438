// The parts of the board that the site loads after its first screen. Nothing shows a heat map, an
// overlay, a walk, a letter or a pair before then.

import { carriedInWords } from "../core/carried.js";
import { drawHeat, drawHeatOnWalls } from "./draw-heat.js";
import { drawLetters } from "./draw-letters.js";
import { drawOverlay, drawShades } from "./draw-overlay.js";
import { drawLines, drawPairs, drawSolution } from "./draw-pairs.js";
import { drawWalk } from "./draw-walk.js";
import { describeLetters, letterEdit, letterMenu } from "./letter-tools.js";

export const lateParts = {
  ...{ drawHeat, drawHeatOnWalls, drawLetters, drawOverlay, drawShades, drawWalk },
  ...{ drawLines, drawPairs, drawSolution },
  ...{ carriedInWords, describeLetters, letterEdit, letterMenu },
};
