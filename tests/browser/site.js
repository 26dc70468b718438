// Serves the built site, and drives it as a user does.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { centreOf, fitView } from "../../www/board/view.js";
import { findQuickestChromium, launchChromium } from "./chromium.js";

/** How long a test waits for the page before it fails. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** Pages are opened with reduced motion, since every frame of a fade is drawn in software. */
export const ANIMATED = { reducedMotion: "no-preference" };

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** These menus open a dialog with a list to search. The others are `<select>` elements. */
const JUDGE_MENUS = [
  "Judge",
  "Output for",
  "Problem",
  "Read as",
  "Write as",
  "A judge to start from",
];

/** Starts the server of `npm start`, on a free port unless one is given. */
export async function serve(port = 0) {
  const script = fileURLToPath(new URL("../../scripts/serve.js", import.meta.url));
  const env = { ...process.env, PORT: String(port) };
  const server = spawn(process.execPath, [script], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(server.stdout), "line");
  return { url: line.match(/http\S+/)[0], stop: () => server.kill() };
}

/**
 * Runs in the page. A transparent page is still laid out, takes input and draws on its canvases, but
 * the browser skips putting its pixels together, which is a fifth of a test's work without a GPU.
 */
function makeTransparent() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}

/**
 * Starts a server and a browser for one file of tests, and returns `open(t, options)`, which opens a
 * page for test `t`. The site's address is `open.url`. The options are Playwright's for a new
 * context, and these:
 *
 * - `url`: the page to open, if not the site.
 * - `puzzle`: set on the page's first `<maze-ways>`.
 * - `beside`: a page whose profile the new tab shares. Otherwise each page gets a fresh profile.
 * - `initScript`: a function that runs in the page before the page's own scripts.
 * - `also`: one more origin that the page may send requests to.
 *
 * The test fails if the page throws an error, or sends a request to any origin but its own, the
 * site's and `also`. With `open.wholeFile` in place of `t`, the page lasts until the file's last test ends.
 *
 * The site is transparent unless the file asks for it `painted`. Screenshots need that, as do axe's
 * check of contrast and tests of scrolling by wheel or touch.
 */
export function useSite({ painted = false } = {}) {
  let browser;
  let server;
  const endings = [];
  before(async () => {
    server = await serve();
    open.url = server.url;
    browser = await launchChromium(findQuickestChromium());
  });
  after(async () => {
    try {
      for (const end of endings) await end();
    } finally {
      server?.stop();
      await browser?.close();
    }
  });

  const open = async (
    t,
    { url = server.url, puzzle, beside, initScript, also, ...options } = {},
  ) => {
    const defaults = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
    const profile = beside?.context() ?? (await browser.newContext({ ...defaults, ...options }));
    const page = await profile.newPage();
    if (!painted && url.startsWith(server.url)) await page.addInitScript(makeTransparent);
    if (initScript) await page.addInitScript(initScript);
    page.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const known = [url, server.url, also ?? url].map((each) => new URL(each).origin);
      const { origin, protocol } = new URL(request.url());
      if (protocol !== "blob:" && !known.includes(origin)) faults.push(request.url());
    });
    t.after(async () => {
      await profile.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(url);
    const maze = new Maze(page.locator("maze-ways").first());
    if (puzzle) await maze.setPuzzle(puzzle);
    return { page, maze };
  };
  open.wholeFile = { after: (end) => endings.push(end) };
  return open;
}

