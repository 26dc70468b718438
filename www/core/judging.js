// A judge is in force only while the cases are its problem. When a rule or a mark makes them another
// problem, the judge is paused, and it comes back as soon as they are its problem again.

/** @import { Doc } from "./state.js" */
import { heedsMarks, rulesOfJudge, sameEnds, sameRules, underJudge } from "./rules.js";
import { chosenJudgeOf } from "./state.js";

/** @type {(cases: Maze[], judge: string) => boolean} Bounds on the moves only filter the paths on show, so they may differ. */
function areItsProblem(cases, judge) {
  const rules = rulesOfJudge(judge);
  return (
    cases.every((maze) => sameRules({ ...maze, within: rules.within }, rules)) &&
    cases.every((maze) => heedsMarks(maze, judge)) &&
    cases.every((maze) => sameEnds(maze, underJudge(maze, judge, judge)))
  );
}

/** @type {(doc: Doc, cases: Maze[]) => Partial<Doc>} The change that gives a document these cases. */
export function withCases(doc, cases) {
  const judge = chosenJudgeOf(doc);
  // Cases that the judge has already accepted need no second look, and there may be many.
  const unseen = doc.judge ? cases.filter((maze, at) => maze !== doc.cases[at]) : cases;
  return judge && areItsProblem(unseen, judge)
    ? { cases, judge, pausedJudge: undefined }
    : { cases, judge: undefined, pausedJudge: judge };
}
