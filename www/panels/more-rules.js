/** @import { Panel, Playground } from "../playground.js" */
/** @import { Maze } from "../state/maze.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { hasNumbers } from "../state/maze.js";
import { setAnywhere, setJudge } from "../state/rules.js";
import { USUAL_MODULUS } from "../state/state.js";
import { createJudgeMenu, judgeOf } from "./judge.js";
import { createMenu, formRow } from "./menu.js";
import { createMoveDiagram } from "./move-diagram.js";
import { grouped, readWhole } from "./numbers.js";

/**
 * Each rule's caption, and words for its values that also read well alone. The default is first.
 * @type {{ [Key in "stride" | "corners" | "length"]: [string, [Maze[Key], string][]] }}
 */
const RULES = {
  stride: [
    "Each move",
    [
      ["step", "one step"],
      ["jump", "jumps up to the number"],
      ["jump-exact", "jumps exactly the number"],
      ["roll", "rolls until it hits something"],
      ["roll-drop", "rolls, and drops into a goal"],
    ],
  ],
  corners: [
    "Diagonals",
    [
      ["cut", "may cut between walls"],
      ["one-side", "may brush only one wall"],
      ["never", "may touch no wall"],
    ],
  ],
  length: [
    "Length",
    [
      ["moves", "measured in moves"],
      ["distance", "measured by distance"],
    ],
  ],
};

/** @typedef {Panel & { unusual?: () => string | undefined }} Row `unusual` is for the summary. */

/** @type {(playground: Playground, key: keyof typeof RULES) => Row} */
function createRuleRow(playground, key) {
  /** @type {[string, [string, string][]]} */
  const [caption, choices] = RULES[key];
  const menu = createMenu(caption, choices, (value) => {
    playground.changeRules((maze) => ({ ...maze, [key]: value }));
    const { maze } = playground.state;
    if (key === "stride" && hasNumbers(maze) && !maze.numbers)
      playground.setHand({ tool: "numbers" });
  });
  return {
    element: formRow(caption, menu.element),
    render: () => menu.show(playground.state.maze[key]),
    unusual: () => choices.slice(1).find(([value]) => value === playground.state.maze[key])?.[1],
  };
}

/** @type {(playground: Playground, kind: "starts" | "goals", caption: string, letter: string) => Row} */
function createEndRow(playground, kind, caption, letter) {
  /** @type {[boolean, string][]} */
  const choices = [
    [false, `on ${letter}`],
    [true, "anywhere"],
  ];
  const menu = createMenu(caption, choices, (anywhere) =>
    playground.changeRules((maze) => setAnywhere(maze, kind, anywhere)),
  );
  return {
    element: formRow(caption, menu.element),
    render: () => menu.show(playground.state.maze[kind] === "any"),
  };
}

/** @type {(playground: Playground) => Row} */
function createModulusRow(playground) {
  const field = /** @type {HTMLInputElement} */ (
    html(`<input aria-label="Modulo" inputmode="numeric" autocomplete="off" placeholder="none">`)
  );
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("change", () => {
    const mod = readWhole(field.value);
    if (mod || !field.value.trim()) return playground.open({ ...playground.state, mod });
    field.setCustomValidity(`Type a whole number from 1 up, such as ${USUAL_MODULUS}, or nothing.`);
    field.reportValidity();
  });
  /** @param {bigint | undefined} mod */
  function show(mod) {
    field.value = mod ? grouped(mod) : "";
    field.setCustomValidity("");
  }
  field.addEventListener("blur", () => show(playground.state.mod));
  const follow = whenChanged(show);
  return { element: formRow("Modulo", field), render: () => follow(playground.state.mod) };
}

/** @type {(playground: Playground) => Row} */
function createJudgeRow(playground) {
  const menu = createJudgeMenu("Judge", "none", (judge) => {
    const problem = judgeOf(judge);
    playground.changeRules((maze) => (problem ? setJudge(maze, problem) : maze), {
      judge,
      mod: undefined,
    });
  });
  return {
    element: formRow("Judge", menu.element),
    render: () => menu.show(playground.state.judge),
  };
}

/**
 * The rarer rules, folded away. Any that the sentence does not tell are named on the fold.
 * @type {(playground: Playground) => Panel}
 */
export function createMoreRules(playground) {
  const element = /** @type {HTMLDetailsElement} */ (
    html(`
      <details class="more-rules">
        <summary>More rules<b></b></summary>
        <div class="rules"><div class="form"></div></div>
      </details>`)
  );
  const summary = find(element, "b", HTMLElement);
  const form = find(element, ".form", HTMLElement);
  const rows = [
    createRuleRow(playground, "stride"),
    createRuleRow(playground, "corners"),
    createRuleRow(playground, "length"),
    createEndRow(playground, "starts", "Paths start", "S"),
    createEndRow(playground, "goals", "Paths end", "G"),
    createModulusRow(playground),
    createJudgeRow(playground),
  ];
  const diagram = createMoveDiagram(playground);
  form.append(...rows.map((row) => row.element));
  form.after(diagram.element);

  /** @type {(ownMoves: boolean) => void} Moves without a name can be seen only in here. */
  const followMoves = whenChanged((ownMoves) => {
    element.open ||= ownMoves;
  });
  return {
    element,
    render() {
      for (const part of [...rows, diagram]) part.render();
      setText(summary, rows.flatMap((row) => row.unusual?.() ?? []).join(" · "));
      const { maze, judge } = playground.state;
      const plain = !summary.textContent && typeof maze.moves === "string";
      element.hidden = plain && !playground.mayEditRules;
      for (const part of [form, diagram.element]) part.inert = !playground.mayEditRules;
      followMoves(typeof maze.moves !== "string" && !judge);
    },
  };
}
