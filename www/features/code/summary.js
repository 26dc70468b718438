// Describes a problem from its data, for an exercise that has no statement.

/** @import { JudgeInfo, Problem } from "../../../build/solver/solver.js" */
import { html, nothing } from "lit-html";
import { problemFile } from "../../../build/solver/solver.js";
import { unitOf } from "../../core/answers.js";
import { isWalk, LETTERED, withKeys, without } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { grouped } from "../../core/numbers.js";
import { isOwnProblem } from "../../core/problems.js";
import { ASKS } from "../../ui/asks.js";
import { wordsFor } from "../../ui/controls.js";
import { hasCells, NUMBERINGS, PROBLEM_PARTS, partsOf } from "../../ui/layout-menus.js";

const MEANINGS = {
  open: "open",
  wall: "a wall",
  start: "a start",
  goal: "a goal",
  visit: "a star",
  arrow: "an arrow",
  key: "a key",
  door: "a door, which needs its key",
  portal: "a portal, one move from the others like it",
};

const fileOf = memo(
  (/** @type {JudgeInfo} */ { id }) => /** @type {Problem} */ (JSON.parse(problemFile(id))),
);

/** @type {(items: Markup[], mark: string) => Markup} */
const joined = (items, mark) => items.map((item, at) => [at ? `${mark} ` : "", item]);

/** @type {(problem: Problem) => Markup} */
function inputOf({ layout, ends, function: called }) {
  const parts = partsOf(layout).filter((part) => part !== "/");
  const cells = hasCells(parts)
    ? ` A cell is ${wordsFor(NUMBERINGS, ends) ?? NUMBERINGS[0][1]}.`
    : "";
  if (called)
    return html`Write the function <code>${called.names[0]}(${called.parameters.join(", ")})</code>.${cells}`;
  return `In this order: ${parts.map((part) => wordsFor(PROBLEM_PARTS, part) ?? "a value to skip").join("; ")}.${cells}`;
}

/** @type {(problem: Problem, maze: Maze) => Markup} */
function answerOf({ asks, prints, modulus, cap }, maze) {
  const [{ answer = "{}", none, capped } = {}] = [prints ?? []].flat();
  const best = unitOf({ ...maze, paths: maze.paths === "longest" ? "longest" : "shortest" }, 1n);
  const what = ASKS[asks].replace("best path", best).replace(/paths$/, unitOf(maze));
  return html`Find ${what}${modulus ? `, modulo ${grouped(modulus)}` : ""}.
    ${answer === "{}" ? nothing : html`Print <code>${answer.replace("{}", "…")}</code>.`}
    ${none === undefined ? nothing : html`If there is none, print <code>${none}</code>.`}
    ${cap ? html`From ${grouped(cap)} up, print <code>${capped}</code>.` : nothing}`;
}

/** @type {(judge: JudgeInfo, maze: Maze, movement: (maze: Maze) => Markup) => Markup} What differs from test to test is said in general, and not as the sample has it. */
function movesOf({ setup }, maze, movement) {
  const { hasBreaks, visitsKeys } = setup;
  const isWalkWithStars = isWalk(maze) && (visitsKeys || setup.hasVisits);
  const general = withKeys(without(maze, LETTERED), {
    breaks: hasBreaks ? undefined : maze.breaks,
    visits: isWalkWithStars ? undefined : maze.visits,
  });
  const sentences = [
    isWalk(maze) && "You may land on a cell again.",
    hasBreaks && "You may land on walls as many times as the input says.",
    isWalkWithStars && (visitsKeys ? "Pick up every key." : "Visit every star."),
    isWalk(maze) && maze.goals === "any" && "You may end on any cell.",
  ];
  return html`Move ${movement(general)}. ${sentences.filter(Boolean).join(" ")}`;
}

/** @type {(judge: JudgeInfo, maze: Maze, movement: (maze: Maze) => Markup) => Markup} The maze has the problem's rules, and `movement` describes those of a maze. */
export function summary(judge, maze, movement) {
  const problem = fileOf(judge);
  const symbols = Object.entries(problem.symbols ?? {}).map(
    ([text, meaning]) => html`<code>${text}</code> is ${MEANINGS[meaning]}`,
  );
  const [rows, columns] = [problem.bounds.rows, problem.bounds.columns].map((it) =>
    it.map(grouped).join(" to "),
  );
  return html`<dl class="summary">
      <dt>Input</dt><dd>${inputOf(problem)}</dd>
      <dt>Board</dt><dd>It has ${rows} rows and ${columns} columns. ${symbols[0] && [joined(symbols, ","), "."]}</dd>
      <dt>Moves</dt><dd>${movesOf(judge, maze, movement)}</dd>
      <dt>Answer</dt><dd>${answerOf(problem, maze)}</dd>
    </dl>
    ${isOwnProblem(judge.id) ? nothing : html`<p class="aside">The judge’s own site has the full statement.</p>`}`;
}
