// The playground's one `<dialog>`. It shows whichever `Dialog` the state names, and is empty when
// closed.

/** @import { Dialog } from "./page.js" */
import { html, nothing, render } from "lit-html";
import { closeDialog } from "../core/actions.js";
import { iconButton } from "./controls.js";
import { unsavedNotice } from "./notices.js";

/**
 * @param {Page} page
 * @param {HTMLElement} parent
 * @param {(name: string) => Dialog} dialogNamed
 * @returns {() => void} Draws the dialog.
 */
export function createDialog(page, parent, dialogNamed) {
  const element = parent.appendChild(document.createElement("dialog"));
  const close = () => page.act(closeDialog);
  /** @type {string | undefined} */
  let shown;
  element.addEventListener("cancel", ({ target }) => target === element && close());
  // A browser may close it with no `cancel` first.
  element.addEventListener("close", () => shown && !element.open && close());

  return () => {
    const { dialog } = page.state.moment;
    const content = dialog && dialogNamed(dialog.name)(page, dialog.draft ?? {});
    const name = content && dialog.name;
    if (name !== shown) {
      element.close();
      render(nothing, element);
    }
    if (content) {
      const { title, body, wide } = content;
      element.setAttribute("aria-label", title);
      element.dataset.name = name;
      element.classList.toggle("wide", Boolean(wide));
      const header = html`<header class="row"><h2>${title}</h2>${iconButton("close", "Close", close)}</header>`;
      render([header, body, unsavedNotice(page)], element);
      if (name !== shown) element.showModal();
    }
    shown = name;
  };
}
