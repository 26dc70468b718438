// Describes a problem from its data, for an exercise that has no statement.

/** @import { JudgeInfo, Problem, ProblemAsks } from "../../../build/solver/solver.js" */
import { html, nothing } from "lit-html";
import { problemFile } from "../../../build/solver/solver.js";
import { nounOf, unitOf } from "../../core/answers.js";
import { isWalk, LETTERED, withKeys, without } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { grouped } from "../../core/numbers.js";
import { isOwnProblem } from "../../core/problems.js";
import { ALWAYS_ANSWERED, ASKS } from "../../ui/asks.js";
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
  door: "a door",
  portal: "a portal, one move from the others like it",
};

/** @type {Partial<Record<ProblemAsks, string>>} What it means to have no answer, where that is not the lack of a path. */
const LACKS = {
  "farthest-goal": "no goal can be reached",
  reach: "no cell can be reached",
  farthest: "no cell can be reached",
  "fill-time": "some open cell cannot be reached",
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

/** @type {(problem: Problem, maze: Maze, withoutPath: string) => Markup} */
function answerOf({ asks, prints, modulus, cap }, maze, withoutPath) {
  const [{ answer = "{}", none, capped } = {}] = [prints ?? []].flat();
  const best = unitOf({ ...maze, paths: maze.paths === "longest" ? "longest" : "shortest" }, 1n);
  const what = ASKS[asks].replace("best path", best).replace(/paths$/, unitOf(maze));
  const lack = LACKS[asks] ?? `there is no ${nounOf(maze)}`;
  const instead = none ?? answer.replace("{}", withoutPath);
  const printed = answer.replace("{}", asks === "reachable" ? "yes" : "…");
  return html`Find ${what}${modulus ? `, modulo ${grouped(modulus)}` : ""}.
    ${printed === "…" ? nothing : html`Print <code>${printed}</code>.`}
    ${ALWAYS_ANSWERED.includes(asks) ? nothing : html`If ${lack}, print ${instead ? html`<code>${instead}</code>` : "nothing"}.`}
    ${cap ? html`From ${grouped(cap)} up, print <code>${capped}</code>.` : nothing}`;
}

/** @type {(problem: Problem) => Markup} Which key opens which door, if there are both. */
function keysOf({ symbols = {} }) {
  const [keys, doors] = ["key", "door"].map((meaning) =>
    Object.keys(symbols)
      .filter((text) => symbols[text] === meaning)
      .sort(),
  );
  if (!keys[0] || !doors[0]) return nothing;
  const all = [...keys, ...doors];
  const areLetters = all.every((text) => /^[a-z](-[a-z])?$/i.test(text));
  const [key, door] = [keys[0][0], doors[0][0]];
  const pairing =
    all.length === 2 && all.every((text) => text.length === 1)
      ? html`Key <code>${key}</code> opens door <code>${door}</code>.`
      : !areLetters
        ? "In sorted order, the first symbol for a key opens the first for a door, and so on."
        : html`A key opens the doors of its letter${key.toLowerCase() === door.toLowerCase() ? html`, so <code>${key}</code> opens <code>${door}</code>` : nothing}.`;
  return html`You pick up a key by landing on it, and keep it. You may land on a door only with its key. ${pairing}`;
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
  return html`<dl class="summary readout">
      <dt>Input</dt><dd>${inputOf(problem)}</dd>
      <dt>Board</dt><dd>It has ${rows} rows and ${columns} columns. ${symbols[0] && [joined(symbols, ","), "."]}</dd>
      <dt>Moves</dt><dd>${movesOf(judge, maze, movement)} ${keysOf(problem)}</dd>
      <dt>Answer</dt><dd>${answerOf(problem, maze, judge.withoutPath)}</dd>
    </dl>
    ${isOwnProblem(judge.id) ? nothing : html`<p class="aside">The judge’s own site has the full statement.</p>`}`;
}
