// The HTML that embeds a maze in someone else's page.

/** @import { Visit } from "../../core/link.js" */
import { format } from "../../../build/solver/solver.js";
import { areaOf } from "../../core/board.js";
import { orNothing } from "../../core/errors.js";
import { fragmentOf } from "../../core/link.js";
import { attributesOf, visitOfMarkup } from "../../core/markup.js";
import { MARKS } from "../../core/maze.js";
import { RULES } from "../../core/rules.js";
import { caseOf, titleOf } from "../../core/state.js";

/** A larger maze is embedded as a link, since nobody would edit it by hand. */
const MAX_WRITTEN_CELLS = 2500;

/**
 * Braces and line ends are escaped too, for the templates and Markdown that a snippet may go through.
 * @param {string} text
 */
const escaped = (text) => text.replace(/[&<>"'`{}\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @type {(name: string, attributes: Record<string, string>, text?: string) => string} */
function tag(name, attributes, text = "") {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${written.join("")}>${text}</${name}>`;
}

/** @type {(site: string, visit: Visit) => string} */
export const iframeSnippet = (site, visit) =>
  tag("iframe", {
    src: `${site}#${fragmentOf(visit)}`,
    title: titleOf(visit.doc) ?? "Mazeways",
    width: "100%",
    height: "600",
    style: "border: 0",
    allow: "clipboard-write; fullscreen",
  });

/**
 * The element with the maze as its text and the rest as attributes, which an author can edit by hand.
 * It is undefined if that would lose anything that the link holds, and throws if text cannot hold the maze.
 * @type {(visit: Visit) => string | undefined}
 */
function editableElement(visit) {
  const maze = caseOf(visit);
  if (areaOf(maze) > MAX_WRITTEN_CELLS) return undefined;
  const board = {
    ...maze,
    ...Object.fromEntries([...RULES, ...MARKS].map((rule) => [rule, undefined])),
  };
  const [attributes, text] = [attributesOf(visit), format(board, "text")];
  const same = fragmentOf(visitOfMarkup(attributes, text)) === fragmentOf(visit);
  return same ? tag("maze-ways", attributes, `\n${text.trimEnd()}\n`) : undefined;
}

/**
 * The `div` keeps Markdown from reading the walls as headings.
 * @type {(script: string, visit: Visit) => string}
 */
export function scriptSnippet(script, visit) {
  const element =
    orNothing(() => editableElement(visit)) ?? tag("maze-ways", { link: fragmentOf(visit) });
  return `${tag("script", { src: script })}\n<div>\n${element}\n</div>`;
}
