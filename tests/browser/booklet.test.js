import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, setToLink } from "../../dist/mazeways.js";
import { useSite } from "./site.js";

await init();
const open = useSite();

/** Opens the booklet once the dialog promises so many pages, and checks that its PDF has them. */
async function printed(maze, pages, [width, height]) {
  await maze.shows("dialog [role=status]", new RegExp(`^${pages} pages.*Ready`));
  const [tab] = await Promise.all([maze.page.waitForEvent("popup"), maze.press("Open to print")]);
  await tab.waitForLoadState();
  const pdf = String(await tab.pdf({ preferCSSPageSize: true }));
  const sizes = Array.from(pdf.matchAll(/\/MediaBox \[0 0 (\S+) (\S+)\]/g), (box) =>
    box.slice(1).map(Math.round),
  );
  assert.deepEqual(sizes, Array(pages).fill([width, height]));
  return tab;
}

const [A4, LETTER] = [
  [595, 842],
  [612, 792],
];
const sourcesOf = (images) => images.evaluateAll((all) => all.map(({ src }) => src));

test("a booklet of new puzzles has the rules, the puzzles and their solutions", async (t) => {
  const { maze } = await open(t, { locale: "en-GB" });
  await maze.command("Puzzles");
  await maze.press("Print a booklet");
  await maze.type("How many, up to 60", "61");
  await maze.shows("dialog [role=alert]", "How many: Type a number from 1 to 60.");
  for (const name of ["Trail", "Stroke", "Flow"])
    await maze.dialog.getByRole("checkbox", { name }).uncheck();
  await maze.pick("Difficulty", "Easy");
  await maze.type("How many, up to 60", "7");

  const tab = await printed(maze, 4, A4);
  const [front, first, , back] = await tab.locator("section").all();
  assert.deepEqual(await front.locator("h2").allTextContents(), ["Loop", "Ice"]);
  assert.match(await first.innerText(), /1\. Easy loop\s+2\. Easy ice, in \d+ moves.*Page 2 of 4/s);
  assert.equal(await back.getByRole("img", { name: /^Solution/ }).count(), 7);
  const boards = await sourcesOf(tab.getByRole("img", { name: /^Board/ }));
  assert.equal(new Set(boards).size, 7);

  await maze.dialog.getByLabel("Solutions at the back").uncheck();
  assert.deepEqual(await sourcesOf((await printed(maze, 3, A4)).locator("article img")), boards);
  await maze.press("Other puzzles");
  assert.notDeepEqual(await sourcesOf((await printed(maze, 3, A4)).locator("article img")), boards);
});

test("a set's booklet has each task in words, and the right kind of answer", async (t) => {
  const set = JSON.parse(readFileSync(new URL("../fixtures/set-1.json", import.meta.url), "utf8"));
  set.title = "<b>Week</b> 3";
  set.challenges.push({ kind: "exercise", problem: "leetcode-63" });
  const url = `${open.url}#${setToLink(JSON.stringify(set))}`;
  const { maze } = await open(t, { url, locale: "en-US" });
  await maze.press("Print a booklet of this set");
  await maze.shows("dialog li", /Challenge 4: A Sculpt keeps no solution/);

  const tab = await printed(maze, 4, LETTER);
  assert.equal(await tab.locator("h1").textContent(), set.title);
  const wanted = [
    /^1\. Guess: Ring\s+How many paths.*Answer$/s,
    /^2\. Length: Tolls\s+Find the cost.*Año "2"/s,
    /^3\. Trace\s+Draw one of the paths that visit every cell/,
    /^4\. Sculpt\s+Add at most 2 walls to leave exactly 12/,
    /^5\. Exercise.*cannot be printed/s,
    /^1\. Guess\s+2 paths$/,
    /^2\. Length\s+The least cost is 7\.$/,
    /^3\. Trace\s+One solution/,
    /^4\. Sculpt\s+A Sculpt keeps no solution/,
    /^5\. Exercise\s+No solution is printed/,
  ];
  const texts = await tab.locator("article").allInnerTexts();
  for (const [at, pattern] of wanted.entries()) assert.match(texts[at].trim(), pattern);
});
