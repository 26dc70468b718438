/** @import { Embed } from "../../build/solver/solver.js" */
/** @import { Playground } from "../playground.js" */
/** @import { State } from "../state/state.js" */
import { find, html, whenChanged } from "../dom.js";
import { CONTROLS } from "../embedding/controls.js";
import { createOutput } from "../panels/output.js";
import { addressesOf, fragmentOf } from "./link.js";
import { iframeSnippet, scriptSnippet } from "./snippets.js";

/** @type {(entry: [name: string, label: string]) => string} */
const checkbox = ([name, label]) => `<label><input type="checkbox" name="${name}">${label}</label>`;

/**
 * A fold in which the author chooses what an embed shows and allows, sees it, and gets its HTML.
 * @param {Playground} playground
 * @param {HTMLElement} host
 */
export function createEmbedOptions(playground, host) {
  const editable = { editBoard: "The board", editRules: "The rules" };
  const element = /** @type {HTMLDetailsElement} */ (
    html(`
      <details class="embed-options">
        <summary>Embed in a page</summary>
        <fieldset><legend>Show</legend>${Object.entries(CONTROLS).map(checkbox).join("")}</fieldset>
        <fieldset><legend>Readers may edit</legend>${Object.entries(editable).map(checkbox).join("")}</fieldset>
        <div class="embed-preview" role="group" aria-label="Preview"></div>
        <h3>As an iframe, for Canvas, Notion and other sites that strip scripts</h3>
        <h3>As a script, for your own site</h3>
      </details>`)
  );
  const boxes = [...element.querySelectorAll("input")];
  const outputs = [createOutput("the iframe snippet"), createOutput("the script snippet")];
  for (const [at, output] of outputs.entries())
    element.querySelectorAll("h3")[at].after(output.element);
  const frame = find(element, ".embed-preview", HTMLElement);
  // The page around must not take the preview's answers for its own.
  for (const type of ["mazeways-result", "mazeways-solved"])
    frame.addEventListener(type, (event) => event.stopPropagation());

  /** @type {Embed | undefined} */
  let chosen;
  for (const box of boxes) {
    box.addEventListener("change", () => {
      const ticked = boxes.filter(({ checked }) => checked).map(({ name }) => name);
      const controls = ticked.filter((name) => name in CONTROLS);
      chosen = {
        ...(controls.length < Object.keys(CONTROLS).length && { controls }),
        ...(!ticked.includes("editBoard") && { editBoard: false }),
        ...(!ticked.includes("editRules") && { editRules: false }),
      };
      playground.update();
    });
  }

  /** @type {(state: State | undefined, embed: Embed | undefined) => void} */
  const show = whenChanged((state, embed) => {
    if (!state) return frame.replaceChildren();
    const { controls, ...allowed } = embed ?? {};
    for (const box of boxes) {
      const on =
        box.name in CONTROLS ? controls?.includes(box.name) : Reflect.get(allowed, box.name);
      box.checked = on ?? true;
    }
    const [embedded, { site, script }] = [{ ...state, embed }, addressesOf(host)];
    outputs[0].show({ status: "answered", value: iframeSnippet(site, embedded) });
    outputs[1].show({ status: "answered", value: scriptSnippet(script, embedded) });
    const preview = frame.firstElementChild ?? document.createElement("maze-ways");
    preview.setAttribute("site", site);
    preview.setAttribute("link", fragmentOf(embedded));
    if (!preview.isConnected) frame.append(preview);
  });

  return {
    element,
    /** @param {State | undefined} state Nothing while the dialog is closed. */
    show: (state) => show(element.open ? state : undefined, chosen ?? state?.embed),
    /** The state with the author's choices. */
    embedded: () => ({ ...playground.state, embed: chosen ?? playground.state.embed }),
  };
}
