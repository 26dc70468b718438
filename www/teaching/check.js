/** @import { Replay, TableCheck, View } from "../../build/solver/solver.js" */
/** @import { Overlay } from "../board/draw-overlay.js" */
/** @import { Panel, Playground } from "../playground.js" */
import { find, html, setText, whenChanged } from "../dom.js";
import { asReason } from "../panels/count.js";
import { createMenu, formRow } from "../panels/menu.js";
import { createProgress } from "../panels/progress.js";
import { sameCell } from "../state/board.js";
import { lessonOf } from "./lesson.js";
import { arrowBetween } from "./overlays.js";
import { createTabs } from "./tabs.js";

/** For each kind of answer, the field's label and an example. */
const PROMPTS = {
  number: ["What your program printed", "184756"],
  table: ["Your table, a row to a line", "1 1 1\n1 2 3"],
  path: ["Your path, as moves or as cells from (0, 0)", "DDRR"],
};

/** @type {(replay: Replay) => Overlay} */
function overlayOfPath({ path, legal, refused }) {
  const last = path.cells.at(-1);
  const crossed = legal ? undefined : (refused ?? last);
  return {
    path: last && path,
    focus: legal ? undefined : last,
    crossed,
    arrows: arrowBetween(last, refused),
    describe: (cell) => (crossed && sameCell(cell, crossed) ? "the illegal move" : undefined),
  };
}

/** @type {(check: TableCheck) => Overlay} */
const overlayOfTable = ({ cell, theirs, ours }) => ({
  focus: cell,
  crossed: cell,
  describe: (at) => (cell && sameCell(at, cell) ? `you have ${theirs}, not ${ours}` : undefined),
});

/**
 * "Check my answer": a student's number, table or path, and what is wrong with it.
 * @type {(playground: Playground) => Panel}
 */
export function createCheck(playground) {
  const lesson = lessonOf(playground);
  const element = html(`
    <div class="check">
      <label><span></span><textarea spellcheck="false" autocapitalize="off"></textarea></label>
      <button class="remedy">Check my answer</button>
      <div class="verdict" role="status"><p></p><ul></ul></div>
    </div>`);
  const field = find(element, "textarea", HTMLTextAreaElement);
  const submit = find(element, "button", HTMLElement);
  const verdict = find(element, ".verdict", HTMLElement);
  const [message, mistakes] = verdict.children;

  const drafts = { number: "", table: "", path: "" };
  /** @type {{ kind: keyof typeof PROMPTS, asks: "count" | "length", direction?: View["direction"], text?: string }} */
  let form = { kind: "number", asks: "count" };
  /** @param {Partial<typeof form>} change */
  function set(change) {
    form = { ...form, ...change };
    playground.update();
  }
  const tabs = createTabs(
    "What to check",
    "segments",
    [
      ["number", "A number"],
      ["table", "A table"],
      ["path", "A path"],
    ],
    (kind) => {
      field.value = drafts[kind];
      set({ kind, text: undefined });
    },
  );
  const asks = createMenu(
    "Asked for",
    /** @type {[typeof form.asks, string][]} */ ([
      ["count", "the number of paths"],
      ["length", "the shortest length"],
    ]),
    (asks) => set({ asks }),
  );
  const direction = createMenu(
    "Filled",
    /** @type {[View["direction"], string][]} */ ([
      [undefined, "in either direction"],
      ["from-start", "from the start"],
      ["to-goal", "to the goal"],
    ]),
    (direction) => set({ direction }),
  );
  const rows = [formRow("Asked for", asks.element), formRow("Filled", direction.element)];

  /** @param {typeof form.kind} kind */
  function questionFor(kind) {
    const [{ maze, judge, mod }, { text, asks }] = [playground.state, form];
    if (lesson.open !== "check" || form.kind !== kind || !text) return undefined;
    return { puzzle: maze, text, judge, mod, asks: judge ? undefined : asks };
  }
  const queries = {
    number: playground.ask("checkAnswer", () => questionFor("number")),
    table: playground.ask("checkTable", () => {
      const question = questionFor("table");
      return question && { ...question, direction: form.direction };
    }),
    path: playground.ask("checkPath", () => questionFor("path")),
  };
  const bars = Object.values(queries).map((query) =>
    createProgress(query, { name: "Checking", again: "Check again" }),
  );
  element.prepend(tabs.element);
  submit.before(...rows);
  submit.after(...bars.map((bar) => bar.element));

  submit.addEventListener("click", () => {
    if (!field.value.trim()) field.focus();
    else set({ text: field.value });
  });
  field.addEventListener("input", () => {
    drafts[form.kind] = field.value;
    set({ text: undefined });
  });
  field.addEventListener("keydown", (event) => {
    const sends = form.kind === "table" ? event.ctrlKey || event.metaKey : !event.shiftKey;
    if (event.key !== "Enter" || !sends) return;
    event.preventDefault();
    submit.click();
  });

  /** @type {(result: typeof queries[typeof form.kind]["result"]) => void} */
  const show = whenChanged((result) => {
    const [number, table, path] = [queries.number.value, queries.table.value, queries.path.value];
    const found = number ?? table ?? path;
    const expected = number && !number.correct ? `\nExpected: ${number.expected}` : "";
    lesson.finding = path ? overlayOfPath(path) : table && overlayOfTable(table);
    verdict.classList.toggle("right", Boolean((number ?? table)?.correct ?? path?.solved));
    setText(
      message,
      result.status === "failed" ? asReason(result.message) : (found?.message ?? "") + expected,
    );
    mistakes.replaceChildren(
      ...(number?.mistakes ?? []).map(({ explanation }) =>
        Object.assign(document.createElement("li"), { textContent: explanation }),
      ),
    );
  });

  return {
    element,
    render() {
      const [label, example] = PROMPTS[form.kind];
      tabs.show(form.kind);
      asks.show(form.asks);
      direction.show(form.direction);
      setText(find(element, "label span", HTMLElement), label);
      field.placeholder = example;
      field.rows = form.kind === "table" ? 5 : 1;
      // A judge's problem settles what is asked for.
      rows[0].hidden = form.kind === "path" || Boolean(playground.state.judge);
      rows[1].hidden = form.kind !== "table";
      for (const bar of bars) bar.render();
      show(queries[form.kind].result);
    },
  };
}
