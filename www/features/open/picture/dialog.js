// The dialog that shows the maze in a picture before it is opened, and lets the user correct it.

/** @import { Dialog } from "../../../ui/page.js" */
/** @import { Mending, PictureDraft } from "./draft.js" */
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { fencedSides } from "../../../board/keyboard.js";
import { zoomButtons } from "../../../board/zoom-buttons.js";
import { openInView, setDraft } from "../../../core/actions.js";
import { isWall, sameCell, sizeOf } from "../../../core/board.js";
import { hasFence, markedEnds } from "../../../core/maze.js";
import { memo } from "../../../core/memo.js";
import { cellInWords, grouped, readInteger } from "../../../core/numbers.js";
import { judgeName } from "../../../core/problems.js";
import { button, field, formRow, iconButton, menuRow } from "../../../ui/controls.js";
import { refusal } from "../../../ui/output.js";
import { isTyping } from "../../../ui/page.js";
import { asSentence, progress } from "../../../ui/results.js";
import { docOfReading } from "../readings.js";
import { cropControls } from "./crop.js";
import {
  askReading,
  change,
  draftOf,
  flip,
  mendingOf,
  switchControls,
  undoChange,
  wholeOf,
  withEnd,
} from "./draft.js";
import { createPictureStage } from "./stage.js";

/** One stage for each picture. `onShown` ends its listeners when the dialog closes. */
const stageOf = memo((/** @type {ImageData} */ _pixels, /** @type {Page} */ page) => {
  const shown = new AbortController();
  const onShown = (/** @type {Element | undefined} */ element) => element || shown.abort();
  return { ...createPictureStage(page, shown.signal), onShown };
});

/** @type {(page: Page, draft: PictureDraft, mending?: Mending) => Markup} */
function sizeFields(page, draft, mending) {
  const [rows, columns] = mending ? sizeOf(mending.maze) : [draft.rows, draft.columns];
  /** @type {(name: string, key: "rows" | "columns", value?: number) => Markup} */
  function sizeField(name, key, value) {
    /** @param {string} text */
    function take(text) {
      const { value, fault } = readInteger(text, {
        least: 1,
        most: key === "rows" ? draft.pixels.height : draft.pixels.width,
      });
      return fault ?? page.act(setDraft, { rows, columns, [key]: Number(value) });
    }
    return formRow(name, field(name, value ? String(value) : "", take));
  }
  return [sizeField("Rows", "rows", rows), sizeField("Columns", "columns", columns)];
}

/** @type {(page: Page, mending: Mending, name: string, kind: "starts" | "goals") => Markup} */
function endMenu(page, { reading, maze }, name, kind) {
  const [own] = markedEnds(maze, kind);
  if (!own) return undefined;
  /** @type {Choice<Cell>[]} */
  const offered = reading.ends.map(({ cell, name }) => [sameCell(cell, own) ? own : cell, name]);
  const choices = offered.some(([cell]) => cell === own)
    ? offered
    : [...offered, /** @type {const} */ ([own, cellInWords(own)])];
  return menuRow(name, choices, own, (cell) => change(page, (it) => withEnd(it, kind, cell)));
}

/** @type {(mending: Mending) => string} What a screen reader says of the cursor. */
function cursorInWords({ maze, cursor }) {
  if (!cursor) return "";
  const [row, column, side] = cursor;
  const cell = cellInWords([row, column]);
  if (side)
    return `${side === "R" ? "Right of" : "Below"} ${cell}: ${hasFence(maze, [row, column, side]) ? "wall" : "open"}`;
  const sides = fencedSides(maze, [row, column]).map((side) => `, thin wall ${side}`);
  return `${cell}: ${isWall(maze, row, column) ? "wall" : "open"}${sides.join("")}`;
}

/** @type {(page: Page, mending: Mending, stage: ReturnType<typeof stageOf>) => Markup} */
function doubtButtons(page, { reading, cursor }, stage) {
  const all = [...reading.doubtfulCells, ...reading.doubtfulFences];
  if (all.length === 0) return undefined;
  const at = cursor ? all.indexOf(cursor) : -1;
  return [
    button(
      at < 0 ? "Show the first doubt" : `Next doubt (${grouped(at + 1)} of ${grouped(all.length)})`,
      () => stage.visit(all[(at + 1) % all.length], true),
      { look: "small remedy" },
    ),
    button("Flip it", () => cursor && flip(page, cursor), {
      look: "small",
      usable: Boolean(cursor),
    }),
  ];
}

