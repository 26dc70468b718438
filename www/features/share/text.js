// The dialog "Copy as text", which writes the maze as text, as JSON or as a judge's input.

/** @import { Dialog } from "../../ui/page.js" */
import { html, nothing } from "lit-html";
import { setDraft } from "../../core/actions.js";
import { grouped } from "../../core/numbers.js";
import { mazeOf } from "../../core/state.js";
import { checkbox, formRow } from "../../ui/controls.js";
import { judgeMenu } from "../../ui/judges.js";
import { outputOf } from "../../ui/output.js";

/** @type {Dialog<{ format?: string, all?: boolean }>} */
export function textDialog(page, draft) {
  const { judge, cases } = page.state.doc;
  const { all = false } = draft;
  /** @param {string} format */
  const ask = (format) => page.ask("format", { cases: all ? cases : mazeOf(page.state), format });
  // Text cannot hold every rule, and JSON can.
  const format = draft.format ?? judge ?? (ask("text").error ? "json" : "text");
  /** @type {Choice<string>[]} */
  const formats = [
    ["text", "text"],
    ["json", "JSON"],
  ];
  const allCases = checkbox(`All ${grouped(cases.length)} cases`, all, (on) =>
    page.act(setDraft, { all: on }),
  );
  return {
    title: "Copy the maze as text",
    body: html`<div class="form beside">
        ${formRow(
          "Write as",
          judgeMenu(page, "Write as", formats, format, (chosen) =>
            page.act(setDraft, { format: chosen }),
          ),
        )}
        ${cases.length > 1 ? allCases : nothing}
      </div>
      ${outputOf("the maze", ask(format))}`,
  };
}
