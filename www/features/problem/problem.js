// The dialog in which a teacher writes a problem, sees its sample, and passes it on.

/** @import { Language } from "../../sandbox/worker.js" */
/** @import { Dialog } from "../../ui/page.js" */
/** @import { Draft } from "./draft.js" */
import { html, nothing } from "lit-html";
import { problemFile } from "../../../build/solver/solver.js";
import { sampleBox } from "../../board/sample.js";
import { closeDialog, openDialog, setDraft } from "../../core/actions.js";
import { open } from "../../core/history.js";
import { memo } from "../../core/memo.js";
import { exerciseOf, sceneOf } from "../../core/state.js";
import { button } from "../../ui/controls.js";
import { fileButton, nameAfter, readFile, saveFile } from "../../ui/files.js";
import { findPart } from "../../ui/focus.js";
import { judgeMenu } from "../../ui/judges.js";
import { refusal } from "../../ui/output.js";
import { progress } from "../../ui/results.js";
import { changeDraft, currentDraft, draftOfDoc, draftOfProblem, problemOf } from "./draft.js";
import {
  boundFields,
  inputFields,
  questionFields,
  starterFields,
  statementFields,
} from "./fields.js";

/** @typedef {{ before?: Draft, fresh?: Draft, trouble?: string, language?: Language }} Passing `before` is what Undo brings back, and `fresh` what replaced it. */

/** @type {(page: Page, make: () => Draft) => void} Puts another problem in the form, or says why not. */
function replace(page, make) {
  // Looking at one judge after another must not lose what the teacher wrote before the first.
  const [now, passing] = [
    page.state.work.problem.draft,
    /** @type {Passing} */ (page.state.moment.dialog?.draft ?? {}),
  ];
  const before = now && now === passing.fresh ? passing.before : now;
  try {
    page.act(changeDraft, make());
    page.act(setDraft, { before, fresh: page.state.work.problem.draft, trouble: undefined });
  } catch (error) {
    page.act(setDraft, { trouble: /** @type {Error} */ (error).message });
  }
}

/** @type {(page: Page, before: Draft) => void} A second Undo brings back what the first replaced. */
function undo(page, before) {
  page.act(setDraft, { fresh: undefined });
  replace(page, () => before);
  page.act(setDraft, { fresh: undefined });
}

/** @type {(page: Page, problem: string) => void} Opens the form on an exercise's problem. An author's own is there already. */
export function editProblem(page, problem) {
  page.act(openDialog, "problem");
  if (!page.state.doc.authored) replace(page, () => draftOfProblem(problem));
}

/** The problem, and its part that the tests depend on. Typing a statement does not change that part. */
const readDraft = memo((/** @type {Draft} */ draft) => {
  try {
    const problem = problemOf(draft);
    const { title, statement, starter, ...tested } = problem;
    problemFile(problem);
    return { problem, tested: JSON.stringify(tested) };
  } catch (error) {
    return { fault: /** @type {Error} */ (error).message.replace(/^the problem: /, "") };
  }
});

/** @type {(page: Page, before: Draft | undefined) => Markup} */
function beginnings(page, before) {
  /** @param {File} file */
  const load = (file) =>
    readFile(
      file,
      (text) => replace(page, () => draftOfProblem(text.trim().startsWith("{") ? text : "{}")),
      (trouble) => page.act(setDraft, { trouble }),
    );
  /** @param {string | undefined} id */
  const useJudge = (id) => id && replace(page, () => draftOfProblem(id));
  return html`<div class="buttons">
    ${button("Start from my maze", () => replace(page, () => draftOfDoc(page.state.doc, page.state.place.index)))}
    <span class="pill">${judgeMenu(page, "A judge to start from", [[undefined, "Start from a judge"]], undefined, useJudge)}</span>
    ${fileButton(load)}
    ${before ? button("Undo", () => undo(page, before), { label: "Bring back the problem before" }) : nothing}
  </div>`;
}

/** @type {(page: Page, file: string) => void} Shows the exercise. The maze stays behind it, for Back to my maze. */
function tryOut(page, file) {
  const { doc, place } = page.state;
  const caption = exerciseOf(doc) && { title: doc.title, note: doc.note };
  const challenge = /** @type {const} */ ({ kind: "exercise", problem: file });
  page.act(closeDialog);
  page.act(
    open,
    sceneOf({ cases: [doc.cases[place.index]], ...caption, challenge, authored: true }),
  );
  // The button that had the focus has gone with the form.
  findPart(page, ".exercise .bar button")?.focus();
}

/** @type {(page: Page, draft: Draft, downloads: (page: Page, problem: string) => Markup) => Markup} The sample and the ways to pass the problem on, or the reason that it is refused. */
function outcome(page, draft, downloads) {
  const { problem, tested, fault } = readDraft(draft);
  const query = tested ? page.ask("draftSample", { problem: tested, maze: draft.maze }) : undefined;
  const trouble = fault ?? query?.error?.message;
  const shown = trouble ? undefined : (query?.value ?? page.latest("draftSample")?.value);
  const file =
    query?.value &&
    JSON.stringify({ ...problem, sample: query.value.isChosen ? query.value.input : undefined });
  /** @type {(label: string, use: (file: string) => void, look?: string) => Markup} */
  const action = (label, use, look) =>
    button(label, () => file && use(file), { usable: Boolean(file), look });
  /** @param {string} file */
  function share(file) {
    tryOut(page, file);
    page.act(openDialog, "share");
  }
  /** @param {string} file */
  function save(file) {
    const text = `${JSON.stringify(JSON.parse(file), undefined, 2)}\n`;
    saveFile(
      new Blob([text], { type: "application/json" }),
      `${nameAfter(problem?.title, "problem")}.json`,
    );
  }
  return html`<div class="result" data-status=${trouble ? "refused" : query?.status}>
    ${trouble ? refusal(trouble) : nothing}
    ${shown && html`<div class=${file ? "" : "outdated"}>${sampleBox(page, shown)}</div>`}
    ${query?.value && draft.maze && !query.value.isChosen ? html`<p class="aside">Your maze does not fit this input or these bounds, so the sample is a generated one.</p>` : nothing}
    ${query && progress(query, "Checking the bounds")}
    <div class="buttons">
      ${action("Share", share, "primary")}
      ${action("Try it as a student", (file) => tryOut(page, file))}
      ${action("Save as a file", save)}
    </div>
    ${file ? downloads(page, file) : nothing}
  </div>`;
}

/** @type {(downloads: (page: Page, problem: string) => Markup) => Dialog<Passing>} */
export const problemDialog =
  (downloads) =>
  (page, { before, trouble, language }) => {
    const draft = currentDraft(page.state);
    return {
      title: "A programming problem",
      wide: true,
      body: html`${beginnings(page, before)}
        ${trouble ? refusal(trouble) : nothing}
        <div class="problem">
          <div class="form">
            ${[statementFields, inputFields, questionFields, boundFields].map((fields) => fields(page, draft))}
            ${starterFields(page, draft, language)}
          </div>
          ${outcome(page, draft, downloads)}
        </div>`,
    };
  };
