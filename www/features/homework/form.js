// The homework form's values, and the field into which a class list, a key or answers are pasted.

/** @import { Asks, Choices } from "../../../build/solver/solver.js" */
/** @import { Work } from "../../core/work/work.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { setDraft, setSettings } from "../../core/actions.js";
import { sizeOf } from "../../core/board.js";
import { rulesOf } from "../../core/rules.js";
import { caseOf, settingsOf } from "../../core/state.js";
import { setWork } from "../../core/work/work.js";
import { button } from "../../ui/controls.js";
import { fileButton, readFile } from "../../ui/files.js";
import { refusal } from "../../ui/output.js";

/**
 * These fields are stored separately for each size and set of rules, since a range suits only
 * those.
 */
const QUESTION = { asks: /** @type {Asks | undefined} */ (undefined), least: "", most: "" };

/** The fields that hold students' data, which Clear removes. */
const CLASS = {
  list: "",
  key: "",
  /** The key of the variants that were last saved or printed. */
  handedOut: "",
  answers: "",
  /** @type {Choices} The teacher's choices of columns and rows in the class list. */
  listChoices: {},
  /** @type {Choices} The same for the answers. */
  answerChoices: {},
};

/** The fields that are stored until the tab is closed. */
const KEPT = {
  ...QUESTION,
  ...CLASS,
  seed: "1",
  /** Where the students are to hand in their answers. */
  handIn: "",
};

/** These last only until another maze is opened. */
const TEMPORARY = {
  /** Whether a list's table shows every row. */
  unfolded: false,
  /** Whether a question bank is being drawn. */
  banking: false,
  /** @type {Record<string, string | undefined>} Why a list's file was not read. */
  troubles: {},
};

/** @typedef {typeof KEPT & typeof TEMPORARY} HomeworkForm */

/** @type {(state: State, field: string) => string} */
function keyOf(state, field) {
  const maze = caseOf(state);
  return field in QUESTION ? JSON.stringify([field, sizeOf(maze), rulesOf(maze)]) : field;
}

/** @type {(page: Page) => HomeworkForm} */
export function formOf({ state }) {
  const kept = Object.entries(KEPT).map(([field, blank]) => [
    field,
    state.work.homework[keyOf(state, field)] ?? blank,
  ]);
  return { ...Object.fromEntries(kept), ...settingsOf(state, "homework", TEMPORARY) };
}

/** @type {(page: Page, change: Partial<HomeworkForm>) => void} */
export function setForm(page, change) {
  for (const [field, value] of Object.entries(change)) {
    if (field in KEPT) page.act(setWork, { homework: { [keyOf(page.state, field)]: value } });
    else page.act(setSettings, "homework", { [field]: value });
  }
}

/** @type {(page: Page, cleared: Work["homework"] | undefined) => Markup} The note on privacy, with the button that clears the students' data or restores what was `cleared`. */
export function clearing(page, cleared) {
  const [{ homework }, { list, key, handedOut, answers }] = [page.state.work, formOf(page)];
  function clear() {
    const before = Object.keys(CLASS).map((field) => [field, homework[field]]);
    page.act(setDraft, { cleared: Object.fromEntries(before) });
    setForm(page, CLASS);
  }
  const isEmpty = !(list || key || handedOut || answers);
  const canUndo = isEmpty && cleared;
  const onPress = canUndo ? () => setForm(page, cleared) : clear;
  return html`<p class="aside beside">
    <span>This tab keeps the class list, the key and the answers until you clear them or close it. No link holds them.</span>
    ${button(canUndo ? "Undo clearing" : "Clear them", onPress, { look: "small", usable: !isEmpty || Boolean(cleared) })}
  </p>`;
}

/** @type {(page: Page, key: "list" | "key" | "answers", name: string, placeholder: string) => Markup} A field for a list, which can be typed, pasted, dropped or opened from a file. */
export function listField(page, key, name, placeholder) {
  const { [key]: text, troubles } = formOf(page);
  // Choices name columns, lines and students, which another text may not have.
  const choices = key === "list" ? "listChoices" : "answerChoices";
  /** @param {string} text */
  const take = (text) => setForm(page, { [key]: text, [choices]: {}, troubles: {} });
  /** @param {File} file */
  const takeFile = (file) =>
    readFile(file, take, (trouble) => setForm(page, { troubles: { [key]: trouble } }));
  /** @param {DragEvent} event */
  function onDrop(event) {
    // Anything else that is dropped on the page is taken for a maze.
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) takeFile(file);
  }
  return html`<div class="list-field" @drop=${onDrop}>
    <div class="beside"><h3>${name}</h3>${fileButton(takeFile, name)}</div>
    <textarea aria-label=${name} rows="4" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${placeholder}
      .value=${live(shown(text))} @input=${(/** @type {FieldEvent} */ { target }) => take(target.value)}></textarea>
    ${troubles[key] ? refusal(troubles[key]) : nothing}
  </div>`;
}

/** @param {string} text A binary file, such as a workbook opened by mistake, is not shown. */
const shown = (text) => (text.includes("\0") ? "" : text);
