// The "Make variants" tab, which makes a maze like the current one for each student, and the files
// to hand out.

/** @import { Asks, Variants } from "../../../build/solver/solver.js" */
/** @import { Query } from "../../core/solver/query.js" */
/** @import { Doc } from "../../core/state.js" */
/** @import { Wording } from "../../play/words.js" */
/** @import { ButtonOptions } from "../../ui/controls.js" */
/** @import { List } from "./table.js" */
/** @import { Assignment } from "./worksheets.js" */
import { html, nothing } from "lit-html";
import { preview } from "../../board/still.js";
import { asksOf, unitOf } from "../../core/answers.js";
import { toMaze } from "../../core/maze.js";
import { memo } from "../../core/memo.js";
import { counted, grouped, readInteger } from "../../core/numbers.js";
import { caseOf, exerciseOf, sceneOf } from "../../core/state.js";
import { measureOf, questionOnPaper } from "../../play/words.js";
import { addressesOf, SITE_ADVICE } from "../../ui/addresses.js";
import { captionRows } from "../../ui/caption.js";
import { button, formRow, menuRow, textInput } from "../../ui/controls.js";
import { nameAfter, saveCsv, saveFile } from "../../ui/files.js";
import { refusal } from "../../ui/output.js";
import { progress } from "../../ui/results.js";
import { formOf, listField, setForm } from "./form.js";
import { questionBank } from "./moodle.js";
import { listTable, rowReplies } from "./table.js";
import { showAnswerKey, showWorksheets } from "./worksheets.js";

const [SAMPLES, THUMBNAIL_PX] = [3, 110];

/** @type {List} */
const CLASS = {
  name: "Columns and rows of the class list",
  field: "listChoices",
  roles: ["name", "id", "unused"],
};

/** @type {(state: State) => boolean} A player may not, since the range of answers would hint at the answer. */
export const maySetHomework = ({ doc }) =>
  !doc.challenge || (Boolean(doc.authored) && !exerciseOf(doc));

/** @type {(page: Page) => Asks} */
const asksIn = (page) => formOf(page).asks ?? asksOf(page.state);

/** @type {(page: Page) => string | undefined} */
function whyNotMade(page) {
  const { least, most, seed } = formOf(page);
  const ends = [least, most].filter((end) => end.trim());
  if (ends.length === 1 || ends.some((end) => readInteger(end).fault))
    return "Give the range as two whole numbers, such as 40 and 60, or leave both empty.";
  const { fault } = readInteger(seed, { most: Number.MAX_SAFE_INTEGER });
  return fault && `Seed: ${fault}`;
}

/** @type {(page: Page) => Query<"reviewClass"> | undefined} */
function askClass(page) {
  const { list, listChoices: choices } = formOf(page);
  return list.trim() ? page.ask("reviewClass", { list, choices }) : undefined;
}

/** @type {(page: Page) => Pick<Doc, "title" | "note">} An example's title and note are left out, as they may be false of other mazes. */
const captionOf = ({ state: { doc } }) => (doc.borrowed ? {} : doc);

/** @type {(page: Page) => string | undefined} The note on a student's link and worksheet. */
function noteForStudents(page) {
  const [{ note }, place] = [captionOf(page), formOf(page).handIn.trim()];
  return place ? `Where to hand in: ${place}\n${note ?? ""}`.trim() : note;
}

/** @type {(page: Page) => Query<"makeVariants"> | undefined} Asks only once the form is valid. */
function askVariants(page) {
  const { list, listChoices, least, most, seed } = formOf(page);
  const [{ title }, note] = [captionOf(page), noteForStudents(page)];
  if (!askClass(page)?.value?.students || whyNotMade(page)) return undefined;
  return page.ask("makeVariants", {
    ...{ puzzle: caseOf(page.state), list, asks: asksIn(page), title, note },
    ...{ least: readInteger(least).value, most: readInteger(most).value },
    seed: Number(readInteger(seed).value),
    choices: listChoices,
    base: addressesOf(page).site,
  });
}

const samplesOf = memo((/** @type {Variants} */ { variants }) =>
  variants.slice(0, SAMPLES).map(({ puzzle }) => toMaze(puzzle)),
);

/** @type {(page: Page, made: Variants, wording: Wording) => Assignment} */
function assignmentOf(page, made, wording) {
  const [[maze], { title, note }, asks] = [samplesOf(made), captionOf(page), asksIn(page)];
  const scene = sceneOf({ cases: [maze], challenge: { kind: "hand-in", asks } });
  return { title, note, question: questionOnPaper(page, scene, wording), variants: made.variants };
}

/** @type {(made: Variants, site?: string) => Markup} */
const roster = ({ variants }, site) =>
  html`<div class="roster" tabindex="0" role="group" aria-label="Variants"><table>
    <tr><th>Variant</th><th>Student</th><th>Answer</th>${site && html`<th>Link</th>`}</tr>
    ${variants.map(
      ({ student, answer, link }, at) =>
        html`<tr><td>${at + 1}</td><td>${student.name}</td><td>${grouped(answer)}</td>
          ${site && html`<td><a href=${link} target="_blank" aria-label="Open variant ${at + 1}">Open</a></td>`}</tr>`,
    )}
  </table></div>`;

