import { html } from "../dom.js";

/**
 * A row of buttons of which one is pressed.
 * @template {string} Value
 * @param {string} name
 * @param {string} look The row's class.
 * @param {(readonly [Value, string])[]} choices
 * @param {(value: Value) => void} onChoose
 */
export function createTabs(name, look, choices, onChoose) {
  const element = html(`<div class="${look}" role="group" aria-label="${name}"></div>`);
  const buttons = choices.map(([value, label]) => {
    const button = element.appendChild(html(`<button>${label}</button>`));
    button.addEventListener("click", () => button.ariaPressed === "true" || onChoose(value));
    return button;
  });
  /** @param {string | undefined} chosen */
  function show(chosen) {
    for (const [index, [value]] of choices.entries())
      buttons[index].ariaPressed = String(value === chosen);
  }
  return { element, show };
}
