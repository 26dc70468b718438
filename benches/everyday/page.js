// Asks the everyday questions of the real page in Chromium, as a user would, and times its workers' replies.
import { launchChromium } from "../../tests/browser/chromium.js";
import { toPng } from "../../tests/pictures.js";
import { serveGzipped } from "../server.js";

/** @import { Path, Puzzle } from "../../dist/mazeways.js" */
/** @import { Page } from "playwright-core" */
/** @import { Picture } from "../../tests/pictures.js" */
/** @import { Bar } from "../../www/core/solver/histogram.js" */
/** @import { Asker, Question, Result } from "./questions.js" */

/** For each question: what the page asks its workers, and the tab or button that makes it do so. */
const ACTIONS = {
  "first path": ["enumerate"],
  count: ["count"],
  sample: ["sample", "Random path"],
  "heat map": ["heat", "Heat map"],
  "what if": ["flips", "What if"],
  lengths: ["lengths", "Lengths"],
};

/** It runs in the page, and fires an event for each request and each last reply. A reply is named by its kind and its maze's rows. */
function listenToWorkers() {
  const { postMessage } = Worker.prototype;
  let mostMemory = 0;
  /** @this {Worker} @param {{ kind?: string, memory: number, question?: Puzzle & { puzzle?: Puzzle } }} request */
  Worker.prototype.postMessage = function (request) {
    mostMemory = Math.max(mostMemory, request.memory ?? 0);
    const rows = (request.question?.puzzle ?? request.question)?.grid?.length;
    /** @param {MessageEvent} event */
    const listener = ({ data }) => {
      if (["progress", "partial", "sharing"].includes(data.status)) return;
      this.removeEventListener("message", listener);
      // A job that fails in a small worker is tried again in the large one.
      if (data.status === "answered" || (data.status === "failed" && request.memory === mostMemory))
        dispatchEvent(new CustomEvent(`reply-${request.kind}-${rows}`, { detail: data }));
    };
    if (request.kind) this.addEventListener("message", listener);
    dispatchEvent(new Event("request"));
    postMessage.call(this, request);
  };
}

/**
 * It runs in the page. It presses a control, or else sets the puzzle, and waits for the reply.
 * @type {(element: Element, job: { puzzle: Puzzle, kind: string, control?: string, ms: number }) => Promise<Result>}
 */
const act = (element, { puzzle, kind, control, ms }) =>
  new Promise((resolve) => {
    /** @type {(name: string) => void} */
    const press = (name) =>
      [...(element.shadowRoot?.querySelectorAll("button") ?? [])]
        .find((it) => (it.ariaLabel ?? it.textContent)?.trim() === name)
        ?.click();
    /** @type {Record<string, (value: never) => unknown>} */
    const answers = {
      enumerate: (/** @type {Path[]} */ paths) => paths[0]?.cells,
      sample: (/** @type {Path[]} */ paths) => paths[0]?.cells,
      count: (/** @type {{ count: bigint }} */ { count }) => String(count),
      heat: (/** @type {{ counts: bigint[][] }} */ { counts }) => counts.flat().map(String),
      flips: (/** @type {{ counts: bigint[] }} */ { counts }) => counts.map(String),
      lengths: (/** @type {Bar[]} */ bars) =>
        bars.filter(({ count }) => count).map(({ moves, count }) => [`${moves}`, `${count}`]),
    };
    const [began, signal] = [performance.now(), AbortSignal.timeout(Math.ceil(ms))];
    /** @type {(status: Result["status"], answer?: unknown) => void} */
    const end = (status, answer) => resolve({ status, answer, ms: performance.now() - began });
    signal.addEventListener("abort", () => end("stopped"));
    /** @param {Event} event */
    function onReply(event) {
      const { status, value } = /** @type {CustomEvent<{ status: string, value: never }>} */ (event)
        .detail;
      if (status === "answered") end("answered", answers[kind](value));
      else end("refused");
    }
    // The page finds a random path by its rank if that is quick, and may have that path already.
    for (const heard of kind === "sample" ? [kind, "enumerate"] : [kind])
      addEventListener(`reply-${heard}-${puzzle.grid?.length}`, onReply, { signal });
    const atOnce = kind === "sample" ? setTimeout(() => end("answered"), 100) : undefined;
    addEventListener("request", () => clearTimeout(atOnce), { signal });
    if (control) return press(control);
    press("Paths");
    Object.assign(element, { puzzle });
  });

/**
 * Times a picture from the choice of its file until the maze is shown over it. `opening` is the time that
 * it then takes to put the maze on the board.
 * @type {(page: Page, picture: Picture) => Promise<Result & { opening: number }>}
 */
export async function openPicture(page, picture) {
  /** @param {string} name */
  const button = (name) => page.getByRole("button", { name, exact: true });
  const file = { name: "maze.png", mimeType: "image/png", buffer: toPng(picture) };
  await button("Paste").click();
  const chosen = performance.now();
  await page.getByLabel("Open a file…").setInputFiles(file);
  await page.getByText("Found walls").waitFor();
  const shown = performance.now();
  await button("Open this maze").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  const opening = performance.now() - shown;
  const answer = await page
    .locator("maze-ways")
    .evaluate((element) => JSON.stringify(Reflect.get(element, "puzzle")));
  return { status: "answered", ms: shown - chosen, opening, answer: JSON.parse(answer) };
}

/** @returns {Promise<Asker>} */
export async function inPage() {
  const [server, browser] = [await serveGzipped(), await launchChromium()];
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.addInitScript(listenToWorkers);
  await page.goto(server.url, { waitUntil: "networkidle" });
  const element = page.locator("maze-ways");
  return {
    name: "page",
    questions: /** @type {Question[]} */ (Object.keys(ACTIONS)),
    async ask(question, puzzle, _, ms) {
      const [kind, control] = Reflect.get(ACTIONS, question);
      // Another maze in between ends the page's earlier work, so that no old reply is heard.
      const between = { puzzle: { grid: ["SG"] }, kind: "count", ms: 5000 };
      if (!control) await element.evaluate(act, between).then(() => page.waitForTimeout(150));
      const result = await element.evaluate(act, { puzzle, kind, control, ms });
      // The tab would go on showing What if in place of the heat map.
      if (question === "what if")
        await element.getByRole("button", { name: control, exact: true }).click();
      return result;
    },
    read: (picture) => openPicture(page, picture),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