/** @type {(mending: Mending) => Markup} */
function verdict({ reading: { doubts, endsDoubt } }) {
  const all = endsDoubt ? [...doubts, endsDoubt] : doubts;
  return html`<p class="message" role="status">${all.map((doubt) => [html`<b>${asSentence(doubt)}</b>`, " "])}
    Found walls are orange. Tap to add or remove one, or drag S and G.</p>`;
}

/** @type {(page: Page, maze: Maze) => void} It takes the current rules, as a pasted text does. */
function open(page, { grid, fences, starts, goals }) {
  const doc = docOfReading(
    page.state,
    { label: "", whole: false, puzzles: [{ grid, fences, starts, goals }] },
    "",
    undefined,
  );
  page.act(openInView, { ...doc, source: undefined });
}

/** @type {(page: Page, draft: PictureDraft, stage: ReturnType<typeof stageOf>) => Markup} */
function readingControls(page, draft, stage) {
  const [query, mending] = [askReading(page), mendingOf(page)];
  const { judge } = page.state.doc;
  const startAgain = () =>
    switchControls(page, { rows: undefined, columns: undefined, wallColour: undefined }, ".crop");
  return html`<div class="buttons">${mending && doubtButtons(page, mending, stage)}</div>
    ${query.error ? refusal(query.error.message) : mending ? verdict(mending) : html`<div class="message">${progress(query, "Reading") ?? "Reading…"}</div>`}
    <div class="buttons">
      ${cropAndSwap(page, draft)}
      ${draft.rows || draft.columns || draft.wallColour ? button("Reset the size and colours", startAgain, { look: "small" }) : undefined}
    </div>
    <div class="pairs">${sizeFields(page, draft, mending)}</div>
    ${mending && [endMenu(page, mending, "Start", "starts"), endMenu(page, mending, "Goal", "goals")]}
    ${judge && html`<p class="aside">A picture is no input for ${judgeName(judge)}, so it opens without that judge and its rules.</p>`}
    <p class="unseen" aria-live="polite">${mending && cursorInWords(mending)}</p>
    <div class="buttons last">
      ${button("Open this maze", () => mending && open(page, mending.maze), { look: "primary", usable: Boolean(mending) })}
    </div>`;
}

/** @type {(page: Page, draft: PictureDraft) => Markup} */
function cropAndSwap(page, draft) {
  const shade = mendingOf(page)?.reading.wallColour ?? draft.wallColour ?? "dark";
  const swap = () => page.act(setDraft, { wallColour: shade === "dark" ? "light" : "dark" });
  const crop = () =>
    switchControls(page, { cropping: draft.crop ?? wholeOf(draft) }, "[type=range]");
  return [
    button("Crop", crop, { look: "small crop" }),
    button("Swap walls and floor", swap, { look: "small" }),
  ];
}

/** @type {(page: Page, draft: PictureDraft) => Markup} */
const viewButtons = (page, { isBare = false }) => [
  button("Picture only", () => page.act(setDraft, { isBare: !isBare }), {
    look: "small",
    pressed: isBare,
  }),
  iconButton("undo", "Undo a change to the maze", () => undoChange(page), {
    usable: Boolean(mendingOf(page)?.before),
  }),
];

/** @type {(page: Page, event: KeyboardEvent) => void} Esc leaves the crop before it closes the dialog. */
function onKey(page, event) {
  const undoes = (event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping(event);
  if (event.key === "Escape" && draftOf(page).cropping)
    switchControls(page, { cropping: undefined }, ".crop");
  else if (undoes) undoChange(page);
  else return;
  event.preventDefault();
}

/** @type {Dialog<PictureDraft>} */
export function pictureDialog(page, draft) {
  const stage = stageOf(draft.pixels, page);
  // It is asked while cropping too, so that it need not be read again if the crop stays as it is.
  askReading(page);
  stage.draw();
  return {
    title: "Open a picture",
    wide: true,
    body: html`<div class="picture" ${ref(stage.onShown)} @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(page, event)}>
      <div>
        ${stage.element}
        <div class="under row">${draft.cropping ? undefined : viewButtons(page, draft)}${zoomButtons(stage.camera)}</div>
      </div>
      <div class="form">${draft.cropping ? cropControls(page, draft, draft.cropping) : readingControls(page, draft, stage)}</div>
    </div>`,
  };
}
