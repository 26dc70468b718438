// What the question's sentence knows of the "More rules" panel, which the site loads later.

import { setSettings } from "../../core/actions.js";
import { findPart, reveal } from "../../ui/focus.js";

/**
 * Each rule's caption, and words for its values that also fit the sentence. The default is first.
 * @type {{ key: "stride" | "corners" | "length", caption: string, choices: Choice<string>[] }[]}
 */
export const RULE_MENUS = [
  {
    key: "stride",
    caption: "Each move",
    choices: [
      ["step", "one step"],
      ["jump", "jumping up to the number"],
      ["jump-exact", "jumping exactly the number"],
      ["roll", "rolling until stopped"],
      ["roll-drop", "rolling until stopped or on a goal"],
    ],
  },
  {
    key: "corners",
    caption: "Diagonals",
    choices: [
      ["cut", "cutting between walls"],
      ["one-side", "brushing only one wall"],
      ["never", "touching no wall"],
    ],
  },
  {
    key: "length",
    caption: "Length",
    choices: [
      ["moves", "measured in moves"],
      ["distance", "measured by distance"],
      ["cost", "measured by cost"],
    ],
  },
];

/** @type {(page: Page, key: keyof Maze) => void} Opens More rules, with this rule's control in sight. */
export function showRule(page, key) {
  page.act(setSettings, "rules", { open: true, sought: key });
  reveal(findPart(page, `[data-rule=${key}]`));
}
