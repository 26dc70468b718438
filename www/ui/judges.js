/** @import { JudgeInfo } from "../../build/solver/solver.js" */
import { judges } from "../../build/solver/solver.js";

/** @type {JudgeInfo[] | undefined} */
let table;

/** @type {() => Choice<string>[]} Every judge, for a menu. */
export function judgeChoices() {
  table ??= judges();
  return table.map(({ id, title }) => [id, title]);
}
