/** @import { Panel, Playground } from "../playground.js" */
/** @import { State } from "../state/state.js" */
import { createKindMenu } from "../challenges/making.js";
import { createDialog } from "../dialogs/dialog.js";
import { find, html, setText, whenChanged } from "../dom.js";
import { formRow } from "../panels/menu.js";
import { grouped } from "../panels/numbers.js";
import { createOutput } from "../panels/output.js";
import { download } from "./download.js";
import { createEmbedOptions } from "./embed-options.js";
import { addressesOf, fragmentOf } from "./link.js";
import { createQrCode } from "./qr-code.js";

/** As much as a Discord message holds. */
const MAX_SAFE_LENGTH = 2000;
const SCROLL_MARGIN_PX = 16;

/** @type {(url: string, state: State) => string} */
const warningsFor = (url, { seed, challenge, drafting }) =>
  [
    url.length > MAX_SAFE_LENGTH &&
      `This link has ${grouped(url.length)} characters, and some chat and mail programs cut one of over ${grouped(MAX_SAFE_LENGTH)}. Downloading the puzzle is safer.`,
    url.startsWith("file:") &&
      "This link is to a file on this computer. To pass the puzzle on, download it.",
    seed !== undefined &&
      !challenge &&
      "A random path has no number, so the link opens on the last numbered one.",
    drafting && "This Sculpt is not set yet, so the link is to the plain maze.",
  ]
    .filter(Boolean)
    .join(" ");

/** @type {(playground: Playground, key: "title" | "note", caption: string) => Panel} */
function createTextRow(playground, key, caption) {
  const field = /** @type {HTMLInputElement} */ (
    html(`<input aria-label="${caption}" placeholder="optional" autocomplete="off">`)
  );
  field.addEventListener("input", () => playground.amend({ [key]: field.value || undefined }));
  return {
    element: formRow(caption, field),
    render() {
      const text = playground.state[key] ?? "";
      if (field.value !== text) field.value = text;
    },
  };
}

/**
 * The link, its QR code, the embed snippets and the download.
 * @type {(playground: Playground, host: HTMLElement) => Panel & { open: () => void }}
 */
export function createShare(playground, host) {
  const update = () => playground.update();
  const { element, dialog, open } = createDialog("Share", "Share this maze", update);
  element.classList.add("sharing");
  find(element, "button", HTMLElement).part.add("share");
  const rows = [
    createTextRow(playground, "title", "Title"),
    createTextRow(playground, "note", "Note"),
    createKindMenu(playground, () => dialog.close()),
  ];
  const form = html(`<div class="form"></div>`);
  form.append(...rows.map((row) => row.element));
  const link = createOutput("the link");
  const warning = html(`<p class="message refusal" role="status"></p>`);
  const [qrCode, options] = [createQrCode(), createEmbedOptions(playground, host)];
  const saving = html(`
    <div class="saving"><button>Download this puzzle</button><span role="status">One file that works offline.</span></div>`);
  dialog.append(form, link.element, warning, qrCode.element, options.element, saving);
  for (const { element: fold } of [qrCode, options]) {
    fold.addEventListener("toggle", () => {
      update();
      if (fold.open) dialog.scrollTop = fold.offsetTop - SCROLL_MARGIN_PX;
    });
  }
  find(saving, "button", HTMLElement).addEventListener("click", () => {
    download(options.embedded());
    // A sandbox refuses a download without a word.
    if (parent !== window)
      setText(saving.children[1], "If this page blocks it, open the link in a tab of its own.");
  });

  let url = "";
  /** @type {(state: State) => void} */
  const showLink = whenChanged((state) => {
    url = `${addressesOf(host).site}#${fragmentOf({ ...state, embed: undefined })}`;
    link.show({ status: "answered", value: url });
    setText(warning, warningsFor(url, state));
  });
  return {
    element,
    open,
    render() {
      options.show(dialog.open ? playground.state : undefined);
      for (const row of rows) row.render();
      if (!dialog.open) return;
      showLink(playground.state);
      qrCode.show(url);
    },
  };
}
