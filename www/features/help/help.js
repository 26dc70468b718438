// The Help dialog: a few lines on each topic, and the keyboard shortcuts.

/** @import { Dialog } from "../../ui/page.js" */
import { html } from "lit-html";
import { addressesOf } from "../../ui/addresses.js";

const TOPICS = [
  ["Draw", "Drag on the board to add or erase walls, and drag S and G. The count follows at once."],
  [
    "Ask",
    "The coloured words of the question are menus. More rules has jumps, rolls, walls to break, a cost for turns, a modulus and the judges.",
  ],
  [
    "Ask why",
    "The i button splits the count into parts. Under Heat map, What if shows which wall matters most.",
  ],
  [
    "More to draw",
    "The tool menu has pairs to join, stars to visit, checkpoints to take in order, one-way arrows, keys and doors, portals, costs and heights.",
  ],
  [
    "Learn",
    "Steps plays tables, backtracking, Dijkstra, A* and more. The Library has lessons on them.",
  ],
  ["Play", "Puzzles has a daily puzzle, endless others of five kinds, and booklets to print."],
  [
    "On a phone",
    "One finger draws. Two fingers scroll the page, or zoom and move the board. With the Move button on, one finger does.",
  ],
  [
    "Bring a maze",
    "Paste a grid, a matrix, a judge’s test, a link or a picture of a maze, or drop a file. Choose a judge to see its output.",
  ],
  [
    "Keep it",
    "The address holds the whole maze. Share gives it as a link, a QR code, an embed or a file.",
  ],
];

const KEYS = {
  "On the board": [
    ["← ↑ → ↓", "Move the cursor; with Shift, flip a fence, or an arrow with that tool"],
    ["Space", "Flip a wall, or use the tool in hand"],
    ["*", "Add or remove a star"],
    ["S G", "Place the start or goal; with Shift, add one"],
    ["A–Z", "With the Keys, Doors or Portals tool, add or remove one with that letter"],
    ["Esc", "With the Pairs tool, cancel a half-made pair. Shift and an arrow move a pair’s cell"],
    ["0–9", "Set a jump, a cost or a height"],
    ["+ −", "Zoom"],
  ],
  "In Paths and Steps": [
    ["← →", "Back, forward"],
    ["P", "Play or pause"],
    ["R", "A random path"],
    [", .", "A step back or forward, even on the board"],
    ["< >", "The first step, the last"],
    ["[ ]", "Slower, faster"],
  ],
  "In a lesson": [
    ["PageDown", "The slide’s next step, and then the next slide; with Shift, only a step"],
    ["PageUp", "Back by one press of PageDown"],
  ],
  "When presenting": [
    ["PageUp PageDown", "Back, forward. A clicker sends these"],
    ["← → Space", "The same, unless you have tabbed to a control that uses them"],
    ["Tab", "Go to the board or a control, to use it by keyboard"],
    ["Esc", "Stop presenting"],
  ],
  "On the bars of Lengths": [
    ["← →", "Keep the next length; with Shift, a range"],
    ["Esc", "Keep every length"],
  ],
  Anywhere: [
    ["Ctrl+Z", "Undo; with Shift, redo"],
    ["?", "This help"],
  ],
};

/** @type {(rows: string[][], term: (text: string) => Markup) => Markup} */
const list = (rows, term) =>
  html`<dl class="readout">${rows.map(([name, text]) => html`<dt>${term(name)}</dt><dd>${text}</dd>`)}</dl>`;

/** @type {(keys: string) => Markup} */
const keyCaps = (keys) => keys.split(" ").map((key) => html`<kbd>${key}</kbd> `);

/** @type {(manual: string) => Markup} */
function manualLinks(manual) {
  /** @type {(text: string, anchor: string) => Markup} */
  const link = (text, anchor) =>
    html`<a href=${manual + anchor} target="_blank" rel="noopener">${text}</a>`;
  return html`<p class="message">New here? Follow the guide ${link("for students", "#for-students")}
    or ${link("for teachers", "#for-teachers")}. ${link("The manual", "")} has every rule, format and judge.</p>`;
}

/** @type {Dialog} */
export function helpDialog(page) {
  const { manual } = addressesOf(page);
  return {
    title: "Help",
    body: html`${manual && manualLinks(manual)}
      ${list(TOPICS, (name) => name)}
      ${Object.entries(KEYS).map(([where, rows]) => html`<h3>${where}</h3>${list(rows, keyCaps)}`)}`,
  };
}
