// The top bar, and the More dialog that holds the commands for which it has no room.

/** @import { Command, Dialog } from "./page.js" */
import { html, nothing } from "lit-html";
import { closeDialog, openDialog } from "../core/actions.js";
import { button, iconButton } from "./controls.js";

/** @type {(page: Page, commands: Command[]) => Markup} The site's name, and the commands. */
export function bar(page, commands) {
  /** @param {Command} command */
  const show = ({ label, place, part, run }) =>
    html`<button class=${place} part=${part ?? nothing} @click=${() => run(page)}>${label}</button>`;
  const more = commands.some(({ place }) => place !== "always");
  return html`<div class="bar row">
    <slot name="brand"></slot>
    ${commands.filter(({ place }) => place !== "rare").map(show)}
    ${more ? iconButton("more", "More", () => page.act(openDialog, "more")) : nothing}
  </div>`;
}

/** @type {(commandsOf: (page: Page) => Command[]) => Dialog} */
export const moreDialog = (commandsOf) => (page) => {
  /** @param {Command} command */
  const show = ({ label, run }) =>
    button(label, () => {
      page.act(closeDialog);
      page.showNow();
      run(page);
    });
  const commands = commandsOf(page).filter(({ place }) => place !== "always");
  return { title: "More", body: html`<div class="commands">${commands.map(show)}</div>` };
};
