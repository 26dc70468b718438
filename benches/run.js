// Prints the tables of docs/performance.md. Arguments name the parts to run; none means all.
import { init } from "../dist/mazeways.js";
import { boundedPaths, largestBounded } from "./bounded.js";
import { emptyGrids, firstCountInATab, largestInATab } from "./cores.js";
import * as counting from "./counting.js";
import { download } from "./download.js";
import { estimates } from "./estimates.js";
import { everyday } from "./everyday/everyday.js";
import { variants } from "./homework.js";
import { junk } from "./junk.js";
import { storedBoards, vastBoards } from "./large-boards.js";
import { strips, tangles } from "./limits.js";
import { ranks, tours, wholeSets } from "./paths.js";
import { publishedPuzzles } from "./published.js";
import { madePuzzles } from "./puzzles.js";
import { pictures, whatIf } from "./reasons.js";
import { hasData, heading } from "./report.js";
import { furtherRules, rulesAgainstGraphillion } from "./rules.js";
import { walks } from "./walks.js";

const parts = {
  graphillion: counting.againstGraphillion,
  "graphillion-rules": rulesAgainstGraphillion,
  grids: emptyGrids,
  bounded: boundedPaths,
  "bounded-largest": largestBounded,
  largest: largestInATab,
  frame: counting.withinAFrame,
  mazes: counting.realMazes,
  warm: firstCountInATab,
  sets: wholeSets,
  "what-if": whatIf,
  pictures,
  ranks,
  tours,
  puzzles: madePuzzles,
  published: publishedPuzzles,
  tangles,
  strips,
  rules: furtherRules,
  walks,
  stored: storedBoards,
  vast: vastBoards,
  variants,
  junk,
  download,
  growth: counting.growth,
  estimates,
  everyday,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}

await init();
heading("Work", "Measured");
for (const [name, run] of Object.entries(parts)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  if (
    hasData ||
    [
      "frame",
      "what-if",
      "pictures",
      "puzzles",
      "published",
      "walks",
      "stored",
      "vast",
      "variants",
      "junk",
      "download",
      "everyday",
    ].includes(name)
  )
    await run();
  else console.error(`Skipped ${name}: its answers are in ../shared/data, which is absent.`);
}
