// The dialog that shows the maze in a picture before it is opened, and lets the user correct it.

/** @import { Dialog } from "../../../ui/page.js" */
/** @import { Box, Mending, PictureDraft } from "./draft.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { fencesAround } from "../../../board/keyboard.js";
import { zoomButtons } from "../../../board/zoom-buttons.js";
import { openInView, setDraft } from "../../../core/actions.js";
import { isWall, sameCell, sizeOf } from "../../../core/board.js";
import { hasFence, markedEnds, paint } from "../../../core/maze.js";
import { memo } from "../../../core/memo.js";
import { cellInWords, grouped, readInteger } from "../../../core/numbers.js";
import { button, field, formRow, menuRow } from "../../../ui/controls.js";
import { findPart } from "../../../ui/focus.js";
import { refusal } from "../../../ui/output.js";
import { asSentence, progress } from "../../../ui/results.js";
import { docOfReading } from "../readings.js";
import { askReading, flip, mend, mendingOf, wholeOf } from "./draft.js";
import { createPictureStage, withSide } from "./stage.js";

const SIDES = ["Left", "Top", "Right", "Bottom"];

/** One stage for each picture. `onShown` ends its listeners when the dialog closes. */
const stageOf = memo((/** @type {ImageData} */ _pixels, /** @type {Page} */ page) => {
  const shown = new AbortController();
  const onShown = (/** @type {Element | undefined} */ element) => element || shown.abort();
  return { ...createPictureStage(page, shown.signal), onShown };
});

/** @type {(page: Page, change: Partial<PictureDraft>, focus: string) => void} The pressed button goes, so another gets the focus. */
function switchControls(page, change, focus) {
  page.act(setDraft, change);
  findPart(page, `dialog ${focus}`)?.focus();
}

/** @type {(page: Page, draft: PictureDraft, cropping: Box) => Markup} */
function cropControls(page, draft, cropping) {
  const whole = wholeOf(draft);
  /** @type {(name: string, side: number) => Markup} */
  const slider = (name, side) =>
    formRow(
      name,
      html`<input type="range" aria-label="${name} edge" max=${whole[2 + (side % 2)]} .value=${live(String(cropping[side]))}
      @input=${(/** @type {FieldEvent} */ { target }) => page.act(setDraft, { cropping: withSide(cropping, side, Number(target.value), whole) })}>`,
    );
  /** @param {Box} box */
  function finish(box) {
    const isNew = String(box) !== String(draft.crop ?? whole);
    const change = isNew && { crop: box, rows: undefined, columns: undefined };
    switchControls(page, { cropping: undefined, ...change }, ".crop");
  }
  return html`<p class="message">Drag the corners, so that the frame holds only the maze.</p>
    <div class="pairs">${SIDES.map(slider)}</div>
    <div class="buttons last">
      ${button("Use the whole picture", () => finish(whole))}${button("Done", () => finish(cropping), { look: "primary" })}
    </div>`;
}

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

/** @type {(page: Page, mending: Mending) => Markup} */
function endMenus(page, { reading, maze }) {
  /** @type {Choice<Cell | undefined>[]} */
  const choices = reading.ends.map(({ cell, name }) => [cell, name]);
  /** @type {(name: string, kind: "starts" | "goals", other: "starts" | "goals") => Markup} */
  function endMenu(name, kind, other) {
    const [[own], [others]] = [markedEnds(maze, kind), markedEnds(maze, other)];
    /** @param {Cell | undefined} cell Choosing the other end's cell swaps the two. */
    const choose = (cell) =>
      cell &&
      mend(page, {
        maze: paint(
          { ...maze, [kind]: [cell], [other]: [sameCell(cell, others) ? own : others] },
          [cell],
          false,
        ),
      });
    return menuRow(
      name,
      choices,
      choices.find(([cell]) => cell && sameCell(cell, own))?.[0],
      choose,
    );
  }
  return choices.length > 1
    ? [endMenu("Start", "starts", "goals"), endMenu("Goal", "goals", "starts")]
    : undefined;
}

/** @type {(mending: Mending) => string} What a screen reader says of the cursor. */
function cursorInWords({ maze, cursor }) {
  if (!cursor) return "";
  const [row, column, side] = cursor;
  const cell = cellInWords([row, column]);
  if (side)
    return `${side === "R" ? "Right of" : "Below"} ${cell}: ${hasFence(maze, [row, column, side]) ? "wall" : "open"}`;
  const fenced = Object.entries(fencesAround([row, column])).filter(
    ([, fence]) => fence && hasFence(maze, fence),
  );
  const sides = fenced.map(([key]) => `, thin wall ${key.slice(5).toLowerCase()}`).join("");
  return `${cell}: ${isWall(maze, row, column) ? "wall" : "open"}${sides}`;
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
    Found walls are orange. Tap to add or remove one.</p>`;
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
  const startAgain = () =>
    switchControls(page, { rows: undefined, columns: undefined, wallColour: undefined }, ".crop");
  return html`${query.error ? refusal(query.error.message) : mending ? verdict(mending) : html`<div class="message">${progress(query, "Reading") ?? "Reading…"}</div>`}
    <div class="buttons">
      ${mending && doubtButtons(page, mending, stage)}
      ${draft.rows || draft.columns || draft.wallColour ? button("Read it afresh", startAgain, { look: "small" }) : undefined}
    </div>
    <div class="pairs">${sizeFields(page, draft, mending)}</div>
    ${mending && endMenus(page, mending)}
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

/** @type {Dialog<PictureDraft>} */
export function pictureDialog(page, draft) {
  const stage = stageOf(draft.pixels, page);
  // The reading is kept while cropping, so that an unchanged crop loses nothing that was mended.
  askReading(page);
  stage.draw();
  return {
    title: "Open a picture",
    wide: true,
    body: html`<div class="picture" ${ref(stage.onShown)}>
      <div>
        ${stage.element}
        <div class="under row">${draft.cropping ? undefined : cropAndSwap(page, draft)}${zoomButtons(stage.camera)}</div>
      </div>
      <div class="form">${draft.cropping ? cropControls(page, draft, draft.cropping) : readingControls(page, draft, stage)}</div>
    </div>`,
  };
}
