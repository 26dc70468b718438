import { find, html, setText } from "../dom.js";

/**
 * Words that open a menu. An unseen `<select>` lies over them, which gives the system's own picker
 * while the words take only the room they need.
 * @template Value
 * @param {string} name
 * @param {[Value, string][]} choices
 * @param {(value: Value) => void} onChoose
 */
export function createMenu(name, choices, onChoose) {
  const element = html(`
    <span class="menu"><span aria-hidden="true"></span><select aria-label="${name}"></select></span>`);
  const words = find(element, "span", HTMLElement);
  const select = find(element, "select", HTMLSelectElement);
  select.append(...choices.map(([value, label]) => new Option(label, String(value))));
  select.addEventListener("change", () => onChoose(choices[select.selectedIndex][0]));

  /** @param {Value} chosen */
  function show(chosen) {
    const index = choices.findIndex(([value]) => value === chosen);
    if (select.selectedIndex !== index) select.selectedIndex = index;
    setText(words, choices[index]?.[1] ?? "");
  }
  return { element, select, show };
}

/**
 * A row of a form: a caption, and a control that carries its own name for screen readers.
 * @type {(caption: string, control: HTMLElement) => HTMLElement}
 */
export function formRow(caption, control) {
  const row = html(`<div class="form-row"><span aria-hidden="true">${caption}</span></div>`);
  row.append(control);
  return row;
}
