// What the browser keeps of a person's work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { encodeLink, init, setToLink } from "../../dist/mazeways.js";
import { host } from "./host.js";
import { becomes } from "./sight.js";
import { Maze, PHONE, useSite } from "./site.js";

await init();
const open = useSite();
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const TRACE = encodeLink({ size: [3, 4] }, { challenge: { kind: "trace" } });

async function openCode(maze) {
  await maze.press("Check");
  await maze.press("My code");
}
const typeCode = (maze, code) => maze.element.getByLabel("Your code").fill(code);
/** An embed from another origin has a plain field in place of the editor. */
const showsCode = (maze, code) =>
  becomes(
    () => maze.element.getByLabel("Your code").evaluate((it) => it.value ?? it.textContent),
    code,
  );

test("each editable embed keeps its own code, even if two are alike or on two pages", async (t) => {
  const body = `<script src="${open.url}maze-ways.js"></script><maze-ways></maze-ways><maze-ways></maze-ways>
    <iframe src="${open.url}#${encodeLink({ size: [2, 2] })}" width="900" height="600"></iframe>
    <iframe src="${open.url}#${encodeLink({ size: [2, 2] })}" width="900" height="600"></iframe>`;
  const viewport = { width: 1000, height: 3000 };
  const { page } = await open(t, { url: await host(t, body), also: open.url, viewport });
  const mazes = [0, 1].flatMap((at) => [
    new Maze(page.locator("maze-ways").nth(at)),
    new Maze(page.locator("iframe").nth(at).contentFrame().locator("maze-ways")),
  ]);
  for (const [at, maze] of mazes.entries()) {
    await openCode(maze);
    await typeCode(maze, `code${at}`);
    await maze.drag([0, 1]);
  }
  await page.reload();
  for (const [at, maze] of mazes.entries()) {
    await openCode(maze);
    await showsCode(maze, `code${at}`);
  }
  await page.goto(`${page.url()}week-2`);
  await openCode(mazes[0]);
  await showsCode(mazes[0], "");
});

test("code survives its tab, and each problem has its own", async (t) => {
  const [first, second] = ["LeetCode 63", "LeetCode 62"].map((name) => new RegExp(`^${name}\\b`));
  async function choose(maze, problem) {
    await maze.element.getByRole("button", { name: "Problem: " }).click();
    await maze.dialog.getByRole("button", { name: problem }).click();
  }
  const today = await open(t);
  await openCode(today.maze);
  await typeCode(today.maze, "first");
  await choose(today.maze, first);
  await choose(today.maze, second);
  await typeCode(today.maze, "second");
  await today.page.close();

  const sender = await open(t);
  await sender.maze.press("Check");
  await sender.maze.command("Share");
  const url = await sender.maze.output("the link");
  const { maze } = await open(t, { beside: today.page, url });
  await maze.shows(".check [aria-pressed=true]", "An answer");
  await maze.press("My code");
  await showsCode(maze, "second");
  await typeCode(maze, "newer");
  await choose(maze, first);
  await showsCode(maze, "first");
  await maze.element.getByLabel("Your code").press("Control+z");
  await showsCode(maze, "first");
  await typeCode(maze, "mended");
  await maze.press("Swap the two");
  await showsCode(maze, "newer");
  await maze.press("Swap the two");
  await showsCode(maze, "mended");
  await maze.press("Discard the other");
  await choose(maze, second);
  await showsCode(maze, "second");
  assert.equal(await maze.button("Swap the two").count(), 0);
});

test("a class stays in its tab until it is cleared, and nowhere else", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [4, 4] } });
  async function mark(maze) {
    await maze.command("Share");
    await maze.press("Mark answers");
  }
  const field = (maze, name) => maze.dialog.getByRole("textbox", { name, exact: true });
  await mark(maze);
  await field(maze, "Answers").fill("Ada Lovelace, 12");
  await maze.press("Make variants");
  await field(maze, "Class list").fill("Ada Lovelace\nAlan Turing");
  await maze.press("Key (CSV)");
  await maze.press("Close");
  await maze.openExample("Waves");
  await page.reload();
  await mark(maze);
  const isMarked = () => maze.shows(".marks", /Ada Lovelace.*12.*Alan Turing/s);
  await isMarked();
  const kept = (...areas) =>
    page.evaluate(
      (areas) => JSON.stringify([history.state, ...areas.map((it) => window[it])]),
      areas,
    );
  assert.doesNotMatch(await kept("localStorage"), /Lovelace/);

  await maze.press("Clear them");
  assert.equal(await field(maze, "Key").inputValue(), "");
  assert.doesNotMatch(await kept("localStorage", "sessionStorage"), /Lovelace/);
  await maze.press("Undo clearing");
  await isMarked();
});

