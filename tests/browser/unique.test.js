// Giving one's own maze a unique solution.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, decodeLink, enumerate, init } from "../../dist/mazeways.js";
import { becomes, outOfSight } from "./sight.js";
import { PHONE, useSite } from "./site.js";

await init();
const open = useSite();

test("an author sees two solutions, and clues keep the current one", async (t) => {
  const puzzle = { size: [5, 5], paths: "cover" };
  const [kept] = enumerate(puzzle, { from: 40n, limit: 1 });
  const { maze } = await open(t, { puzzle });
  await maze.counts(104);
  await maze.type("Path number", "41");
  await maze.showsMoves(kept.moves);
  await maze.press("Share");
  await maze.shows(".badge", "More than one");
  await maze.press("Show two, and keep one");
  await becomes(() => maze.dialog.locator(".solutions canvas").count(), 2);
  await becomes(() => outOfSight(maze, ".solutions canvas", ".solutions button"), []);
  await maze.pick("Kind of clue", "with walls");
  await maze.press("Make it unique");
  await maze.shows(".refusal", /fences, checkpoints or arrows would do it/);
  await becomes(() => outOfSight(maze, ".solutions .refusal"), []);
  await maze.pick("Kind of clue", "with checkpoints");
  await maze.press("Make it unique");
  await maze.shows(".badge", "✓ One solution");
  await maze.shows("figcaption", /^Added \d+ checkpoints/);
  await becomes(() => outOfSight(maze, ".badge", ".solutions canvas", ".solutions button"), []);
  assert.deepEqual(enumerate(decodeLink(await maze.output("the link")).puzzle), [kept]);

  await maze.press("Take them away");
  await maze.shows(".badge", "More than one");
  await maze.press("Close");
  await maze.counts(104);
  await maze.showsMoves(kept.moves);

  // The chosen path is the one kept even while a Trace hides it.
  await maze.press("Share");
  await maze.pick("Challenge", "Trace a path");
  await maze.press("Make it unique");
  await maze.shows(".badge", "✓ One solution");
  assert.deepEqual(enumerate(decodeLink(await maze.output("the link")).puzzle), [kept]);
});

test("a unique maze is shared as a puzzle, and then its clues are not offered to undo", async (t) => {
  const { maze } = await open(t, { puzzle: { size: [3, 3] } });
  await maze.press("Share");
  await maze.press("Show two, and keep one");
  await maze.press("Make it unique");
  await maze.button("Take them away").waitFor();
  await maze.press("Share as a puzzle");
  assert.deepEqual(decodeLink(await maze.output("the link")).challenge, { kind: "trace" });
  assert.deepEqual(await outOfSight(maze, "dialog .copied"), []);
  await maze.shows(".card", /./s);
  await maze.shows(".badge", "✓ One solution");
  assert.equal(await maze.button("Take them away").count(), 0);
});

test("nothing in Share moves when the solutions are found", async (t) => {
  const boards = [
    [{ size: [4, 4] }, "More than one"],
    [{ grid: ["S.", "#G"] }, "✓ One solution"],
  ];
  for (const [puzzle, verdict] of boards) {
    const { page, maze } = await open(t, { puzzle, ...PHONE });
    // Until the site's second step has loaded, a dialog is only a placeholder.
    await maze.command("Help");
    await maze.press("Close");
    await maze.counts(count(puzzle));
    await maze.element.evaluate(({ shadowRoot }) => {
      window.places = new Set();
      new MutationObserver(() => {
        const buttons = [...shadowRoot.querySelectorAll("dialog[open] button:not(.solutions *)")];
        const tops = buttons.map((button) => button.getBoundingClientRect().top);
        if (tops.length > 0) window.places.add(String(tops));
      }).observe(shadowRoot, { childList: true, subtree: true });
    });
    await maze.command("Share");
    await maze.shows(".badge", verdict);
    assert.equal(await page.evaluate(() => window.places.size), 1);
  }
});
