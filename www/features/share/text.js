// The dialog "Copy as text", which writes the maze as text, as JSON, as a puzz.link address or as a judge's input.

/** @import { Dialog } from "../../ui/page.js" */
import { html, nothing } from "lit-html";
import { formatWarning } from "../../../build/solver/solver.js";
import { setDraft } from "../../core/actions.js";
import { grouped } from "../../core/numbers.js";
import { mazeOf } from "../../core/state.js";
import { checkbox, formRow } from "../../ui/controls.js";
import { judgeMenu } from "../../ui/judges.js";
import { outputOf } from "../../ui/output.js";
import { asSentence } from "../../ui/results.js";

/** @type {Dialog<{ format?: string, all?: boolean }>} */
export function textDialog(page, draft) {
  const { judge, cases } = page.state.doc;
  const { all = false } = draft;
  const written = all ? cases : mazeOf(page.state);
  /** @param {string} format */
  const ask = (format) => page.ask("format", { cases: written, format });
  // Text cannot hold every rule, and JSON can.
  const format = draft.format ?? judge ?? (ask("text").error ? "json" : "text");
  /** @type {Choice<string>[]} */
  const formats = [
    ["text", "text"],
    ["json", "JSON"],
    ["puzz.link", "puzz.link address"],
  ];
  const allCases = checkbox(`All ${grouped(cases.length)} cases`, all, (on) =>
    page.act(setDraft, { all: on }),
  );
  const warning = ask(format).value && formatWarning(written, format);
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
      ${warning ? html`<p class="message" role="status">${asSentence(warning)}</p>` : nothing}
      ${outputOf("the maze", ask(format))}`,
  };
}
