// The Library dialog, which has a shelf of thumbnails each for the examples, the lessons and the
// challenges.

/** @import { Dialog } from "../../ui/page.js" */
/** @import { Example } from "./examples.js" */
import { setDraft } from "../../core/actions.js";
import { toMaze } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { judgeName } from "../../core/problems.js";
import { sceneOf } from "../../core/state.js";
import { tabs } from "../../ui/controls.js";
import { challenges } from "./challenges.js";
import { examples } from "./examples.js";
import { sceneOfSlide } from "./lesson-card.js";
import { lessons } from "./lessons.js";
import { row, sceneCard } from "./shelf.js";

/** @typedef {"examples" | "lessons" | "challenges"} Shelf */

/** @type {Choice<Shelf>[]} */
const SHELVES = [
  ["examples", "Examples"],
  ["lessons", "Lessons"],
  ["challenges", "Challenges"],
];

const sceneOfExample = memo((/** @type {Example} */ { puzzle, more = [], place, ...doc }) => {
  const cases = [puzzle, ...more].map((each) => toMaze(each, doc.judge));
  return sceneOf({ ...doc, cases, borrowed: true }, place);
});

/** @type {Record<Shelf, (page: Page) => Markup>} */
const ROWS = {
  examples: (page) =>
    Object.entries(examples).map(([group, items]) =>
      row(
        group,
        items.map((item) =>
          sceneCard(page, sceneOfExample(item), item.title, judgeName(item.judge)),
        ),
      ),
    ),
  lessons: (page) =>
    row(
      "To follow here, or to give with Present",
      lessons.map((it) =>
        sceneCard(page, sceneOfSlide(it.slides[0], it), it.title, `${it.slides.length} slides`),
      ),
    ),
  challenges,
};

/** @type {Dialog<{ shelf?: Shelf }>} */
export function libraryDialog(page, draft) {
  const { doc, place } = page.state;
  const { shelf = doc.challenge ? "challenges" : place.lesson ? "lessons" : "examples" } = draft;
  const choose = tabs("Shelf", SHELVES, shelf, (chosen) => page.act(setDraft, { shelf: chosen }));
  return { title: "Library", body: [choose, ROWS[shelf](page)], wide: true };
}
