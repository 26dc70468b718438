// Shows how a class list or a list of answers was read, as a table in which the teacher can set
// each column's role and tick each row.

/** @import { Choices, ColumnRole, Row, Table } from "../../../build/solver/solver.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { counted } from "../../core/numbers.js";
import { button, fold, menu } from "../../ui/controls.js";
import { formOf, setForm } from "./form.js";

const FIRST_ROWS = 5;

/** @type {Record<ColumnRole, string>} */
const LABELS = {
  name: "Name",
  id: "ID or address",
  variant: "Variant",
  answer: "Answer",
  time: "Time or attempt",
  unused: "Not used",
};

/** @type {Choice<ColumnRole | undefined>} */
const UNDECIDED = [undefined, "Choose…", true];

/** @typedef {{ name: string, field: "listChoices" | "answerChoices", roles: ColumnRole[] }} List */

/** @param {Element} [heading] On a phone, the column in question may be far to the right. */
function scrollToColumn(heading) {
  requestAnimationFrame(() => {
    const frame = heading?.closest(".list-table");
    if (frame && heading instanceof HTMLElement) frame.scrollLeft = heading.offsetLeft - 80;
  });
}

/**
 * Sets one column's role. The other columns' current roles are fixed too, so that the solver does
 * not guess them anew. Only one column can hold the answer, so a previous one becomes unused.
 * @type {(roles: (ColumnRole | undefined)[], column: number, role: ColumnRole) => Choices["columns"]}
 */
function withRole(roles, column, role) {
  const others = roles.map((it) => (it === "answer" && role === "answer" ? "unused" : it));
  const stated = others.flatMap((it, at) => (it ? [[at + 1, it]] : []));
  return { ...Object.fromEntries(stated), [column + 1]: role };
}

/** @type {(table: Table) => Markup} Says what to do, or lists the columns in use, since a narrow screen shows only a few of them. */
function caption({ roles, header, candidates }) {
  if (candidates.length)
    return html`<p class="aside">Choose with the menus on the shaded columns.</p>`;
  const used = Object.entries(LABELS).flatMap(([role, label]) => {
    const headings = header.filter((_, at) => role !== "unused" && roles[at] === role);
    return headings.length
      ? [html`<dt>${label}</dt><dd class="line">${headings.join(", ")}</dd>`]
      : [];
  });
  return roles.length > 2 ? html`<dl class="readout">${used}</dl>` : nothing;
}

/** @type {(page: Page, list: List, table: Table) => Markup} `table` may lag behind the teacher's latest choices, which therefore override it. */
export function listTable(page, list, table) {
  const { [list.field]: choices, unfolded } = formOf(page);
  /** @param {Choices} change */
  const choose = (change) => setForm(page, { [list.field]: { ...choices, ...change } });
  const roles = table.roles.map((role, at) => choices.columns?.[at + 1] ?? role);
  /** @type {Choice<ColumnRole>[]} */
  const options = list.roles.map((role) => [role, LABELS[role]]);
  /** @type {(at: number) => boolean} Whether the column is in doubt and undecided. Its menu starts empty, so that "Not used" can be chosen too. */
  const isOpen = (at) => table.candidates.includes(at) && !roles[at];
  /** @param {number} at */
  function lookOf(at) {
    if (table.candidates.includes(at)) return "in-doubt";
    return (roles[at] ?? "unused") === "unused" ? "" : "in-use";
  }

  /** @type {(role: ColumnRole | undefined, at: number) => Markup} */
  function heading(role, at) {
    const name = `Column ${at + 1}: ${table.header[at]}`;
    /** @param {ColumnRole | undefined} chosen */
    const onChoose = (chosen) => chosen && choose({ columns: withRole(roles, at, chosen) });
    const control = isOpen(at)
      ? menu(name, [...options, UNDECIDED], undefined, onChoose)
      : menu(name, options, role ?? "unused", onChoose);
    return html`<th scope="col" class=${lookOf(at)} ${at === Math.min(...table.candidates) ? ref(scrollToColumn) : nothing}>
      <span class="pill small">${control}</span>
    </th>`;
  }

  /** @param {Row} row */
  function line({ line, cells, used }) {
    const isUsed = choices.rows?.[line] ?? used;
    /** @param {FieldEvent} event */
    const onChange = ({ target }) => choose({ rows: { ...choices.rows, [line]: target.checked } });
    /** @param {number} at Any extra cells of a row are shown in the last column. */
    const cell = (at) => (at < roles.length - 1 ? cells[at] : cells.slice(at).join(","));
    return html`<tr class=${isUsed ? "" : "skipped"}>
      <td><label class="row"><input type="checkbox" aria-label="Use line ${line}: ${cells.slice(0, 2).join(" ")}"
        .checked=${live(isUsed)} @change=${onChange}>${line}</label></td>
      ${roles.map((_, at) => html`<td class=${lookOf(at)} title=${cell(at) ?? ""}>${cell(at)}</td>`)}
    </tr>`;
  }

  // A row that is left out, or that the teacher has ticked, is never folded away.
  const isLong = table.rows.length > FIRST_ROWS + 2;
  const rows = table.rows.filter(
    (row, at) =>
      !isLong || unfolded || at < FIRST_ROWS || !row.used || row.line in (choices.rows ?? {}),
  );
  const more =
    isLong &&
    fold(`All ${counted(table.rows.length, "row")}`, unfolded, (unfolded) =>
      setForm(page, { unfolded }),
    );
  return html`<div class="list-table" role="group" aria-label=${list.name}><table>
      <tr><th scope="col" class="over-ticks">Use</th>${roles.map(heading)}</tr>
      ${repeat(rows, (row) => row.line, line)}
    </table></div>
    ${more || nothing} ${caption(table)}`;
}

/** @type {(page: Page, line: number) => Markup} The replies to "Is line 1 a student?" */
export function rowReplies(page, line) {
  const choices = formOf(page).listChoices;
  /** @param {boolean} used */
  const reply = (used) =>
    setForm(page, { listChoices: { ...choices, rows: { ...choices.rows, [line]: used } } });
  return html`<p class="row">${button("Yes, a student", () => reply(true))}
    ${button("No, leave it out", () => reply(false))}</p>`;
}
