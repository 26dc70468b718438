// The examples and the puzzles, as pictures. The browser remembers which puzzles are solved.

/** @import { Scene } from "../../core/state.js" */
/** @import { Dialog } from "../../ui/page.js" */
/** @import { Example } from "./examples.js" */
import { html, nothing } from "lit-html";
import { preview } from "../../board/still.js";
import { setDraft } from "../../core/actions.js";
import { builtInIndex, builtIns, KIND_NAMES } from "../../core/built-in.js";
import { open } from "../../core/history.js";
import { toMaze } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { caseOf, sceneOf } from "../../core/state.js";
import { tabs } from "../../ui/controls.js";
import { keep, recall } from "../../ui/storage.js";
import { examples } from "./examples.js";

const THUMBNAIL_PX = 130;

/** @type {Choice<"examples" | "puzzles">[]} */
const SHELVES = [
  ["examples", "Examples"],
  ["puzzles", "Puzzles"],
];

const sceneOfExample = memo((/** @type {Example} */ { puzzle, more = [], place, ...doc }) => {
  const cases = [puzzle, ...more].map((each) => toMaze(each, doc.judge));
  return sceneOf({ ...doc, cases, borrowed: true }, place);
});

/** @type {(page: Page) => void} Notes that the challenge on show is solved, if it is a built-in one. */
export function noteSolved({ state }) {
  if (builtInIndex(state.doc) >= 0) keep("localStorage", `solved.${state.doc.title}`, "yes");
}

/** @type {(page: Page, scene: Scene) => Markup} */
function card(page, scene) {
  const { title, challenge } = scene.doc;
  const solved = challenge && recall("localStorage", `solved.${title}`);
  const kind =
    challenge &&
    html`<span>${KIND_NAMES[challenge.kind]}${solved ? html` <em>✓ Solved</em>` : nothing}</span>`;
  return html`<button class="preview" @click=${() => page.act(open, scene)}>
    ${preview(caseOf(scene), page.theme, THUMBNAIL_PX)}<b>${title}</b> ${kind}
  </button>`;
}

/** @type {Dialog<{ shelf?: "examples" | "puzzles" }>} */
export function libraryDialog(page, draft) {
  const { shelf = page.state.doc.challenge ? "puzzles" : "examples" } = draft;
  /** @type {(heading: string, scenes: Scene[]) => Markup} */
  const row = (heading, scenes) =>
    html`<h3>${heading}</h3><div class="shelf">${scenes.map((scene) => card(page, scene))}</div>`;
  const rows =
    shelf === "puzzles"
      ? row("From easy to hard", builtIns())
      : Object.entries(examples).map(([group, items]) => row(group, items.map(sceneOfExample)));
  const choose = tabs("Shelf", SHELVES, shelf, (chosen) => page.act(setDraft, { shelf: chosen }));
  return { title: "Library", body: [choose, rows], wide: true };
}
