// The Generate dialog, which makes a maze from a seed and previews it. The current rules and judge
// are kept.

/** @import { Recipe } from "../../../build/solver/solver.js" */
/** @import { Dialog } from "../../ui/page.js" */
import { html } from "lit-html";
import { openDialog, openInView, setDraft } from "../../core/actions.js";
import { sizeOf } from "../../core/board.js";
import { covers, isTerrain, MARKS } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { readInteger } from "../../core/numbers.js";
import { caseOf } from "../../core/state.js";
import { button, formRow, menuRow, textInput } from "../../ui/controls.js";
import { refusal } from "../../ui/output.js";
import { progress } from "../../ui/results.js";
import { choice } from "./choice.js";

const FIELDS = {
  rows: "Rows",
  columns: "Columns",
  loops: "Loops",
  density: "Walls, %",
  seed: "Seed",
};

/** @typedef {keyof typeof FIELDS} Field */
/** @typedef {{ kind: Recipe["kind"] } & Record<Field, string>} RecipeDraft */

/** @type {Choice<Recipe["kind"]>[]} */
const KINDS = [
  ["loops", "a maze with loops"],
  ["perfect", "a perfect maze: one path"],
  ["scatter", "scattered walls"],
];
const LEFT_BEHIND =
  "What is drawn on the cells, such as pairs, stars, keys and costs, stays with the old board. So do bounds on the moves, unless walks need them.";
const USUAL_SIDE = 21;
const SEEDS_OFFERED = 1_000_000;

/** @param {Page} page */
export function openGenerate(page) {
  const maze = caseOf(page.state);
  // A maze of corridors seldom has a path under other rules, so those start with scattered walls.
  const plain = maze.moves === "four" && maze.stride === "step" && !covers(maze);
  const keepsSize = maze.grid && (page.state.doc.judge || covers(maze));
  const [rows, columns] = (keepsSize ? sizeOf(maze) : [USUAL_SIDE, USUAL_SIDE]).map(String);
  const kind = plain && !keepsSize ? "loops" : "scatter";
  page.act(openDialog, "generate", { kind, rows, columns, loops: "12", density: "20", seed: "1" });
}

/** @type {(draft: RecipeDraft) => Field[]} */
function fieldsOf({ kind }) {
  /** @type {Record<Recipe["kind"], Field[]>} */
  const own = { loops: ["loops"], scatter: ["density"], perfect: [] };
  return ["rows", "columns", ...own[kind], "seed"];
}

const recipeOf = memo((/** @type {RecipeDraft} */ draft) => {
  /** @param {Field} name */
  const read = (name) => Number(readInteger(draft[name]).value);
  const { kind } = draft;
  return /** @type {Recipe} */ ({
    ...{ kind, size: [read("rows"), read("columns")], seed: read("seed") },
    ...(kind === "loops" && { loops: read("loops") }),
    ...(kind === "scatter" && { density: read("density") / 100 }),
  });
});

/** @type {(page: Page, draft: RecipeDraft) => Markup} */
function offer(page, draft) {
  for (const name of fieldsOf(draft)) {
    const { fault } = readInteger(draft[name], { most: name === "density" ? 100 : 2 ** 31 - 1 });
    if (fault) return refusal(`${FIELDS[name]}: ${fault}`);
  }
  const [like, { judge, mod }] = [caseOf(page.state), page.state.doc];
  const query = page.ask("generate", { recipe: recipeOf(draft), like, judge });
  if (query.error) return refusal(query.error.message);
  const { maze, pathless } = query.value ?? page.latest("generate")?.value ?? {};
  if (!maze || query.status === "slow" || query.halted) return progress(query, "Generating");
  const warning = `Under these rules it ${pathless ? "has" : "may have"} no path. Fewer walls make one likelier.`;
  const onOpen = () => page.act(openInView, { cases: [maze], judge, mod });
  return html`<p class="message" role="status">${pathless === false ? "" : warning}</p>
    <div class="previews ${query.value ? "" : "outdated"}" ?inert=${!query.value}>${choice(page, maze, "Open this maze", onOpen)}</div>`;
}

/** @type {Dialog<RecipeDraft>} */
export function generateDialog(page, draft) {
  const another = () =>
    page.act(setDraft, { seed: String(Math.floor(Math.random() * SEEDS_OFFERED)) });
  /** @param {Field} name */
  function row(name) {
    /** @param {string} text */
    const onType = (text) => page.act(setDraft, { [name]: text });
    return formRow(FIELDS[name], [
      textInput(FIELDS[name], draft[name], onType, { inputmode: "numeric" }),
      name === "seed" ? button("Another", another, { look: "small" }) : undefined,
    ]);
  }
  const maze = caseOf(page.state);
  const leavesSome = isTerrain(maze) || maze.within || MARKS.some((key) => maze[key]);
  return {
    title: "Generate a maze",
    body: html`<div class="form">
        ${menuRow("Kind", KINDS, draft.kind, (kind) => page.act(setDraft, { kind }))}${fieldsOf(draft).map(row)}
      </div>
      ${leavesSome ? html`<p class="aside">${LEFT_BEHIND}</p>` : undefined}
      ${offer(page, draft)}`,
  };
}
