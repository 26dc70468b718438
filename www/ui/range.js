// The pair of fields for a rule that has a lower and an upper bound.

/** @import { Interval } from "../../build/solver/solver.js" */
import { html } from "lit-html";
import { readInteger } from "../core/numbers.js";
import { whyRefused } from "../core/rules.js";
import { field } from "./controls.js";

/**
 * An empty field means no bound.
 * @type {(name: string, key: "within" | "climb" | "straight", range: Interval | undefined, onSet: (range: Interval) => void) => Markup}
 */
export function rangeFields(name, key, [least, most] = [null, null], onSet) {
  /** @type {(end: 0 | 1) => (text: string) => string | void} */
  const take = (end) => (text) => {
    const { value, fault } = readInteger(text, { least: -Infinity });
    if (fault && text.trim()) return fault;
    const bound = fault ? null : Number(value);
    /** @type {Interval} */
    const range = end ? [least, bound] : [bound, most];
    // If one bound passes the other, both take its value. So the two can be typed in either order.
    if ((range[0] ?? -Infinity) > (range[1] ?? Infinity)) range.fill(bound);
    if (whyRefused({ size: [1, 1], shape: "walk", paths: "shortest", [key]: range }))
      return `Type a whole number, such as ${key === "climb" ? -1 : 12}, or nothing.`;
    onSet(range);
  };
  // A phone's keypad has no minus.
  const options = { placeholder: "any", inputmode: key === "climb" ? "text" : "numeric" };
  return html`<span class="range row">
    ${field(`${name}, at least`, String(least ?? ""), take(0), options)} to
    ${field(`${name}, at most`, String(most ?? ""), take(1), options)}
  </span>`;
}
