// The card of the lesson in progress: the slide's caption, and the buttons and clicker that move
// between slides.

/** @import { Scene } from "../../core/state.js" */
/** @import { View } from "../../ui/page.js" */
/** @import { Lesson, Slide } from "./lessons.js" */
import { html } from "lit-html";
import { goTo, setRun } from "../../core/actions.js";
import { openNext } from "../../core/history.js";
import { visitOfLink } from "../../core/link.js";
import { toMaze } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { algorithmOf, inChallenge } from "../../core/state.js";
import { button, iconButton } from "../../ui/controls.js";
import { lessons } from "./lessons.js";

/** @type {(slide: Slide, lesson: Lesson) => Scene} */
export const sceneOfSlide = memo((slide, { id, slides }) => {
  const { view, panel, judge } = slide;
  const [puzzle, at] = [toMaze(slide.puzzle, judge), slides.indexOf(slide)];
  const { doc, place } = visitOfLink({ puzzle, judge, view, lesson: id, slide: at });
  return { doc, place: { ...place, panel } };
});

/** @param {State} state The current lesson and slide, if they exist. A link may name one that this version lacks. */
function whereIn(state) {
  const { lesson: id, slide: at = 0 } = state.place;
  const lesson = lessons.find((each) => each.id === id);
  return lesson?.slides[at] && !inChallenge(state) ? { lesson, at } : undefined;
}

/** @type {(slide: Slide) => number[]} The first and the last of the steps that a clicker takes on it. */
const stepsOf = ({ view: { step = 0 }, clicks = 0 }) => [step, step + clicks];

/** @type {(state: State, by: 0 | 1) => State} Opens this slide or the next at its first step. */
function begin(state, by) {
  const where = whereIn(state);
  const slide = where?.lesson.slides[where.at + by];
  return slide ? openNext(state, sceneOfSlide(slide, where.lesson)) : state;
}

/** @type {(state: State) => State} Opens the slide before as it was left, or else at its last step. */
function turnBack(state) {
  const where = whereIn(state);
  if (!where?.at) return state;
  const [{ lesson }, at] = [where, where.at - 1];
  const left = state.past
    .filter(({ place }) => place.lesson === lesson.id && place.slide === at)
    .at(-1);
  if (left) return openNext(state, left);
  const slide = lesson.slides[at];
  return setRun(openNext(state, sceneOfSlide(slide, lesson)), { step: stepsOf(slide)[1] });
}

/** @type {(page: Page, view: View, slide: Slide, by: number) => void} A click takes the next of the slide's steps, or turns the slide when none is left. */
function click(page, view, slide, by) {
  const position = view.position?.(page);
  if (position && algorithmOf(page.state) === slide.view.name) {
    // A wall may have made the run shorter than the slide expects.
    const [first, last] = stepsOf(slide).map((step) => Math.min(step, position.last ?? step));
    const stays = [position.step, position.step + by].every(
      (step) => first <= step && step <= last,
    );
    if (stays) return view.step?.(page, by);
  }
  return by > 0 ? page.act(begin, 1) : page.act(turnBack);
}

/** @type {(page: Page, view: View | undefined) => View | undefined} */
export function withLesson(page, view) {
  const where = whereIn(page.state);
  if (!view || !where) return view;
  return { ...view, click: (_, by) => click(page, view, where.lesson.slides[where.at], by) };
}

/** @type {(page: Page) => Markup} */
export function lessonCard(page) {
  const where = whereIn(page.state);
  if (!where) return undefined;
  const [{ title, slides }, { at }] = [where.lesson, where];
  // A formula stays on one line, and a row or a column stays with its number.
  const caption = slides[at].caption.replace(/ [+=] |\d, \d|(row|column) \d/gi, (words) =>
    words.replaceAll(" ", "\u00a0"),
  );
  const leave = () => page.act(goTo, { lesson: undefined, slide: undefined });
  return html`<section class="lesson card" aria-label="Lesson">
    <div class="row">
      <b class="name line">${title}</b>
      ${iconButton("close", "Leave the lesson", leave)}
      ${iconButton("again", "Reset this slide", () => page.act(begin, 0))}
      <span class="place aside">${at + 1}/${slides.length}</span>
      ${button("Back", () => page.act(turnBack), { usable: at > 0 })}
      ${button("Next", () => page.act(begin, 1), { usable: at + 1 < slides.length, look: "primary" })}
    </div>
    <p class="slide" aria-live="polite">${caption}</p>
  </section>`;
}
