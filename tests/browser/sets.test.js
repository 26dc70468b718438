import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decodeLink, encodeLink, init, setToLink } from "../../dist/mazeways.js";
import { host } from "./host.js";
import { becomes, outOfSight } from "./sight.js";
import { Maze, PHONE, useSite } from "./site.js";

await init();
const open = useSite();
const FILE = readFileSync(new URL("../fixtures/set-1.json", import.meta.url), "utf8");
const LINK = setToLink(FILE);

const asFile = (text) => ({
  name: "set.json",
  mimeType: "application/json",
  buffer: Buffer.from(text),
});

async function build(maze) {
  await maze.command("Share");
  await maze.press("Build a set");
}

test("a set is built from several mazes, through a reload, and saved and shared", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [3, 3] } });
  await build(maze);
  await maze.type("Title of the set", "<b>Week</b> 1");
  await maze.press("Add this maze");
  await maze.press("Close");
  await maze.setPuzzle({ size: [2, 4] });
  await page.reload();
  await build(maze);
  for (const kind of ["Find the shortest length", "Trace a path"]) {
    await maze.pick("Ask", kind);
    await maze.press("Add this maze");
  }
  await maze.press("Move challenge 3 up");
  await maze.type("Title of challenge 2", "Walk");
  await maze.press("Remove challenge 1");
  await maze.dialog.getByRole("button", { name: "Undo" }).click();

  const [saved] = await Promise.all([page.waitForEvent("download"), maze.press("Save as a file")]);
  const text = readFileSync(await saved.path(), "utf8");
  const tasks = JSON.parse(text).challenges.map(({ kind, title, puzzle }) => [kind, title, puzzle]);
  assert.deepEqual(tasks, [
    ["guess", undefined, { grid: ["S..", "...", "..G"] }],
    ["trace", "Walk", { grid: ["S...", "...G"] }],
    ["length", undefined, { grid: ["S...", "...G"], paths: "shortest" }],
  ]);
  await maze.press("Play and share");
  assert.equal(await maze.output("the link"), `${open.url}#${setToLink(text)}`);
  await maze.press("Close");
  await maze.shows(".set .name", "<b>Week</b> 1");
});

test("the builder opens a file, and a bad one changes nothing", async (t) => {
  const { maze } = await open(t);
  await build(maze);
  const picker = maze.dialog.locator("input[type=file]");
  await picker.setInputFiles(asFile(FILE));
  await maze.shows(".message[role=status]", /4 challenges/);
  await picker.setInputFiles(asFile(FILE.replace("trace", "riddle")));
  await maze.shows(".refusal", /Challenge 3/);
  assert.equal(await maze.dialog.getByRole("listitem").count(), 4);
});

test("a set is played on a phone, and its progress survives the tab", async (t) => {
  const url = `${open.url}#${LINK}`;
  const { page, maze } = await open(t, { url, ...PHONE });
  await maze.type("Your guess", "3");
  const entries = await page.evaluate(() => history.length);
  await maze.press("Next challenge");
  await maze.shows(".sentence", /Find the cost of the\s+cheapest paths/);
  assert.deepEqual(await outOfSight(maze, ".set", ".stage", ".challenge"), []);
  await maze.type("Your answer", "7");
  await maze.shows(".standing", "Solved! It is 7.");
  await maze.press("Next challenge");
  await maze.drag([0, 0], [0, 1], [0, 2], [1, 2]);
  assert.deepEqual([page.url(), await page.evaluate(() => history.length)], [url, entries]);

  await page.evaluate(() => sessionStorage.clear());
  await page.goto(`${open.url}help.html`);
  await page.goto(open.url);
  await maze.paste(FILE);
  await maze.shows(".standing", "4 of 9 cells");
  await maze.drag([1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]);
  await maze.press("Next challenge");
  await maze.drag([0, 1]);
  await maze.drag([1, 1]);
  await maze.shows(".tally", "2 solved");
  await maze.pick("Current challenge", "1 of 4 ✗");
  await maze.shows(".standing", "3 is too many: it is 2.");
  await maze.press("Start the set again");
  await maze.press("Keep my answers");
  await maze.shows(".tally", "2 solved");
  await maze.press("Start the set again");
  await maze.press("Clear my answers");
  await maze.shows(".tally", "0 solved");
  await maze.pick("Current challenge", "1 of 4 ✗");
  await maze.press("Start the set again");
  await maze.dialog.getByRole("checkbox").check();
  await maze.press("Clear my answers");
  await maze.type("Your guess", "2");
  await maze.shows(".tally", "1 solved");
});

