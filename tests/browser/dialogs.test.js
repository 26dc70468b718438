import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { decodeLink, encodeLink, init } from "../../dist/mazeways.js";
import { becomes } from "./sight.js";
import { useSite } from "./site.js";

await init();
const open = useSite();
const OPEN = { size: [3, 3] };

test("the paste dialog forgets its text and its judge, whether used or cancelled", async (t) => {
  const { maze } = await open(t);
  const box = maze.dialog.getByLabel("Maze as text");
  await maze.command("Paste");
  await box.fill("..\n..");
  await maze.dialog.getByRole("button", { name: "Open this maze" }).click();
  await maze.counts(2);
  await maze.command("Paste");
  assert.equal(await box.inputValue(), "");
  await maze.pick("Read as", "Jutge P88921: paths up and left");
  await maze.keys("Escape");
  await box.waitFor({ state: "detached" });
  await maze.paste("3 3\n...\n...\n...\n");
  await maze.counts(12);
});

test("a cut link's error stays, over a maze that was there before and through a reload", async (t) => {
  const { page, maze } = await open(t, { puzzle: OPEN });
  await maze.drag([1, 1]);
  const cut = `#${encodeLink({ size: [9, 9] }, { title: "A long title" }).slice(0, -4)}`;
  await page.goto(open.url + cut);
  await maze.shows(".notice", /cannot be opened/);
  await page.reload();
  await maze.shows(".notice", /cannot be opened/);
  assert.deepEqual([new URL(page.url()).hash, await maze.stage.isVisible()], [cut, false]);
  await page.goBack();
  await maze.counts(2);
});

test("embed choices limit a download only while they are shown", async (t) => {
  const { page, maze } = await open(t, { puzzle: OPEN });
  async function downloadedLimits() {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      maze.press("Download this puzzle"),
    ]);
    const [, link] = (await readFile(await file.path(), "utf8")).match(/<maze-ways link="(.*?)"/);
    return { ...decodeLink(link).embed };
  }
  await maze.command("Share");
  await maze.unfold("Embed in a page");
  await maze.dialog.getByRole("checkbox", { name: "The board" }).uncheck();
  assert.deepEqual(await downloadedLimits(), { editBoard: false });
  await maze.press("Embed in a page");
  assert.deepEqual(await downloadedLimits(), {});
  await maze.unfold("Embed in a page");
  await maze.press("Close");
  await maze.command("Share");
  assert.deepEqual(await downloadedLimits(), {});
});

test("a challenge that cannot be played is not offered, and the dialog says why", async (t) => {
  const { maze } = await open(t);
  const offered = async () => {
    const labels = await maze.dialog.locator("option:not([disabled])").allTextContents();
    return labels.map((label) => label.match(/\w+/)[0]).join(" ");
  };
  for (const [puzzle, kinds, reason] of [
    [OPEN, "None Guess Find Trace Sculpt"],
    [{ size: [30, 30] }, "None Find Trace", /counted/],
    [{ ...OPEN, goals: [[0, 0]] }, "None Guess Find Sculpt", /\w/],
    [{ size: [5, 5], paths: "meet" }, "None Guess Find Sculpt", /\w/],
    [{ grid: [".#", "#."] }, "None Guess", /\w/],
  ]) {
    await maze.setPuzzle(puzzle);
    await maze.command("Share");
    if (reason) await maze.shows("dialog p.aside", reason);
    await becomes(offered, kinds);
  }
});

test("Help links to the manual and its guides", async (t) => {
  const { page, maze } = await open(t);
  await maze.command("Help");
  const href = await maze.dialog.getByRole("link", { name: "The manual" }).getAttribute("href");
  const manual = await (await page.request.get(href)).text();
  assert.match(manual, /Safari 16\.4/);
  for (const name of ["for students", "for teachers"]) {
    const guide = await maze.dialog.getByRole("link", { name }).getAttribute("href");
    assert.ok(manual.includes(`<section id="${guide.replace(`${href}#`, "")}">`), guide);
  }
});

test("a text in another judge's layout brings a question, and is not read in the current judge's way", async (t) => {
  const { maze } = await open(t);
  await maze.openExample("Up and left");
  await maze.paste("2\n1 3\n1 2\n");
  await maze.dialog.getByRole("button", { name: /KöMaL/ }).click();
  await maze.shows(".cases .menu > span", /KöMaL/);
});
