// All that the site's first screen can do without: the full solver, and most of the features.

import workerSource from "inline:core/solver/worker.js";
import instantiate, { initSync, judgeInfo } from "../../build/solver/solver.js";
import { solverBytes } from "../../js/solver-bytes.js";
import { describeWith } from "../core/problems.js";
import { Solver } from "./solver.js";

export { default as presentStyles } from "inline:features/present/present.css";
export { default as lateStyles } from "inline:styles/late.css";
export { visitOfMarkup } from "../core/markup.js";
export { lateFeatures } from "../late-features.js";
export { workOfOldPlay } from "../play/migrate.js";
export { announceChallenges } from "./challenge-events.js";

describeWith(judgeInfo);

export const solver = new Solver({ bytes: solverBytes, instantiate, initSync, workerSource });
