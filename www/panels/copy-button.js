import { find, html } from "../dom.js";

const FEEDBACK_MS = 1800;

/**
 * @param {string} what Completes the button's name for screen readers.
 * @param {() => string} textToCopy
 * @param {Element} shownIn Selected instead where the clipboard is denied, as in many frames.
 */
export function createCopyButton(what, textToCopy, shownIn) {
  const button = html(`
    <button class="copy"><span aria-live="polite">Copy</span><span class="unseen"> ${what}</span></button>`);
  const label = find(button, "span", HTMLElement);
  let timer = 0;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(textToCopy());
      label.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(shownIn);
      label.textContent = "Selected";
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => label.replaceChildren("Copy"), FEEDBACK_MS);
  });
  return button;
}
