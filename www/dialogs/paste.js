/** @import { Panel, Playground } from "../playground.js" */
import { find, html, isTyping, whenChanged } from "../dom.js";
import { stateOfCase } from "../panels/cases.js";
import { createJudgeMenu } from "../panels/judge.js";
import { formRow } from "../panels/menu.js";
import { stateOfLink } from "../sharing/link.js";
import { createChoices } from "./choices.js";
import { createDialog } from "./dialog.js";

/** Well above what the reader takes, even in UTF-16, so this only spares loading a stray video. */
const MAX_FILE_BYTES = 128e6;
/** A text box chokes on more, so a longer text is read without being shown. */
const MAX_SHOWN_LENGTH = 200_000;
const LINK = /^\s*(\w+:\S*#)?mw\d\S*\s*$/;
const INVITATION =
  "Rows of . and #, a matrix from code or a spreadsheet, a judge’s test, JSON, a micromouse maze…";

/**
 * Takes in a maze that is pasted, dropped, typed or opened. One that can be read only one way opens
 * at once; otherwise the dialog shows the readings, or what is wrong.
 * @type {(playground: Playground, host: HTMLElement, signal: AbortSignal) => Panel}
 */
export function createPaste(playground, host, signal) {
  const { element, dialog, open } = createDialog("Paste", "Paste or open a maze", onToggle);
  const box = /** @type {HTMLTextAreaElement} */ (
    html(
      `<textarea aria-label="Maze as text" rows="7" wrap="off" spellcheck="false" autocapitalize="off" autofocus></textarea>`,
    )
  );
  const bar = html(
    `<div class="form bar"><button>Open a file…</button><input type="file" hidden></div>`,
  );
  const picker = find(bar, "input", HTMLInputElement);
  const choices = createChoices(playground, dialog);

  let text = "";
  /** @type {string | undefined} */
  let judge;
  /** Whether a text with one reading opens without being asked. */
  let eager = false;

  const judgeMenu = createJudgeMenu("Read as", "any format", (id) => {
    judge = id;
    playground.update();
  });
  bar.prepend(formRow("Read as", judgeMenu.element));
  dialog.append(box, bar, choices.element);
  const query = playground.ask("readings", () =>
    (eager || dialog.open) && text.trim() ? { text, judge } : undefined,
  );

  /** @param {string} newText */
  function setSource(newText) {
    text = newText;
    const tooLong = text.length > MAX_SHOWN_LENGTH;
    if (tooLong || box.value !== text) box.value = tooLong ? "" : text;
    box.placeholder = tooLong ? "This text is too long to show here." : INVITATION;
  }
  setSource("");

  function onToggle() {
    if (!dialog.open) eager = false;
    playground.update();
  }

  /** @param {string} newText */
  function take(newText) {
    if (LINK.test(newText)) return takeLink(newText.trim());
    setSource(newText);
    eager = true;
    // The same text may come twice.
    query.follow(undefined);
    playground.update();
    if (!text.trim()) refuse("There is no text in that.");
  }

  /** @param {string} link */
  function takeLink(link) {
    try {
      playground.open({ ...stateOfLink(link), embed: playground.state.embed });
      dialog.close();
    } catch (error) {
      refuse(/** @type {Error} */ (error).message);
    }
  }

  /** @param {string} why */
  function refuse(why) {
    eager = false;
    open();
    choices.refuse(why);
  }

  /** @param {File} file */
  function takeFile(file) {
    if (file.size > MAX_FILE_BYTES) return refuse(`${file.name} is far too large to be a maze.`);
    const reader = new FileReader();
    reader.onload = () => take(String(reader.result));
    reader.onerror = () => refuse(`${file.name} could not be read.`);
    reader.readAsText(file);
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function takeTransfer(event, data) {
    // A paste into a playground inside this one, or into one that is fixed, opens nothing here.
    if (event.defaultPrevented || !playground.mayOpen) return;
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    const [plain, file] = [data?.getData("text/plain"), data?.files[0]];
    if (file && (!plain || event.type === "drop")) takeFile(file);
    else if (plain && !isTyping(event)) take(plain);
    else return;
    event.preventDefault();
  }

  box.addEventListener("input", () => {
    eager = false;
    setSource(box.value);
    playground.update();
  });
  find(bar, "button", HTMLElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) takeFile(picker.files[0]);
    picker.value = "";
  });

  // An embedded playground leaves the rest of its page's pastes and drops alone.
  const standalone = host.hasAttribute("standalone");
  const zone = standalone ? document.documentElement : host;
  zone.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  zone.addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer), { signal });
  /** @param {ClipboardEvent} event */
  const onPaste = (event) =>
    (standalone || host.matches(":focus-within")) && takeTransfer(event, event.clipboardData);
  document.addEventListener("paste", onPaste, { signal });

  /** @type {(result: typeof query.result) => void} */
  const show = whenChanged((result) => {
    if (result.status === "asked") return choices.withdraw();
    if (result.status === "failed") return refuse(result.message);
    if (result.status === "unasked") return choices.offer("");
    if (result.status !== "answered") {
      open();
      return choices.offer("Reading…");
    }
    const readings = result.value;
    const settled = readings.length === 1;
    const atOnce = settled && eager;
    eager = false;
    if (atOnce) {
      dialog.close();
      const cases = { puzzles: readings[0].puzzles, index: 0 };
      return playground.open(stateOfCase(playground.state, cases, judge));
    }
    open();
    if (settled) choices.offer("", [{ ...readings[0], label: "Open this maze" }], judge);
    else
      choices.offer("This text can be read in more than one way. Which is yours?", readings, judge);
  });
  /** @type {(id: string | undefined) => void} */
  const followJudge = whenChanged((id) => {
    judge = id;
  });

  return {
    element,
    render() {
      followJudge(playground.state.judge);
      judgeMenu.show(judge);
      show(query.result);
    },
  };
}
