/** @import { JudgeInfo } from "../../build/solver/solver.js" */
import { judges } from "../../build/solver/solver.js";

/** @type {JudgeInfo[] | undefined} */
let table;

/** Every judge. The solver is asked once, when it has loaded. */
export function allJudges() {
  table ??= judges();
  return table;
}

/** @type {(id: string | undefined) => JudgeInfo | undefined} With no ID, it needs no solver. */
export const judgeById = (id) => (id ? allJudges().find((judge) => judge.id === id) : undefined);

/** @type {(id: string | undefined) => string | undefined} Its title, up to the problem's own name. */
export const judgeName = (id) => judgeById(id)?.title.split(":")[0];
