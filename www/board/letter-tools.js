// The Keys, Doors and Portals tools: what a tap does, the menu of letters, and the words for them.

/** @import { LetteredKind } from "../core/state.js" */
import { html } from "lit-html";
import { setSettings } from "../core/actions.js";
import {
  ALPHABET,
  fixedLetter,
  lettersOn,
  nameOf,
  nextLetter,
  toggleLetter,
} from "../core/letters.js";
import { LETTERED } from "../core/maze.js";
import { drawnOf } from "../core/state.js";
import { menu } from "../ui/controls.js";

/** @type {(state: State, kind: LetteredKind, cell: Cell, typed?: string) => (maze: Maze) => Maze} The edit for a tap, or for a letter that is typed. */
export const letterEdit = (state, kind, cell, typed) => (maze) =>
  toggleLetter(maze, kind, cell, typed ?? fixedLetter(state, kind));

/** @type {(page: Page, kind: LetteredKind) => Markup} Shows the letter that the next tap gets, and can fix it. */
export function letterMenu(page, kind) {
  const next = nextLetter(drawnOf(page.state), kind);
  /** @type {Choice<string | undefined>[]} */
  const choices = [
    [undefined, `Next: ${next}`],
    ...ALPHABET.map((it) => /** @type {const} */ ([it, `Always ${it}`])),
  ];
  /** @param {string | undefined} letter */
  const fix = (letter) => page.act(setSettings, "letters", { [kind]: letter });
  return html`<span class="pill letter-menu">${menu("Letter to place", choices, fixedLetter(page.state, kind), fix)}</span>`;
}

/** @type {(maze: Maze, cell: Cell) => string[]} As in "key a". */
export const describeLetters = (maze, cell) =>
  LETTERED.flatMap((kind) => lettersOn(maze, kind, cell).map((letter) => nameOf(kind, letter)));