test("the host page gets a set's progress, as an event and as a message from a frame", async (t) => {
  const { puzzle, set, ...first } = decodeLink(LINK);
  const link = encodeLink(puzzle, { ...first, set: { ...set, after: set.after.slice(0, 1) } });
  const embeds = {
    "mazeways-progress": `<script src="${open.url}maze-ways.js"></script><maze-ways link="${link}"></maze-ways>`,
    "mazeways.progress": `<iframe src="${open.url}#${link}" width="900" height="600"></iframe>`,
  };
  for (const [subject, body] of Object.entries(embeds)) {
    const { page } = await open(t, { url: await host(t, body) });
    const root = body.startsWith("<iframe") ? page.frameLocator("iframe") : page;
    const maze = new Maze(root.locator("maze-ways"));
    const told = async () =>
      (await page.evaluate(() => window.heard))
        .filter((it) => it.subject === subject)
        .map(({ title, link, solved, total, standings }) => ({
          title,
          link,
          solved,
          total,
          standings,
        }));
    const news = (solved, ...standings) => ({ title: "Week 3", link, solved, total: 2, standings });
    const [begun, half] = [news(0, "open", "open"), news(1, "solved", "open")];
    const last = news(1, "solved", "missed");
    // Progress is announced only once the solver has checked it, so each step waits for that.
    await becomes(told, [begun]);
    await maze.type("Your guess", "2");
    await becomes(told, [begun, half]);
    await maze.press("Next challenge");
    await maze.type("Your answer", "6");
    await maze.shows(".tally", "Finished: 1 of 2 solved");
    await becomes(told, [begun, half, last]);
    await page.reload();
    await becomes(told, [last]);
  }
});

test("a Length is set under Share, and written as attributes", async (t) => {
  const { maze } = await open(t, { puzzle: { grid: ["S#G", "..."] } });
  await maze.command("Share");
  await maze.pick("Challenge", "Find the shortest length");
  await maze.unfold("Embed in a page");
  assert.match(await maze.output("the script snippet"), /paths="shortest" challenge="length">/);
  await maze.press("Close");
  await maze.type("Your answer", "5");
  await maze.shows(".standing", "5 is too high: it is 4.");
});

test("a second tab of the same set loses no progress", async (t) => {
  const url = `${open.url}#${LINK}`;
  const { page, maze } = await open(t, { url });
  await maze.ready();
  const [tab] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate((url) => void window.open(url), url),
  ]);
  const other = new Maze(tab.locator("maze-ways"));
  await other.shows(".tally", "0 solved");
  await maze.type("Your guess", "2");
  await maze.shows(".tally", "1 solved");
  await other.shows(".standing", "Solved! It is 2.");
  await other.press("Challenge after");
  await other.type("Your answer", "6");
  await other.keys("Control+z");
  await maze.pick("Current challenge", "2 of 4 ✗");
  for (const each of [maze, other]) await each.shows(".standing", "6 is too low: it is 7.");

  for (const each of [maze, other]) {
    await each.setPuzzle({ size: [2, 2] });
    await build(each);
  }
  await maze.press("Add this maze");
  await other.shows(".message[role=status]", /1 challenge/);
  await other.press("Add this maze");
  await other.shows(".message[role=status]", /2 challenges/);
});

test("a challenge is changed in its place, and players keep the others", async (t) => {
  const { page, maze } = await open(t, { url: `${open.url}#${LINK}` });
  await maze.type("Your guess", "2");
  await maze.press("Next challenge");
  await maze.type("Your answer", "7");
  await maze.shows(".tally", "2 solved");
  await build(maze);
  await maze.press("Edit this set");
  await maze.press("Change challenge 1");
  await maze.drag([1, 1]);
  await page.reload();
  await maze.press("Back to the set");
  await maze.type("Note", "Mended");
  await maze.press("Save as challenge 1");

  await maze.press("Change challenge 4");
  await maze.drag([1, 1]);
  await maze.press("Back to the set");
  assert.ok(
    await maze.button("Save as challenge 4").isDisabled(),
    "its target may be out of reach",
  );
  await maze.press("Leave it as it was");
  await maze.press("Play and share");
  const [mended, old] = [decodeLink(await maze.output("the link")), decodeLink(LINK)];
  assert.deepEqual([mended.title, mended.note, mended.puzzle.walls], ["Ring", "Mended", []]);
  assert.deepEqual([mended.challenge, mended.set], [old.challenge, old.set]);
  await maze.press("Close");
  await maze.shows(".tally", "1 solved");
  await maze.type("Your guess", "12");
  await maze.shows(".tally", "2 solved");
});

test("starting a set again leaves the results of the library's challenges in it", async (t) => {
  const { maze } = await open(t);
  await maze.openChallenge("City blocks");
  await maze.type("Your guess", "6");
  await build(maze);
  await maze.press("Add this challenge");
  await maze.setPuzzle({ size: [2, 2] });
  await build(maze);
  await maze.press("Add this maze");
  await maze.press("Play and share");
  await maze.press("Close");
  await maze.press("Next challenge");
  await maze.type("Your guess", "2");
  await maze.shows(".tally", "Finished: all solved!");
  await maze.press("Start the set again");
  await maze.press("Clear my answers");
  await maze.shows(".tally", "1 solved");
  await maze.command("Library");
  await maze.shows(".preview:has(em) b", "City blocks");
});
