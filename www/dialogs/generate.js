/** @import { Recipe } from "../../build/solver/solver.js" */
/** @import { Panel, Playground } from "../playground.js" */
import { find, html, whenChanged } from "../dom.js";
import { createMenu, formRow } from "../panels/menu.js";
import { createChoices } from "./choices.js";
import { createDialog } from "./dialog.js";

/** @type {[Recipe["kind"], string][]} */
const KINDS = [
  ["loops", "a maze with loops"],
  ["perfect", "a perfect maze: one path"],
  ["scatter", "scattered walls"],
];
const SEEDS_OFFERED = 1_000_000;

/** @type {(name: string, value: number, limits: string) => { row: HTMLElement, input: HTMLInputElement }} */
function createField(name, value, limits) {
  const row = formRow(
    name,
    html(`<input type="number" aria-label="${name}" value="${value}" ${limits} required>`),
  );
  return { row, input: find(row, "input", HTMLInputElement) };
}

/**
 * Makes a maze from a seed, with a preview that follows the form.
 * @type {(playground: Playground) => Panel}
 */
export function createGenerate(playground) {
  const { element, dialog } = createDialog("Generate", "Generate a maze", readForm);
  const form = html(`<div class="form"></div>`);
  const fields = {
    rows: createField("Rows", 21, 'min="1"'),
    columns: createField("Columns", 21, 'min="1"'),
    loops: createField("Loops", 12, 'min="0"'),
    density: createField("Walls, %", 30, 'min="0" max="100"'),
    seed: createField("Seed", 1, 'min="0"'),
  };
  const another = fields.seed.row.appendChild(html(`<button>Another</button>`));
  const choices = createChoices(playground, dialog);

  let [[kind]] = KINDS;
  /** @type {Recipe | undefined} */
  let recipe;
  const menu = createMenu("Kind", KINDS, (chosen) => {
    kind = chosen;
    readForm();
  });
  form.append(formRow("Kind", menu.element), ...Object.values(fields).map(({ row }) => row));
  dialog.append(form, choices.element);
  const query = playground.ask("generate", () => recipe && { recipe });

  function readForm() {
    menu.show(kind);
    fields.loops.row.hidden = kind !== "loops";
    fields.density.row.hidden = kind !== "scatter";
    const bad = Object.values(fields).find(
      ({ row, input }) => !row.hidden && !input.validity.valid,
    );
    /** @param {keyof typeof fields} name */
    const read = (name) => fields[name].input.valueAsNumber;
    recipe = undefined;
    if (dialog.open && !bad) {
      recipe = { kind, size: [read("rows"), read("columns")], seed: read("seed") };
      if (kind === "loops") recipe.loops = read("loops");
      if (kind === "scatter") recipe.density = read("density") / 100;
    }
    playground.update();
    if (bad) choices.refuse(`${bad.input.ariaLabel}: ${bad.input.validationMessage}`);
  }
  form.addEventListener("input", ({ target }) => target !== menu.select && readForm());
  another.addEventListener("click", () => {
    fields.seed.input.valueAsNumber = Math.floor(Math.random() * SEEDS_OFFERED);
    readForm();
  });

  /** @type {(result: typeof query.result) => void} */
  const show = whenChanged((result) => {
    if (result.status === "failed") choices.refuse(result.message);
    else if (result.status !== "answered") choices.withdraw();
    else choices.offer("", [{ label: "Open this maze", puzzles: [result.value] }]);
  });
  return { element, render: () => show(query.result) };
}
