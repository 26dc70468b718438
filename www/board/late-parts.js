// The parts of the board that the site loads after its first screen. Nothing shows a heat map, an
// overlay, a walk, a letter or a pair before then.

import { carriedInWords } from "../core/carried.js";
import { drawHeat, drawHeatOnWalls } from "./draw-heat.js";
import { drawLetters } from "./draw-letters.js";
import { drawOverlay, drawShades } from "./draw-overlay.js";
import { drawLines, drawNewPair, drawPairs, drawSolution } from "./draw-pairs.js";
import { drawWalk } from "./draw-walk.js";
import { describeLetters, letterEdit, letterMenu } from "./letter-tools.js";
import { describePair, hintsForPairs, pairStroke, pressPairKey } from "./pair-tool.js";

export const lateParts = {
  ...{ drawHeat, drawHeatOnWalls, drawLetters, drawOverlay, drawShades, drawWalk },
  ...{ drawLines, drawNewPair, drawPairs, drawSolution },
  ...{ describePair, hintsForPairs, pairStroke, pressPairKey },
  ...{ carriedInWords, describeLetters, letterEdit, letterMenu },
};
