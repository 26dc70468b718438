// The controls that every feature builds with.

/** @import { Icon } from "./icons.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon } from "./icons.js";

/** @typedef {{ usable?: boolean, pressed?: boolean, look?: string }} ButtonOptions */
/** @typedef {Event & { target: HTMLInputElement }} FieldEvent */

/**
 * A button that is not `usable` gets `aria-disabled` instead of `disabled`, so that it keeps the
 * focus.
 * @type {(content: Markup, onPress: () => void, options?: ButtonOptions & { label?: string }) => Markup}
 */
export const button = (content, onPress, { usable = true, pressed, look, label } = {}) =>
  html`<button
    class=${look ?? nothing}
    aria-label=${label ?? nothing}
    title=${label ?? nothing}
    aria-disabled=${!usable}
    aria-pressed=${pressed ?? nothing}
    @click=${() => usable && onPress()}
  >${content}</button>`;

/** @type {(name: Icon, label: string, onPress: () => void, options?: ButtonOptions) => Markup} */
export const iconButton = (name, label, onPress, options) =>
  button(icon(name), onPress, { ...options, label, look: `round for-${name}` });

/** @type {(playing: boolean, stop: string, onPress: () => void, usable: boolean) => Markup} */
export function playButton(playing, stop, onPress, usable) {
  const content = [icon(playing ? "stop" : "play"), html`<span>${playing ? stop : "Play"}</span>`];
  return button(content, onPress, { usable, look: "primary play" });
}

/**
 * @template Value
 * @typedef {readonly [value: Value, label: string, disabled?: boolean, group?: string]} Choice A menu lists a choice under the heading of its group, if the choices have groups.
 */

/**
 * A menu that looks like a few words of text. An invisible `<select>` lies over the words, which
 * gives the system's own picker while the words take only the room that they need.
 * @type {<Value>(name: string, choices: readonly Choice<Value>[], chosen: Value, onChoose: (value: Value) => void) => Markup}
 */
export function menu(name, choices, chosen, onChoose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) => onChoose(choices[target.selectedIndex][0]);
  const options = [...new Set(choices.map(([, , , group]) => group))].map((group) => {
    const listed = choices
      .filter((choice) => choice[3] === group)
      .map(
        ([value, label, disabled]) =>
          html`<option .selected=${live(value === chosen)} ?disabled=${disabled}>${label}</option>`,
      );
    return group ? html`<optgroup label=${group}>${listed}</optgroup>` : listed;
  });
  return html`<span class="menu"><select aria-label=${name} @change=${onChange}>${options}</select
    ><span aria-hidden="true">${wordsFor(choices, chosen)}</span></span>`;
}

/** @type {<Value>(choices: readonly Choice<Value>[], chosen: Value) => string | undefined} The label of the chosen value. */
export const wordsFor = (choices, chosen) => choices.find(([value]) => value === chosen)?.[1];

/**
 * A row of buttons of which one is pressed.
 * @type {<Value>(name: string, choices: readonly Choice<Value>[], chosen: Value, onChoose: (value: Value) => void, look?: string) => Markup}
 */
export const tabs = (name, choices, chosen, onChoose, look = "segments") =>
  html`<div class=${look} role="group" aria-label=${name}>
    ${choices.map(([value, label]) => button(label, () => onChoose(value), { pressed: value === chosen }))}
  </div>`;

/** @type {(caption: string, control: Markup) => Markup} The caption is hidden from screen readers, since the control has its own label. */
export const formRow = (caption, control) =>
  html`<div class="form-row row"><span aria-hidden="true">${caption}</span>${control}</div>`;

/** @type {typeof menu} */
export const menuRow = (name, ...rest) => formRow(name, menu(name, ...rest));

/** @type {(label: string, checked: boolean, onChange: (checked: boolean) => void) => Markup} */
export const checkbox = (label, checked, onChange) =>
  html`<label class="tick row"><input
    type="checkbox"
    .checked=${live(checked)}
    @change=${(/** @type {FieldEvent} */ { target }) => onChange(target.checked)}
  >${label}</label>`;

/**
 * A text field that reports every keystroke. It handles Enter itself, because a sandboxed frame may
 * not submit forms.
 * @param {string} name
 * @param {string | undefined} value
 * @param {(text: string) => void} onType
 * @param {{ placeholder?: string, inputmode?: string, onEnter?: () => void }} [options]
 */
export const textInput = (name, value, onType, { placeholder, inputmode, onEnter } = {}) =>
  html`<input
    aria-label=${name}
    placeholder=${placeholder ?? nothing}
    inputmode=${inputmode ?? nothing}
    autocomplete="off"
    .value=${live(value ?? "")}
    @input=${(/** @type {FieldEvent} */ { target }) => onType(target.value)}
    @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && onEnter?.()}
  >`;

/**
 * A text field that reports its text on Enter or on leaving. `take` may refuse the text by
 * returning a reason. Leaving the field then restores the current value. Text that is taken gives
 * way to the current value at once, since the change that it asked for may yet be refused.
 * @param {string} name
 * @param {string} value
 * @param {(text: string) => string | void} take
 * @param {{ placeholder?: string, inputmode?: string }} [options]
 */
export function field(name, value, take, { placeholder = "", inputmode = "numeric" } = {}) {
  /** @param {FieldEvent} event */
  function onChange({ target }) {
    target.setCustomValidity(take(target.value) ?? "");
    if (target.reportValidity()) target.value = target.defaultValue;
  }
  /** @param {FieldEvent} event */
  function onBlur({ target }) {
    target.value = target.defaultValue;
    target.setCustomValidity("");
  }
  return html`<input
    aria-label=${name}
    placeholder=${placeholder}
    inputmode=${inputmode}
    autocomplete="off"
    .defaultValue=${value}
    .value=${value}
    .style=${`--length: ${(value || placeholder).length}`}
    @change=${onChange}
    @blur=${onBlur}
    @input=${(/** @type {FieldEvent} */ { target }) => target.setCustomValidity("")}
  >`;
}

/** @type {(summary: string, open: boolean | undefined, onToggle: (open: boolean) => void, body?: () => Markup) => Markup} A button that shows and hides a section. */
export const fold = (summary, open, onToggle, body) =>
  html`<button class="fold bare" aria-expanded=${Boolean(open)} @click=${() => onToggle(!open)}>${summary}</button
    >${open ? body?.() : nothing}`;
