/** @import { Panel, Playground } from "../playground.js" */
import { html } from "../dom.js";
import { judgeFormats } from "../panels/judge.js";
import { createMenu, formRow } from "../panels/menu.js";
import { createOutput } from "../panels/output.js";
import { createDialog } from "./dialog.js";

/**
 * The maze as text, as JSON, or as a judge's input.
 * @type {(playground: Playground) => Panel}
 */
export function createCopyOut(playground) {
  let format = "text";
  /** @param {string} chosen */
  function choose(chosen) {
    format = chosen;
    playground.update();
  }
  const { element, dialog } = createDialog("Copy out", "Copy the maze out", () =>
    choose(playground.state.judge ?? format),
  );
  const menu = createMenu(
    "Write as",
    [["text", "text"], ["json", "JSON"], ...judgeFormats()],
    choose,
  );
  const output = createOutput("the maze");
  dialog.appendChild(html(`<div class="form"></div>`)).append(formRow("Write as", menu.element));
  dialog.append(output.element);
  const query = playground.ask("format", ({ maze }) =>
    dialog.open ? { puzzle: maze, format } : undefined,
  );
  return {
    element,
    render() {
      menu.show(format);
      output.show(query.result);
    },
  };
}
