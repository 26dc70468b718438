// Serves the built site, and drives it as a user does.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { centreOf, fitView } from "../../www/board/view.js";
import { launchChromium } from "./chromium.js";

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** It fits in memory, and takes far longer than any test waits. */
export const ENDLESS = { size: [19, 19] };

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** These open a list to search, and not the system's menu. */
const JUDGE_MENUS = ["Judge", "Output for", "Problem", "Read as", "Write as"];

export async function serve(port = 0) {
  const script = fileURLToPath(new URL("../../scripts/serve.js", import.meta.url));
  const env = { ...process.env, PORT: String(port) };
  const server = spawn(process.execPath, [script], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(server.stdout), "line");
  return { url: line.match(/http\S+/)[0], stop: () => server.kill() };
}

/**
 * Returns `open(t, options)`, which gives each page a fresh profile, unless it is a tab `beside`
 * another; `open.url` is the site's. A page error, or a request to an origin other than the page's,
 * the site's and `also`, fails test `t`.
 */
export function useSite() {
  let browser;
  let server;
  before(async () => {
    server = await serve();
    open.url = server.url;
    browser = await launchChromium();
  });
  after(async () => {
    server?.stop();
    await browser?.close();
  });

  const open = async (t, { puzzle, url = server.url, also = url, beside, ...options } = {}) => {
    const profile =
      beside?.context() ??
      (await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options }));
    const page = await profile.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const known = [url, server.url, also].map((each) => new URL(each).origin);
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
  return open;
}

/** One `<maze-ways>` on a page. */
export class Maze {
  /** A test sets this to the size of a squeezed board's picture, and then points at its slots. */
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

  /** Presses a button of the top bar, or finds it under More. */
  async command(name) {
    await this.ready();
    const inBar = this.element.locator(".bar").getByRole("button", { name, exact: true });
    if (await inBar.isVisible()) return inBar.click();
    await this.press("More");
    await this.dialog.getByRole("button", { name, exact: true }).click();
  }

  openExample(title) {
    return this.#borrow("Examples", title);
  }

  openPuzzle(title) {
    return this.#borrow("Puzzles", title);
  }

  openLesson(title) {
    return this.#borrow("Lessons", title);
  }

  async #borrow(shelf, title) {
    await this.command("Library");
    await this.press(shelf);
    const has = this.page.getByText(title, { exact: true });
    await this.dialog.getByRole("button").filter({ has }).click();
    await this.dialog.waitFor({ state: "hidden" });
  }

  /** As Ctrl+V does, with no need of the clipboard. It does not wait for the text to be read. */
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

  /** Turns the wheel until no pixels are left to go, as a loaded browser may drop a turn. */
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
      const points = await Promise.all(cells.map((cell) => this.pointAt(cell)));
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

  /** The middle of a cell with the whole board on show, in CSS pixels from the stage's corner. */
  async #offsetOf(cell) {
    const { grid } = await this.puzzle();
    const [rows, columns] = this.slots ?? [grid.length, grid[0].length];
    const [width, height, ratio] = await this.stage
      .locator("canvas")
      .first()
      .evaluate((canvas) => [canvas.width, canvas.height, devicePixelRatio]);
    const view = fitView(rows, columns, width, height, ratio);
    return centreOf(view, cell).map((pixels) => pixels / ratio);
  }

  async pointAt(cell) {
    await this.stage.scrollIntoViewIfNeeded();
    const box = await this.stage.boundingBox();
    const [x, y] = await this.#offsetOf(cell);
    return [box.x + x, box.y + y];
  }

  async hover(cell) {
    await this.page.mouse.move(...(await this.pointAt(cell)));
  }

  async drag(first, ...others) {
    await this.hover(first);
    await this.page.mouse.down();
    for (const cell of others) await this.hover(cell);
    await this.page.mouse.up();
  }

  /** Waits until the canvases together show a theme colour at a cell, whole or fractional. */
  async paints(cell, colour) {
    const inputs = [await this.stage.elementHandle(), await this.#offsetOf(cell), colour];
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
