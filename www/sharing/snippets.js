// The HTML that embeds a state in someone else's page.

/** @import { State } from "../state/state.js" */
import { mazeAsSet } from "../challenges/attempt.js";
import { attributesOf, RULES, stateOfMarkup } from "../embedding/markup.js";
import { quickSolver } from "../solver/module.js";
import { fragmentOf } from "./link.js";

/** Nobody would edit a maze of more cells in a page's source. */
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

/** @type {(site: string, state: State) => string} */
export const iframeSnippet = (site, state) =>
  tag("iframe", {
    src: `${site}#${fragmentOf(state)}`,
    title: state.title ?? "Mazeways",
    width: "100%",
    height: "600",
    style: "border: 0",
    allow: "clipboard-write",
  });

/**
 * The maze as text and the rest as attributes, if that reads back as the same state.
 * @type {(state: State) => string | undefined}
 */
function legibleElement(state) {
  const maze = mazeAsSet(state);
  if (!maze.grid || maze.grid.length * maze.grid[0].length > MAX_WRITTEN_CELLS) return undefined;
  const board = { ...maze, ...Object.fromEntries(RULES.map((rule) => [rule, undefined])) };
  try {
    const [attributes, text] = [attributesOf(state), quickSolver().format(board, "text")];
    const same = fragmentOf(stateOfMarkup(attributes, text)) === fragmentOf(state);
    return same ? tag("maze-ways", attributes, `\n${text.trimEnd()}\n`) : undefined;
  } catch {
    // Text has no way to write this maze.
    return undefined;
  }
}

/**
 * The `div` keeps Markdown from reading the walls as headings.
 * @type {(script: string, state: State) => string}
 */
export function scriptSnippet(script, state) {
  const element = legibleElement(state) ?? tag("maze-ways", { link: fragmentOf(state) });
  return `${tag("script", { src: script })}\n<div>\n${element}\n</div>`;
}
