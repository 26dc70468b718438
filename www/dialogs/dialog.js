import { find, html } from "../dom.js";
import { iconButton } from "../panels/icons.js";

/**
 * A button, and the modal dialog that it opens.
 * @param {string} label The button's.
 * @param {string} title
 * @param {() => void} onToggle Hears it open and close.
 */
export function createDialog(label, title, onToggle) {
  const element = html(`
    <div class="with-dialog">
      <button aria-haspopup="dialog">${label}</button>
      <dialog aria-label="${title}">
        <header><h2>${title}</h2>${iconButton("close", "Close")}</header>
      </dialog>
    </div>`);
  const dialog = find(element, "dialog", HTMLDialogElement);
  function open() {
    if (!dialog.open) dialog.showModal();
    onToggle();
  }
  find(element, "button", HTMLElement).addEventListener("click", open);
  find(dialog, ".close", HTMLElement).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", onToggle);
  return { element, dialog, open };
}
