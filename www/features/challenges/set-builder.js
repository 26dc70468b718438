// The dialog in which challenges are collected into a set, and changed.

/** @import { Collection, Doc } from "../../core/state.js" */
/** @import { Dialog } from "../../ui/page.js" */
/** @import { PlainKind } from "./kinds.js" */
import { html, nothing } from "lit-html";
import { linkToSet, setToLink } from "../../../build/solver/solver.js";
import { preview } from "../../board/still.js";
import { openDialog, setDraft } from "../../core/actions.js";
import { open } from "../../core/history.js";
import { replaceAt } from "../../core/maze.js";
import { counted } from "../../core/numbers.js";
import { judgeById } from "../../core/problems.js";
import { posed } from "../../core/rules.js";
import { linkOfSet, sceneOfSet } from "../../core/set.js";
import { caseOf, exerciseOf } from "../../core/state.js";
import { idOf } from "../../core/work/work.js";
import { KIND_NAMES } from "../../play/words.js";
import { captionRows } from "../../ui/caption.js";
import { button, formRow, iconButton, menuRow, textInput } from "../../ui/controls.js";
import { fileButton, nameAfter, readFile, saveFile } from "../../ui/files.js";
import { refusal } from "../../ui/output.js";
import {
  beginChange,
  changingAt,
  collectionIn,
  collectionOf,
  EMPTY,
  endChange,
  setCollection,
} from "./collection.js";
import { kindsOf } from "./kinds.js";
import { openBooklet } from "./set-card.js";

/** @typedef {{ kind?: PlainKind | "sculpt", before?: Collection, trouble?: string }} SetDraft `before` is what Undo brings back. */

const THUMBNAIL_PX = 56;

/** @param {Page} page */
export const openSetBuilder = (page) => page.act(openDialog, "set");

/**
 * Changes the set. If the result is too large for a link, the change is refused with a message.
 * @type {(page: Page, make: (tasks: Doc[]) => Partial<Collection>, options?: { undoable?: boolean }) => void}
 */
function change(page, make, { undoable } = {}) {
  const before = collectionOf(page.state);
  try {
    page.act(setCollection, { ...before, ...make(before.tasks) });
    page.act(setDraft, { trouble: undefined, before: undoable && before.tasks[0] && before });
  } catch (error) {
    page.act(setDraft, { trouble: /** @type {Error} */ (error).message });
  }
}

/** @type {(page: Page, task: Doc, at: number) => Markup} */
function taskRow(page, task, at) {
  const { tasks } = collectionOf(page.state);
  const [{ cases, title, challenge }, name] = [task, `challenge ${at + 1}`];
  const problem = judgeById(exerciseOf(task));
  /** @param {number} to */
  const move = (to) => () =>
    change(page, (tasks) => ({ tasks: replaceAt(replaceAt(tasks, at, tasks[to]), to, task) }));
  /** @param {string} text */
  const rename = (text) =>
    change(page, (tasks) => ({
      tasks: replaceAt(tasks, at, { ...task, title: text || undefined }),
    }));
  const remove = () =>
    change(page, (tasks) => ({ tasks: tasks.filter((_, each) => each !== at) }), {
      undoable: true,
    });
  return html`<li class="row">
    <div class="preview">${problem ? html`<code aria-hidden="true">{ }</code>` : preview(cases[0], page.theme, THUMBNAIL_PX)}</div>
    <div class="words">
      <div class="row">
        <span class="aside">${at + 1}. ${challenge && KIND_NAMES[challenge.kind]}</span>
        ${problem ? nothing : button("Change", () => page.act(beginChange, at), { look: "small", label: `Change ${name}` })}
      </div>
      ${textInput(`Title of ${name}`, title, rename, { placeholder: problem?.title ?? "title" })}
    </div>
    ${iconButton("up", `Move ${name} up`, move(at - 1), { usable: at > 0 })}
    ${iconButton("down", `Move ${name} down`, move(at + 1), { usable: at + 1 < tasks.length })}
    ${iconButton("close", `Remove ${name}`, remove)}
  </li>`;
}

/**
 * The challenge that the current maze would make, if any, and the controls that choose it.
 * @type {(page: Page, draft: SetDraft, old?: Doc) => { task?: Doc, controls?: Markup }}
 */
