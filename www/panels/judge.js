/** @import { JudgeInfo } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
import { find, html, setText } from "../dom.js";
import { quickSolver } from "../solver/module.js";
import { createMenu } from "./menu.js";
import { createOutput } from "./output.js";

/** @type {JudgeInfo[] | undefined} */
let table;

function allJudges() {
  table ??= quickSolver().judges();
  return table;
}

/** @param {string | undefined} id */
export const judgeOf = (id) => allJudges().find((judge) => judge.id === id);

/** @type {() => [id: string, title: string][]} */
export const judgeFormats = () => allJudges().map(({ id, title }) => [id, title]);

/**
 * @param {string} name
 * @param {string} none The words for no judge.
 * @param {(id: string | undefined) => void} onChoose
 */
export function createJudgeMenu(name, none, onChoose) {
  return createMenu(name, [[undefined, none], ...judgeFormats()], onChoose);
}

/**
 * What the chosen judge expects a program to print for this maze.
 * @type {(playground: Playground) => Panel}
 */
export function createJudgeOutput(playground) {
  const element = html(`<div class="judge"><p>Output for <b></b></p></div>`);
  const title = find(element, "b", HTMLElement);
  const output = createOutput("the judge’s output");
  element.append(output.element);
  const query = playground.ask("judgeOutput", ({ maze, judge }) =>
    judge ? { puzzle: maze, judge } : undefined,
  );
  return {
    element,
    render() {
      const { judge } = playground.state;
      element.hidden = !judge;
      setText(title, judgeOf(judge)?.title ?? "");
      output.show(query.result);
    },
  };
}
