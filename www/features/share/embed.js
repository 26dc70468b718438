/** @import { Embed } from "../../../build/solver/solver.js" */
/** @import { Visit } from "../../core/link.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { setDraft } from "../../core/actions.js";
import { fragmentOf } from "../../core/link.js";
import { CONTROLS } from "../../core/state.js";
import { addressesOf } from "../../ui/addresses.js";
import { checkbox } from "../../ui/controls.js";
import { output } from "../../ui/results.js";
import { iframeSnippet, scriptSnippet } from "./snippets.js";

const EDITS = /** @type {const} */ ([
  ["editBoard", "The board"],
  ["editRules", "The rules"],
]);

/** @param {Event} event The page around must not take the preview's answers for its own. */
const keepIn = (event) => event.stopPropagation();

/** @type {(page: Page, visit: Visit) => Markup} */
function results(page, visit) {
  const { site, script } = addressesOf(page);
  return html`<div class="embed-preview" role="group" aria-label="Preview" @mazeways-result=${keepIn} @mazeways-solved=${keepIn} @mazeways-progress=${keepIn}>
      <maze-ways site=${site} link=${fragmentOf(visit)}></maze-ways>
    </div>
    <h3>As an iframe, for Moodle, Canvas, Notion and other sites that strip scripts</h3>
    ${output("the iframe snippet", iframeSnippet(site, visit))}
    <h3>As a script, for your own site</h3>
    ${output("the script snippet", scriptSnippet(script, visit))}`;
}

/**
 * The author chooses what an embed shows and allows, sees it, and gets its HTML.
 * @type {(page: Page, visit: Visit & { embed: Embed }) => Markup}
 */
export function embedOptions(page, visit) {
  const { doc, place, embed } = visit;
  const all = Object.keys(CONTROLS);
  const shown = embed.controls ?? all;
  /** @type {(key: keyof Embed, value: unknown) => void} What is as usual is left out. */
  function set(key, value) {
    const { [key]: _, ...rest } = embed;
    page.act(setDraft, { embed: value === undefined ? rest : { ...rest, [key]: value } });
  }
  /** @param {[string, string]} control */
  const showBox = ([name, label]) =>
    checkbox(label, shown.includes(name), (on) => {
      const controls = all.filter((each) => (each === name ? on : shown.includes(each)));
      set("controls", controls.length < all.length ? controls : undefined);
    });
  const editBoxes = EDITS.map(([key, label]) =>
    checkbox(label, embed[key] !== false, (on) => set(key, on ? undefined : false)),
  );
  return html`<div class="embed-options">
    <fieldset><legend>Show</legend>${Object.entries(CONTROLS).map(showBox)}</fieldset>
    <fieldset><legend>Readers may edit</legend>${editBoxes}</fieldset>
    ${guard([doc, place, embed], () => results(page, visit))}
  </div>`;
}