/** @type {(page: Page, made: Variants, wording: Wording) => Markup} */
function handouts(page, made, wording) {
  const { variants, range, key = "", links = "", caution } = made;
  const name = nameAfter(captionOf(page).title, "homework");
  const assignment = () => assignmentOf(page, made, wording);
  const { banking, handIn } = formOf(page);
  async function saveBank() {
    setForm(page, { banking: true });
    saveFile(await questionBank(assignment()), `${name}-moodle.xml`);
    setForm(page, { banking: false });
  }
  /** @type {(label: string, run: () => void, options?: ButtonOptions) => Markup} A button that saves or prints. It also makes these variants the ones to mark, unless the teacher has opened another key. */
  function handout(label, run, options) {
    function onPress() {
      const form = formOf(page);
      const isOpened = form.key.trim() && form.key !== form.handedOut;
      if (!isOpened && key !== form.key) setForm(page, { key, answerChoices: {} });
      setForm(page, { handedOut: key });
      run();
    }
    return button(label, onPress, options);
  }
  const { site } = addressesOf(page);
  const onFile =
    site?.startsWith("file:") &&
    refusal(
      "These links are to a file on this computer. Hand out worksheets, or make the links on a Mazeways site.",
    );
  const forClass = html`<div class="buttons">
      ${handout("Links (CSV)", () => saveCsv(links, `${name}-links`))}
    </div>
    <p class="message aside">It has a link for each variant, and no names. Tell each student the number of their variant.</p>
    ${handIn.trim() ? nothing : html`<p class="message aside">The links do not yet say where to hand in the answer.</p>`}
    ${onFile || nothing}
    <p class="message aside">A link is no secret: anyone can paste its maze into the playground, and see the answer.</p>`;
  return html`<p class="message" role="status"><b>${counted(variants.length, "maze")}</b>,
      with answers within ${grouped(range[0])} to ${grouped(range[1])}.</p>
    ${caution ? refusal(caution) : nothing}
    <div class="samples">${samplesOf(made).map((maze) => preview(maze, page.theme, THUMBNAIL_PX))}</div>
    <h3>For you alone</h3>
    <div class="buttons">
      ${handout("Key (CSV)", () => saveCsv(key, `${name}-key`), { look: "primary" })}
      ${handout("Answer key to print", () => showAnswerKey(assignment()))}
      ${handout("Worksheets to print", () => showWorksheets({ ...assignment(), note: noteForStudents(page) }))}
      ${handout(banking ? "Drawing…" : "Moodle XML", saveBank, { usable: !banking })}
    </div>
    <p class="message aside">These hold the answers or the names of the whole class. Keep the key: marking
      needs it. Give each student only their own worksheet.</p>
    <h3>For the class</h3>
    ${site ? forClass : refusal(`There is no Mazeways site here for links to open, so hand out the worksheets. ${SITE_ADVICE}`)}
    ${roster(made, site)}`;
}

/** @type {(page: Page, wording: Wording) => Markup} */
function outcome(page, wording) {
  const [query, fault] = [askVariants(page), whyNotMade(page)];
  const trouble = fault ?? query?.error?.message;
  if (trouble) return refusal(trouble);
  if (!query?.value) return query && progress(query, "Making variants");
  const { unmet, range } = query.value;
  if (!unmet) return handouts(page, query.value, wording);
  const [least, most] = range.map(String);
  return [refusal(unmet), button("Use that range", () => setForm(page, { least, most }))];
}

/** @type {(page: Page) => Markup} How the class list was read. */
function classRead(page) {
  const query = askClass(page);
  if (query?.error) return refusal(query.error.message);
  // The last table stays while the next is worked out, so that its controls keep the focus.
  const { table, students, question } =
    (query && (query.value ?? page.latest("reviewClass")?.value)) ?? {};
  const status = students && `${counted(students.length, "student")}.`;
  // A number of students has no columns or rows to choose.
  const isList = table?.rows.length && students?.[0].name !== "";
  return html`${question ? refusal(question) : html`<p class="aside" role="status">${status}</p>`}
    ${table?.doubtfulLine ? rowReplies(page, table.doubtfulLine) : nothing}
    ${isList ? listTable(page, CLASS, table) : nothing}`;
}

/** @type {(page: Page, wording: Wording) => Markup} */
export function setting(page, wording) {
  const [form, maze] = [formOf(page), caseOf(page.state)];
  /** @type {Choice<Asks>[]} */
  const questions = [
    ["count", `the number of ${unitOf(maze)}`],
    ["length", `the ${measureOf(maze)}`],
  ];
  /** @type {(key: "least" | "most" | "seed", name: string, placeholder?: string) => Markup} */
  const whole = (key, name, placeholder) =>
    textInput(name, form[key], (text) => setForm(page, { [key]: text }), {
      placeholder,
      inputmode: "numeric",
    });
  const place = textInput("Where to hand in", form.handIn, (handIn) => setForm(page, { handIn }), {
    placeholder: "https://… or a place",
  });
  return html`<div class="homework">
    <div>
      <p class="message">Each student gets a different maze, with the size and rules of the current one.</p>
      ${captionRows(page, captionOf(page))}
      ${formRow("Where to hand in", place)}
      ${menuRow("Ask for", questions, asksIn(page), (asks) => setForm(page, { asks, least: "", most: "" }))}
      ${formRow("Answers", [whole("least", "Least answer", "least"), "to", whole("most", "Greatest answer", "most")])}
      ${formRow("Seed", whole("seed", "Seed"))}
      ${listField(page, "list", "Class list", "A student on each line, cells from a spreadsheet, or just a number")}
      ${classRead(page)}
    </div>
    <div>${outcome(page, wording)}</div>
  </div>`;
}