test("the clock of an older tab leaves a newer tab's moves alone, and does not run twice", async (t) => {
  const { page, maze } = await open(t);
  await maze.openPuzzle("Stroke");
  await maze.press("Hint");
  await maze.shows(".standing", /^2 of/);
  const other = (await open(t, { beside: page, url: page.url() })).maze;
  await other.press("Hint");
  await other.shows(".standing", /^3 of/);
  const secondsKept = () =>
    page.evaluate(() =>
      Number(Object.entries(localStorage).find(([name]) => name.includes("seconds"))?.[1] ?? 0),
    );
  const [before, began] = [await secondsKept(), Date.now()];
  await becomes(async () => (await secondsKept()) >= before + 5, true);
  assert.ok(Date.now() - began > 2900, "two windows count each second once");
  await maze.shows(".standing", /^3 of/);
  await page.reload();
  await maze.shows(".standing", /^3 of/);
});

test("with a full storage the old progress stays, and the page says that it cannot save", async (t) => {
  const { page, maze } = await open(t, { url: `${open.url}#${TRACE}`, ...PHONE });
  await maze.drag([0, 0], [0, 1]);
  await maze.shows(".standing", "1 move");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  const place = await maze.stage.boundingBox();
  await maze.drag([0, 1], [0, 2]);
  await maze.shows(".unsaved p", /cannot be saved/);
  await maze.shows(".standing", "2 moves");
  assert.deepEqual(await maze.stage.boundingBox(), place);
  const other = await open(t, { beside: page, url: page.url() });
  await other.maze.shows(".standing", "1 move");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await maze.drag([0, 2], [0, 3]);
  await maze.element.locator(".unsaved").waitFor({ state: "detached" });
  await other.maze.shows(".standing", "3 moves");
});

test("a frame with no storage says so at the first move, and plays on", async (t) => {
  const body = `<iframe sandbox="allow-scripts" src="${open.url}#${TRACE}" width="900" height="600"></iframe>`;
  const { page } = await open(t, { url: await host(t, body), also: open.url });
  const maze = new Maze(page.frameLocator("iframe").locator("maze-ways"));
  await maze.shows(".standing", "Draw your path");
  assert.equal(await maze.element.locator(".unsaved").count(), 0);
  await maze.drag([0, 0], [0, 1]);
  await maze.press("Dismiss");
  await maze.drag([0, 1], [0, 2]);
  await maze.shows(".standing", "2 moves");
  assert.equal(await maze.element.locator(".unsaved").count(), 0);
});

test("a tab of release fe10f1e finds its work after a reload", async (t) => {
  const dump = JSON.parse(read("../page/storage-fe10f1e.json"));
  const { page, maze } = await open(t, { url: `${open.url}help.html` });
  await page.evaluate((dump) => {
    for (const area of ["localStorage", "sessionStorage"]) Object.assign(window[area], dump[area]);
    history.replaceState(dump.history, "", `/#${JSON.parse(dump.history.saved).link}`);
  }, dump);
  await page.reload();
  await maze.shows(".standing", "2 moves");
  await maze.paste(setToLink(read("../fixtures/set-1.json")));
  await maze.shows(".standing", "4 of 9 cells");
  await maze.pick("Current challenge", "1 of 4 ✗");
  await maze.command("Library");
  await maze.shows(".preview:has(em) b", "City blocks");
  await maze.press("Close");
  await maze.enterRoom();
  await maze.shows(".kinds .preview", /Trail\s+No. 2/);
  await maze.openPuzzle("Medium stroke 1");
  await maze.shows(".standing", /^3 of/);
  await maze.enterRoom();
  await maze.press("My maze");
  await maze.openExample("Waves");
  await openCode(maze);
  await showsCode(maze, "print('año')");
});

test("a handout replaces no key that was opened, and a range stays with its kind of maze", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [4, 4] } });
  const field = (name) => maze.dialog.getByRole("textbox", { name, exact: true });
  async function setHomework() {
    await maze.command("Share");
    await maze.press("A maze for each student");
  }
  await setHomework();
  await maze.press("Mark answers");
  await field("Key").fill("last week");
  await maze.press("Make variants");
  const typed = { "Class list": "2", "Least answer": "10", "Greatest answer": "40", Seed: "7" };
  for (const [name, text] of Object.entries(typed)) await field(name).fill(text);
  await maze.press("Links (CSV)");
  await maze.press("Mark answers");
  assert.equal(await field("Key").inputValue(), "last week");
  await maze.press("Use the key that you last made here");
  assert.match(await field("Key").inputValue(), /variant/i);
  await maze.press("Clear them");

  const shown = () => Promise.all(Object.keys(typed).map((name) => field(name).inputValue()));
  await page.reload();
  await setHomework();
  assert.deepEqual(await shown(), ["", "10", "40", "7"]);
  await maze.setPuzzle({ size: [6, 6] });
  await setHomework();
  assert.deepEqual(await shown(), ["", "", "", "7"]);
});
