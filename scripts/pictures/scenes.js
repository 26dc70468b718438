// What each picture in the manual shows. A scene starts on a newly opened site, follows the steps
// of a guide, and returns the part of the page to photograph.
//
// To add a picture, add a scene here and name `pictures/NAME.webp` in a page of docs/.

/** @import { Locator, Page } from "playwright-core" */
import { readFileSync } from "node:fs";
import { generate, init } from "../../dist/mazeways.js";
import { bordered, draw, toPng } from "../../tests/pictures.js";

/** @typedef {(page: Page) => Promise<Page | Locator>} Scene */

/**
 * The code blocks of a guide, in order. Scenes type these, so that a picture shows what a reader
 * gets by copying them.
 * @param {string} guide
 */
function samplesIn(guide) {
  const markdown = readFileSync(new URL(`../../docs/${guide}.md`, import.meta.url), "utf8");
  return [...markdown.matchAll(/^( *)```\w+\r?\n(.*?)\s*```/gms)].map(([, indent, block]) =>
    block.replace(new RegExp(`^${indent}`, "gm"), ""),
  );
}

const [JUDGE_INPUT, WRONG_PROGRAM] = samplesIn("for-students");
const [CLASS_MAZE, CLASS_LIST, CLASS_ANSWERS] = samplesIn("for-teachers");
const [, HOST_PAGE] = samplesIn("for-developers");

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, label: string, text: string) => Promise<void>} */
async function fill(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  // Scroll a long text back to its first line.
  await field.press("Control+Home");
}

/** @type {(page: Page, menu: string, label: string) => Promise<unknown>} */
const choose = (page, menu, label) =>
  page.getByRole("combobox", { name: menu, exact: true }).selectOption({ label });

/** @type {(page: Page, text: string | RegExp) => Promise<void>} Fails if the text never appears. */
const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** @type {(page: Page, height: number) => Promise<void>} */
const setHeight = (page, height) =>
  page.setViewportSize({ width: page.viewportSize()?.width ?? 0, height });

/** @type {(page: Page, maze: string) => Promise<void>} */
async function paste(page, maze) {
  await press(page, "Paste");
  await fill(page, "Maze as text", maze);
  await see(page, "Open this maze");
}

/** @param {Page} page */
async function openJudgeInput(page) {
  await paste(page, JUDGE_INPUT);
  await press(page, "CSES 1638: Grid Paths I");
  await see(page, "Path 1 takes 8 moves.");
}

/** @param {Page} page */
async function shareClassMaze(page) {
  await paste(page, CLASS_MAZE);
  await press(page, /^Open this maze/);
  await choose(page, "Moves", "only right and down");
  await press(page, "Share");
}

/** @param {Page} page */
async function makeVariants(page) {
  await setHeight(page, 1100);
  await shareClassMaze(page);
  await press(page, "A maze for each student");
  await fill(page, "Title", "Week 3");
  await fill(page, "Where to hand in", "https://example.org/week-3");
  await fill(page, "Least answer", "10");
  await fill(page, "Greatest answer", "30");
  await fill(page, "Class list", CLASS_LIST);
  await see(page, /4 mazes,\s+with answers within 10 to 30/);
}

/** @param {Page} page */
async function solveByHints(page) {
  const hint = page.getByRole("button", { name: "Hint" });
  // The button goes with the last hint, so a click must not wait for it.
  while (await hint.isVisible())
    await hint.evaluateAll(([button]) => button?.dispatchEvent(new Event("click")));
}

/** @type {Record<string, Scene>} */
export const SCENES = {
  async playground(page) {
    await page.setViewportSize({ width: 1280, height: 740 });
    await see(page, "Path 7 takes 50 moves.");
    return page;
  },

  async paste(page) {
    await setHeight(page, 760);
    await paste(page, JUDGE_INPUT);
    return page.getByRole("dialog");
  },

  async count(page) {
    await openJudgeInput(page);
    return page;
  },

  async "what-if"(page) {
    await openJudgeInput(page);
    await press(page, "Why this count?");
    await press(page, "Which wall matters most?");
    await see(page, "Opening the framed wall");
    await page.mouse.move(0, 0);
    return page;
  },

  async picture(page) {
    await init();
    const { grid = [] } = generate({ kind: "loops", size: [19, 23], loops: 5, seed: 4 });
    const buffer = toPng(draw(bordered(grid), { wall: 3, passage: 26, margin: 30 }));
    await press(page, "Paste");
    await page
      .getByLabel("Open a file…")
      .setInputFiles({ name: "maze.png", mimeType: "image/png", buffer });
    await see(page, "Found walls");
    return page.getByRole("dialog");
  },

  async "my-code"(page) {
    await setHeight(page, 790);
    await openJudgeInput(page);
    await press(page, "Check");
    await press(page, "My code");
    await fill(page, "Your code", WRONG_PROGRAM);
    await press(page, "Run my code");
    await see(page, "Yours: 4. Expected: 3. Likely the first row or column filled past a wall.");
    return page;
  },

  async lesson(page) {
    await setHeight(page, 540);
    await press(page, "Library");
    await press(page, "Lessons");
    await press(page, /^Dynamic programming/);
    await press(page, "Present");
    for (let presses = 0; presses < 8; presses++) {
      await see(page, `Step ${presses} of`);
      await page.keyboard.press("PageDown");
    }
    await see(page, "Row 3, column 3 gets");
    return page;
  },

  async room(page) {
    await setHeight(page, 540);
    await page.clock.install({ time: "2027-01-18T12:00:00" });
    await page.reload();
    await press(page, "Puzzles");
    for (const seconds of [48, 71, 135]) {
      await press(page, /^Today’s puzzle/);
      await press(page, "Got it");
      await page.getByRole("application").waitFor();
      await page.clock.runFor(seconds * 1000);
      await solveByHints(page);
      await press(page, "All puzzles");
      await page.clock.fastForward("24:00:00");
    }
    await press(page, /^Flow/);
    await press(page, "Got it");
    await press(page, "Hint");
    await press(page, "All puzzles");
    await see(page, "Continue");
    return page;
  },

  async embed(page) {
    await page.setViewportSize({ width: 1600, height: 1000 });
    await shareClassMaze(page);
    await fill(page, "Title", "Warm up");
    await choose(page, "Challenge", "Guess the count");
    await press(page, "Embed in a page");
    await page.getByLabel("Library and paste").uncheck();
    await page.getByRole("group", { name: "Preview" }).getByRole("application").waitFor();
    return page.getByRole("dialog");
  },

  async variants(page) {
    await makeVariants(page);
    return page.getByRole("dialog");
  },

  async marks(page) {
    await makeVariants(page);
    await press(page, "Key (CSV)");
    await press(page, "Mark answers");
    await fill(page, "Answers", CLASS_ANSWERS);
    await see(page, "1 right, 1 wrong, 2 missing and 1 unmatched");
    return page.getByRole("dialog");
  },

  async element(page) {
    await setHeight(page, 560);
    const url = new URL("host.html", page.url()).href;
    const body = HOST_PAGE.replace("mazeways/maze-ways.js", "maze-ways.js");
    await page.route(url, (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(url);
    await see(page, "Routes: 8");
    return page.locator("html");
  },
};