function candidate(page, draft, old) {
  const { title, note, challenge } = page.state.doc;
  /** @type {(challenge: Doc["challenge"]) => Doc} */
  const taskFor = (challenge) => ({
    cases: [posed(caseOf(page.state), challenge)],
    title,
    note,
    challenge,
  });
  if (challenge) return { task: taskFor(challenge) };
  const { kinds, reasons } = kindsOf(page);
  const { kind = /** @type {SetDraft["kind"]} */ (old?.challenge?.kind) ?? "guess" } = draft;
  /** @type {Choice<SetDraft["kind"]>[]} */
  const choices =
    old?.challenge?.kind === "sculpt" ? [["sculpt", "The same Sculpt"], ...kinds] : kinds;
  const menu = menuRow("Ask", choices, kind, (kind) => page.act(setDraft, { kind }));
  if (kind !== "sculpt") {
    const usable = kinds.some(([each, , disabled]) => each === kind && !disabled);
    const task = usable ? taskFor({ kind }) : undefined;
    return { task, controls: [menu, reasons] };
  }
  // A Sculpt's target is known to be reachable only on the maze that it was made for.
  const task = taskFor(old?.challenge);
  if (old && idOf(task) === idOf(old)) return { task, controls: menu };
  const advice = "The maze has changed. Make its Sculpt again under Share, and then come back.";
  return { controls: [menu, html`<p class="aside">${advice}</p>`] };
}

/** @type {(page: Page, draft: SetDraft) => Markup} The controls that add the current maze to the set. */
function adding(page, draft) {
  const [{ set, challenge }, built] = [page.state.doc, collectionOf(page.state)];
  if (set) {
    if (built.tasks[0] && linkOfSet(set) === linkOfSet(built)) return undefined;
    return button("Edit this set", () => change(page, () => set, { undoable: true }));
  }
  const { task, controls } = candidate(page, draft);
  const add = () => task && change(page, (tasks) => ({ tasks: [...tasks, task] }));
  const label = `Add this ${exerciseOf(page.state.doc) ? "exercise" : challenge ? "challenge" : "maze"}`;
  return html`${controls}<div class="buttons">${button(label, add, { usable: Boolean(task) })}</div>`;
}

/** @type {(page: Page, draft: SetDraft, at: number) => ReturnType<Dialog>} */
function saving(page, draft, at) {
  const { task, controls } = candidate(page, draft, collectionOf(page.state).tasks[at]);
  function save() {
    if (!task) return;
    change(page, (tasks) => ({ tasks: replaceAt(tasks, at, task) }), { undoable: true });
    page.act(setDraft, { kind: undefined });
    page.act(endChange);
  }
  return {
    title: `Change challenge ${at + 1}`,
    body: html`<div class="form">${captionRows(page)}${controls}</div>
      <div class="buttons">
        ${button(`Save as challenge ${at + 1}`, save, { usable: Boolean(task), look: "primary" })}
        ${button("Leave it as it was", () => page.act(endChange))}
      </div>`,
  };
}

/** @type {(page: Page) => Markup} The banner above a maze that was opened from the set being built. */
export function changingCard(page) {
  const at = changingAt(page.state);
  if (at < 0) return undefined;
  return html`<section class="set changing card row" aria-label="Set">
    <b class="name line">Changing challenge ${at + 1}</b>
    ${button("Back to the set", () => openSetBuilder(page), { look: "small primary" })}
  </section>`;
}

/** @type {Dialog<SetDraft>} */
export function setDialog(page, draft) {
  const at = changingAt(page.state);
  if (at >= 0) return saving(page, draft, at);
  const [{ title, tasks }, { before, trouble }] = [collectionOf(page.state), draft];
  const usable = tasks.length > 0;
  /** @param {Partial<Collection>} to */
  const replace = (to) => change(page, () => to, { undoable: true });
  function share() {
    page.act(open, sceneOfSet({ title, tasks }, 0));
    page.act(openDialog, "share");
  }
  function save() {
    const file = new Blob([linkToSet(linkOfSet({ title, tasks }))], { type: "application/json" });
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
        ${button("Print a booklet", () => openBooklet(page, { title, tasks }), { usable })}
        ${button("Save as a file", save, { usable })}
        ${fileButton(load)}
        ${button("Empty the set", () => replace(EMPTY), { usable })}
      </div>`,
  };
}
