// A judge is a problem on a site such as LeetCode, with its own rules and its own form of output.
//
// A judge is in force only while the cases are its problem. When a rule or a mark makes them another
// problem, the judge is paused, and it comes back as soon as they are its problem again.

/** @import { Rules } from "./rules.js" */
/** @import { Doc } from "./state.js" */
import { hasCell } from "./board.js";
import { MARKS, normalize, withKeys, without } from "./maze.js";
import { outlineOf } from "./problems.js";
import { rulesOf, sameEnds, sameRules, underJudge } from "./rules.js";
import { chosenJudgeOf, setKeysAside } from "./state.js";

/** @type {(judge: string, maze: Maze) => Rules} The judge's rules for this maze, which keeps its breaks if each case has its own. */
export const rulesOfJudge = (judge, { breaks }) =>
  rulesOf(normalize({ size: [1, 1], breaks }, judge));

/**
 * Some judges derive the ends from the board. The user cannot move those, and they must not block
 * a new wall, so they are removed for the length of an edit. So are stars that stand for keys.
 * @type {(maze: Maze, judge?: string) => Maze}
 */
export function editableMaze(maze, judge) {
  const { derivesEnds, derivesStarts, setup } = outlineOf(judge) ?? {};
  if (setup?.visitsKeys) return without(maze, ["visits"]);
  if (maze.goals === "any" || !derivesEnds) return maze;
  return { ...maze, starts: derivesStarts ? [] : maze.starts, goals: [] };
}

/** @type {(maze: Maze, judge?: string) => Maze} Derives what `editableMaze` removed, after the edit. */
export function followJudge(maze, judge) {
  if (outlineOf(judge)?.setup.visitsKeys) {
    const own = (maze.visits ?? []).filter((cell) => !hasCell(maze.keys ?? [], cell));
    return withKeys(maze, { visits: [...(normalize(maze, judge).visits ?? []), ...own] });
  }
  if (maze.goals === "any" || !outlineOf(judge)?.derivesEnds) return maze;
  const { starts, goals } = normalize(maze, judge);
  return { ...maze, starts, goals };
}

/** @type {(maze: Maze, judge: string) => boolean} Whether the judge obeys every kind of mark, such as an arrow or a star, on the maze. */
export function obeysMarks(maze, judge) {
  const present = MARKS.filter((key) => maze[key]);
  const judged = present.length > 0 ? normalize(maze, judge) : maze;
  // A judge may add a star to each key.
  return MARKS.every((key) => judged[key]?.length === maze[key]?.length);
}

/**
 * Whether a case still has the judge's rules, marks and ends. Bounds on the moves only filter the
 * paths that are shown, so they may differ from the judge's.
 * @type {(maze: Maze, judge: string, accepted?: Maze) => boolean} `accepted` is the case before its last change, if the judge was in force then.
 */
function isJudgesProblem(maze, judge, accepted) {
  // There may be many cases, and placing a judge's ends reads the whole board.
  if (maze === accepted) return true;
  const hasItsEnds = () =>
    (accepted && sameEnds(maze, accepted)) || sameEnds(maze, underJudge(maze, judge, judge));
  const rules = rulesOfJudge(judge, maze);
  return (
    sameRules({ ...maze, within: rules.within }, rules) && obeysMarks(maze, judge) && hasItsEnds()
  );
}

/** @type {(doc: Doc, drawn: Maze[]) => Partial<Doc>} The change that gives a document these cases, and pauses or resumes its judge to match. */
export function withCases(doc, drawn) {
  const { cases, unusedKeys } = setKeysAside(drawn);
  const [judge, accepted] = [chosenJudgeOf(doc), doc.judge ? doc.cases : []];
  return judge && cases.every((maze, at) => isJudgesProblem(maze, judge, accepted[at]))
    ? { cases, unusedKeys, judge, pausedJudge: undefined }
    : { cases, unusedKeys, judge: undefined, pausedJudge: judge };
}
