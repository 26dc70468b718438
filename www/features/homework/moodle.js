// A question bank in Moodle XML: one category, with a question for each variant and no student's name.

/** @import { Variant } from "../../../build/solver/solver.js" */
/** @import { Assignment } from "./worksheets.js" */
import { html } from "lit-html";
import { format } from "../../../build/solver/solver.js";
import { drawingOf } from "../../board/paper.js";
import { flatten } from "../../board/still.js";
import { orNothing } from "../../core/errors.js";
import { toMaze } from "../../core/maze.js";
import { grouped } from "../../core/numbers.js";
import { forXml } from "../../ui/files.js";
import { withLinks } from "../../ui/linked.js";
import { htmlOf } from "../../ui/sheets.js";

/**
 * A Numerical question forgives an error of one part in 10^14, even with no tolerance. From here on,
 * the answers are compared as text instead.
 */
const LEAST_INEXACT = 10n ** 13n;
/** The page gets a chance to redraw after this many pictures. */
const BATCH = 10;

/** @type {(name: string, attributes: Record<string, string>, ...children: (Element | string)[]) => Element} */
function element(name, attributes, ...children) {
  const made = document.createElementNS(null, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

/** @param {string} words */
const text = (words) => element("text", {}, forXml(words));

/** @type {(puzzle: Puzzle) => string} The maze as text, or as JSON if it has something that text cannot hold, such as stars. */
const written = (puzzle) => orNothing(() => format(puzzle, "text")) ?? format(puzzle, "json");

/** @type {(assignment: Assignment, puzzle: Puzzle) => Element} */
function questionText({ question, note }, puzzle) {
  const [picture, maze] = [flatten(...drawingOf(toMaze(puzzle), 1)), written(puzzle)];
  const legend = maze.includes("[")
    ? "# or -1 is a wall, and a cell is [row, column], counted from 0"
    : "# is a wall";
  const words = htmlOf(html`<p>${question}</p>${note && html`<p>${withLinks(note)}</p>`}
    <p><img src="@@PLUGINFILE@@/maze.png" alt="The maze, which follows as text" class="img-fluid"></p>
    <p>The same maze as text, where ${legend}:</p><pre>${maze}</pre>`);
  const [, bytes] = picture.toDataURL().split(",");
  const file = element("file", { name: "maze.png", path: "/", encoding: "base64" }, bytes);
  return element("questiontext", { format: "html" }, text(words), file);
}

/** @type {(answer: bigint, asText: boolean) => Element[]} The accepted answers. A text answer is accepted with any usual grouping of its digits. */
function answersFor(answer, asText) {
  /** @type {(...children: Element[]) => Element} */
  const right = (...children) => element("answer", { fraction: "100" }, ...children);
  if (!asText) return [right(text(String(answer)), element("tolerance", {}, "0"))];
  const forms = ["", ",", " ", ".", "_"].map((mark) => grouped(answer).replaceAll(",", mark));
  return [...new Set(forms)].map((form) => right(text(form)));
}

/** @type {(assignment: Assignment) => Promise<Blob>} */
export async function questionBank(assignment) {
  const { title = "Homework", variants } = assignment;
  const asText = variants.some(({ answer }) => answer >= LEAST_INEXACT);
  /** @type {(variant: Variant, at: number) => Element} */
  const questionOf = ({ puzzle, answer }, at) =>
    element(
      "question",
      { type: asText ? "shortanswer" : "numerical" },
      element("name", {}, text(`Variant ${at + 1}: ${title}`)),
      questionText(assignment, puzzle),
      ...answersFor(answer, asText),
    );
  // A lone slash would begin a subcategory.
  const category = element("category", {}, text(`Mazeways/${title.replaceAll("/", "//")}`));
  const quiz = element("quiz", {}, "\n", element("question", { type: "category" }, category), "\n");
  for (const [at, variant] of variants.entries()) {
    if (at % BATCH === 0) await new Promise((resolve) => setTimeout(resolve));
    quiz.append(questionOf(variant, at), "\n");
  }
  const xml = new XMLSerializer().serializeToString(quiz);
  return new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', xml], { type: "application/xml" });
}
