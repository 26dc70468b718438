// A judge is in force only while the cases are its problem. When a rule or a mark makes them another
// problem, the judge is paused, and it comes back as soon as they are its problem again.

/** @import { Doc } from "./state.js" */
import { obeysMarks, rulesOfJudge, sameEnds, sameRules, underJudge } from "./rules.js";
import { chosenJudgeOf } from "./state.js";

/**
 * Bounds on the moves only filter the paths that are shown, so they may differ from the judge's.
 * @type {(maze: Maze, judge: string, accepted?: Maze) => boolean} `accepted` is this case before its last change, if the judge took it.
 */
function isJudgesProblem(maze, judge, accepted) {
  // There may be many cases, and placing a judge's ends reads the whole board.
  if (maze === accepted) return true;
  const hasItsEnds = () =>
    (accepted && sameEnds(maze, accepted)) || sameEnds(maze, underJudge(maze, judge, judge));
  const rules = rulesOfJudge(judge);
  return (
    sameRules({ ...maze, within: rules.within }, rules) && obeysMarks(maze, judge) && hasItsEnds()
  );
}

/** @type {(doc: Doc, cases: Maze[]) => Partial<Doc>} The change that gives a document these cases. */
export function withCases(doc, cases) {
  const [judge, accepted] = [chosenJudgeOf(doc), doc.judge ? doc.cases : []];
  return judge && cases.every((maze, at) => isJudgesProblem(maze, judge, accepted[at]))
    ? { cases, judge, pausedJudge: undefined }
    : { cases, judge: undefined, pausedJudge: judge };
}