/** One `<maze-ways>` on a page. */
export class Maze {
  /**
   * A vast board is drawn with most rows and columns left out. To point at such a picture, a test sets
   * this to the numbers of rows and columns that are drawn.
   */
  slots;

  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.stage = element.getByRole("application");
    this.dialog = element.getByRole("dialog");
  }

  /** The board shows before the solver has loaded, and takes no input until then. */
  ready() {
    return this.element.locator(".content:not([inert])").first().waitFor({ state: "attached" });
  }

  async puzzle() {
    await this.ready();
    return this.element.evaluate((element) => element.puzzle);
  }

  async grid() {
    return (await this.puzzle()).grid;
  }

  async setPuzzle(puzzle) {
    await this.ready();
    await this.element.evaluate((element, puzzle) => {
      element.puzzle = puzzle;
    }, puzzle);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Like `pressCommand`, but also waits until the site's second step has filled its dialog. */
  async command(name) {
    await this.pressCommand(name);
    await this.element
      .locator('dialog[open][aria-label="One moment"]')
      .waitFor({ state: "hidden" });
  }

  /** Presses a button of the top bar, or finds it under More. */
  async pressCommand(name) {
    await this.ready();
    const inBar = this.element.locator(".bar").getByRole("button", { name, exact: true });
    if (await inBar.isVisible()) return inBar.click();
    await this.press("More");
    await this.dialog.getByRole("button", { name, exact: true }).click();
  }

  openExample(title) {
    return this.#openFromLibrary("Examples", title);
  }

  openChallenge(title) {
    return this.#openFromLibrary("Challenges", title);
  }

  /** Goes to the puzzle room's lobby, from the editor or from a puzzle. */
  async enterRoom() {
    await this.ready();
    if (await this.element.locator(".lobby").isVisible()) return;
    await this.element.getByRole("button", { name: /^(All puzzles|Puzzles)$/ }).click();
    await this.element.locator(".lobby").waitFor();
  }

  /** Plays a puzzle of the lobby, such as "Ice" or "Today’s puzzle", and closes its guide if it has one. */
  async openPuzzle(title) {
    await this.enterRoom();
    const has = this.page.getByText(title, { exact: true });
    await this.element.getByRole("button").filter({ has }).click();
    await this.stage.or(this.button("Got it")).waitFor();
    if (await this.button("Got it").isVisible()) await this.press("Got it");
    await this.stage.waitFor();
  }

  openLesson(title) {
    return this.#openFromLibrary("Lessons", title);
  }

  async #openFromLibrary(shelf, title) {
    await this.command("Library");
    await this.press(shelf);
    const has = this.page.getByText(title, { exact: true });
    await this.dialog.getByRole("button").filter({ has }).click();
    await this.dialog.waitFor({ state: "hidden" });
  }

  /** Fires the event that Ctrl+V would, without the clipboard. Does not wait for the text to be read. */
  async paste(text) {
    await this.ready();
    await this.element.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const options = { clipboardData, bubbles: true, cancelable: true, composed: true };
      const focused = element.shadowRoot.activeElement ?? document.activeElement;
      focused.dispatchEvent(new ClipboardEvent("paste", options));
    }, text);
  }

  /** Chooses a picture's file in the Paste dialog. */
  async openPicture(buffer, mimeType = "image/png") {
    await this.command("Paste");
    await this.dialog.getByLabel("Open a file…").setInputFiles({ name: "maze", mimeType, buffer });
  }

  async pick(menu, label) {
    await this.ready();
    if (JUDGE_MENUS.includes(menu)) {
      await this.element.getByRole("button", { name: `${menu}: ` }).click();
      return this.dialog.getByRole("button", { name: label, exact: true }).click();
    }
    await this.element.getByRole("combobox", { name: menu, exact: true }).selectOption({ label });
  }

  unfold(name) {
    return this.element.getByRole("button", { name, expanded: false }).click();
  }

  /** The text of a copyable output, such as "the link". */
  output(name) {
    return this.element.getByRole("group", { name, exact: true }).textContent();
  }

  async keys(...names) {
    await this.ready();
    for (const name of names) await this.page.keyboard.press(name);
  }

  /** Turns the wheel until no pixels are left to go, because a busy browser may drop a turn. */
  async wheelAway(pixelsLeft) {
    for (let turn = 0; turn < 20; turn++) {
      const pixels = await pixelsLeft();
      if (pixels === 0) return;
      await this.page.mouse.wheel(0, pixels);
      // A screenshot waits for the frame that shows the turn.
      await this.page.screenshot();
    }
    assert.fail("The wheel does not scroll there.");
  }

  /** Returns `touch(type, ...cells)`, which puts one finger on each cell. */
  async fingers() {
    const session = await this.page.context().newCDPSession(this.page);
    return async (type, ...cells) => {
      const points = cells.length > 0 ? await this.pointsAt(cells) : [];
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
  }

  async type(field, text) {
    await this.ready();
    const input = this.element.getByLabel(field, { exact: true });
    await input.fill(text);
    await input.press("Enter");
  }

  /** Waits until the element under `selector` shows exactly this text, or matches this pattern. */
  shows(selector, text) {
    const hasText = text instanceof RegExp ? text : new RegExp(`^${text}$`);
    return this.element.locator(selector).filter({ hasText }).waitFor();
  }

  async counts(count) {
    const [text, { length }] = [BigInt(count).toLocaleString("en"), String(count)];
    if (length <= 45) return this.shows("[data-status=answered] :is(.figure, .digits)", text);
    await this.press(`Show all ${length.toLocaleString("en")} digits`);
    await this.shows("dialog .digits", text);
    await this.press("Close");
  }

  showsMoves(moves) {
    return this.shows("[data-status=found] .moves", moves);
  }

  /** Returns the middles of cells on a board that is not zoomed, in CSS pixels from the stage's corner. */
  async #offsetsOf(stage, cells) {
    const [size, width, height, ratio] = await stage.evaluate((stage) => {
      const { grid } = stage.getRootNode().host.puzzle;
      const { width, height } = stage.querySelector("canvas");
      return [grid && [grid.length, grid[0].length], width, height, devicePixelRatio];
    });
    const view = fitView(...(this.slots ?? size), width, height, ratio);
    return cells.map((cell) => centreOf(view, cell).map((pixels) => pixels / ratio));
  }

  /** Scrolls the board into view, and returns the middles of cells as points of the window. */
  async pointsAt(cells) {
    await this.ready();
    const stage = await this.stage.elementHandle();
    await stage.scrollIntoViewIfNeeded();
    const [box, offsets] = await Promise.all([stage.boundingBox(), this.#offsetsOf(stage, cells)]);
    return offsets.map(([x, y]) => [box.x + x, box.y + y]);
  }

  async pointAt(cell) {
    return (await this.pointsAt([cell]))[0];
  }

  async hover(cell) {
    await this.page.mouse.move(...(await this.pointAt(cell)));
  }

  /** Presses the mouse on the first cell, moves it through the others, and releases it. */
  async drag(...cells) {
    const [first, ...others] = await this.pointsAt(cells);
    const { mouse } = this.page;
    await mouse.move(...first);
    await mouse.down();
    for (const point of others) await mouse.move(...point);
    await mouse.up();
  }

  /** Waits until the stacked canvases show a colour of the theme at a cell, which may be fractional. */
  async paints(cell, colour) {
    await this.ready();
    const stage = await this.stage.elementHandle();
    const inputs = [stage, ...(await this.#offsetsOf(stage, [cell])), colour];
    await this.page.waitForFunction(([stage, [x, y], colour]) => {
      const context = new OffscreenCanvas(2, 1).getContext("2d");
      for (const canvas of stage.querySelectorAll("canvas:not(.stale)")) {
        const [left, top] = [x, y].map((pixels) => Math.floor(pixels * devicePixelRatio));
        context.drawImage(canvas, left, top, 1, 1, 0, 0, 1, 1);
      }
      stage.style.color = `var(--${colour})`;
      context.fillStyle = getComputedStyle(stage).color;
      context.fillRect(1, 0, 1, 1);
      const [seen, wanted] = new Uint32Array(context.getImageData(0, 0, 2, 1).data.buffer);
      return seen === wanted;
    }, inputs);
  }
}
