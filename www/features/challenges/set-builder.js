// Collecting challenges into a set. It stays while other mazes are drawn, and the browser keeps it.

/** @import { Collection, Doc } from "../../core/state.js" */
/** @import { Dialog } from "../../ui/page.js" */
/** @import { PlainKind } from "./kinds.js" */
import { html, nothing } from "lit-html";
import { decodeLink, linkToSet, setToLink } from "../../../build/solver/solver.js";
import { preview } from "../../board/still.js";
import { openDialog, setDraft, setMoment } from "../../core/actions.js";
import { KIND_NAMES } from "../../core/built-in.js";
import { open } from "../../core/history.js";
import { setLink, visitOfLink } from "../../core/link.js";
import { replaced } from "../../core/maze.js";
import { counted } from "../../core/numbers.js";
import { freshSet, sceneOfSet } from "../../core/set.js";
import { caseOf, sceneOf } from "../../core/state.js";
import { button, formRow, iconButton, menu, textInput } from "../../ui/controls.js";
import { fileButton, nameAfter, readFile, saveFile } from "../../ui/files.js";
import { refusal } from "../../ui/results.js";
import { keep, recall } from "../../ui/storage.js";
import { changeFor, kindsOf } from "./kinds.js";

/** @typedef {{ kind?: PlainKind, before?: Collection, trouble?: string }} Draft `before` is what Undo brings back. */

const THUMBNAIL_PX = 56;
/** @type {Collection} */
const EMPTY = { title: "", tasks: [] };

/** @type {(page: Page) => Collection} */
const collectionOf = (page) => page.state.moment.collection ?? EMPTY;

/** @type {(link: string) => Collection} */
const collectionIn = (link) => visitOfLink(decodeLink(link)).doc.set ?? EMPTY;

/** @type {(collection: Collection) => string} */
const linkOf = ({ title, tasks }) => (tasks[0] ? setLink(tasks, title, undefined) : "");

/** @type {(page: Page) => Collection} Another tab may have changed it. */
function latestOf(page) {
  const [kept, own] = [recall("localStorage", "collection"), collectionOf(page)];
  return kept && kept !== linkOf(own) ? collectionIn(kept) : own;
}

/** @param {Page} page */
export function openSetBuilder(page) {
  page.act(setMoment, { collection: latestOf(page) });
  page.act(openDialog, "set");
}

/**
 * A change that no link can hold is refused.
 * @type {(page: Page, make: (tasks: Doc[]) => Partial<Collection>, options?: { undoable?: boolean }) => void}
 */
function change(page, make, { undoable } = {}) {
  const before = latestOf(page);
  try {
    const { title, tasks } = { ...before, ...make(before.tasks) };
    keep("localStorage", "collection", linkOf({ title, tasks }));
    page.act(setMoment, { collection: { title, tasks } });
    page.act(setDraft, { trouble: undefined, before: undoable && before.tasks[0] && before });
  } catch (error) {
    page.act(setDraft, { trouble: /** @type {Error} */ (error).message });
  }
}

/** @type {(page: Page, task: Doc, at: number) => Markup} */
function taskRow(page, task, at) {
  const { tasks } = collectionOf(page);
  const [{ cases, title, note, challenge }, name] = [task, `challenge ${at + 1}`];
  /** @param {number} to */
  const move = (to) => () =>
    change(page, (tasks) => ({ tasks: replaced(replaced(tasks, at, tasks[to]), to, task) }));
  /** @param {string} text */
  const rename = (text) =>
    change(page, (tasks) => ({
      tasks: replaced(tasks, at, { ...task, title: text || undefined }),
    }));
  const remove = () =>
    change(page, (tasks) => ({ tasks: tasks.filter((_, each) => each !== at) }), {
      undoable: true,
    });
  const show = () => page.act(open, sceneOf({ cases, title, note }));
  return html`<li class="row">
    ${button(preview(cases[0], page.theme, THUMBNAIL_PX), show, { look: "preview", label: `Open the maze of ${name}` })}
    <div class="words">
      <span class="aside">${at + 1}. ${challenge && KIND_NAMES[challenge.kind]}</span>
      ${textInput(`Title of ${name}`, title, rename, { placeholder: "title" })}
    </div>
    ${iconButton("up", `Move ${name} up`, move(at - 1), { usable: at > 0 })}
    ${iconButton("down", `Move ${name} down`, move(at + 1), { usable: at + 1 < tasks.length })}
    ${iconButton("close", `Remove ${name}`, remove)}
  </li>`;
}

/** @type {(page: Page, draft: Draft) => Markup} What the playground has on show can join the set. */
function adding(page, draft) {
  const { set, challenge, title, note } = page.state.doc;
  if (set) {
    if (linkOf(set) === linkOf(collectionOf(page))) return undefined;
    return button("Edit the set on show", () => change(page, () => set, { undoable: true }));
  }
  /** @type {Doc} */
  const shown = { cases: [caseOf(page.state)], title, note, challenge };
  /** @param {Doc} task */
  const add = (task) => change(page, (tasks) => ({ tasks: [...tasks, task] }));
  if (challenge) return button("Add the challenge on show", () => add(shown));
  const { kinds, reasons } = kindsOf(page);
  const { kind = "guess" } = draft;
  const usable = kinds.some(([each, , disabled]) => each === kind && !disabled);
  return html`<div class="beside">
      ${formRow(
        "Ask",
        menu("Ask", kinds, kind, (kind) => page.act(setDraft, { kind })),
      )}
      ${button("Add the maze on show", () => add({ ...shown, ...changeFor(shown, kind) }), { usable })}
    </div>
    ${reasons}`;
}

/** @type {Dialog<Draft>} */
export function setDialog(page, draft) {
  const [{ title, tasks }, { before, trouble }] = [collectionOf(page), draft];
  const usable = tasks.length > 0;
  /** @param {Partial<Collection>} to */
  const replace = (to) => change(page, () => to, { undoable: true });
  function share() {
    page.act(open, sceneOfSet(freshSet(title, tasks)));
    page.act(openDialog, "share");
  }
  function save() {
    const file = new Blob([linkToSet(linkOf({ title, tasks }))], { type: "application/json" });
    saveFile(file, `${nameAfter(title, "set")}.json`);
  }
  /** @param {File} file */
  const load = (file) =>
    readFile(
      file,
      (text) => change(page, () => collectionIn(setToLink(text)), { undoable: true }),
      (trouble) => page.act(setDraft, { trouble }),
    );
  const standing = usable
    ? `${counted(tasks.length, "challenge")}. For another, close this, draw or open a maze, and come back.`
    : "Collect challenges here, and share them as one link. This browser keeps them meanwhile.";
  return {
    title: "A set of challenges",
    body: html`${formRow(
      "Title",
      textInput("Title of the set", title, (title) => change(page, () => ({ title }))),
    )}
      <ol class="tasks">${tasks.map((task, at) => taskRow(page, task, at))}</ol>
      <p class="message" role="status">${standing}
        ${before ? button("Undo", () => change(page, () => before), { look: "small" }) : nothing}</p>
      ${adding(page, draft)}
      ${trouble ? refusal(trouble) : nothing}
      <div class="buttons">
        ${button("Play and share", share, { usable, look: "primary" })}
        ${button("Save as a file", save, { usable })}
        ${fileButton(load)}
        ${button("Empty the set", () => replace(EMPTY), { usable })}
      </div>`,
  };
}
