// Homework for a class: setting it and marking it.

/** @import { Work } from "../../core/work/work.js" */
/** @import { Dialog } from "../../ui/page.js" */
/** @import { Wording } from "../../play/words.js" */
import { html, nothing } from "lit-html";
import { openDialog, setDraft } from "../../core/actions.js";
import { mayOpen } from "../../core/state.js";
import { button, tabs } from "../../ui/controls.js";
import { clearing } from "./form.js";
import { marking } from "./marking.js";
import { maySetHomework, setting } from "./variants.js";

/** @typedef {"setting" | "marking"} Tab */

/** @type {Choice<Tab>[]} */
const TABS = [
  ["setting", "Make variants"],
  ["marking", "Mark answers"],
];

/** @type {(openSet: (page: Page) => void) => (page: Page) => Markup} The buttons for teachers in the Share dialog. */
export const forClass = (openSet) => (page) => {
  const { challenge, drafting } = page.state.doc;
  if (!mayOpen(page.state) || drafting) return undefined;
  /** @param {Tab} tab */
  const opens = (tab) => () => page.act(openDialog, "homework", { tab });
  return html`<h3>For a class</h3>
    <div class="buttons">
      ${challenge?.kind === "hand-in" ? nothing : button("Build a set", () => openSet(page))}
      ${maySetHomework(page.state) ? button("A maze for each student", opens("setting")) : nothing}
      ${button("Set a programming problem", () => page.act(openDialog, "problem"))}
      ${button("Mark answers", opens("marking"))}
    </div>`;
};

/** @type {(wording: Wording) => Dialog<{ tab: Tab, cleared?: Work["homework"] }>} */
export const homeworkDialog =
  (wording) =>
  (page, { tab, cleared }) => ({
    title: "Homework",
    wide: true,
    body: [
      maySetHomework(page.state)
        ? tabs("Homework", TABS, tab, (tab) => page.act(setDraft, { tab }))
        : undefined,
      tab === "setting" ? setting(page, wording) : marking(page),
      clearing(page, cleared),
    ],
  });
