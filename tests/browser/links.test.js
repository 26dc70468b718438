import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { decodeLink, encodeLink, generate, init } from "../../dist/mazeways.js";
import { ENDLESS, stubEndlessCount } from "./endless.js";
import { host } from "./host.js";
import { outOfSight } from "./sight.js";
import { CLIPBOARD, Maze, useSite } from "./site.js";

await init();
const open = useSite();
const room = { size: [4, 4] };
const MARKUP = `</script><!-- <img src=x onerror="throw 1"> '{{ a }}' $& é`;
const linkTo = (puzzle, extras) => `${open.url}#${encodeLink(puzzle, extras)}`;
const addressHolds = (page, holds) => page.waitForURL((url) => holds(decodeLink(url.href)));

test("the address holds the state through a reload and in a fresh profile", async (t) => {
  const { page, maze } = await open(t, { puzzle: room });
  const entries = await page.evaluate(() => history.length);
  await maze.pick("Moves", "only right and down");
  await maze.drag([1, 1]);
  await maze.counts(8);
  await maze.press("Next path");
  await maze.showsMoves("DDRDRR");
  await maze.press("Share");
  await maze.type("Title", MARKUP);
  await addressHolds(page, ({ title }) => title === MARKUP);
  assert.equal(await maze.output("the link"), page.url());
  assert.equal(await page.evaluate(() => history.length), entries);

  await page.reload();
  const fresh = await open(t, { url: `${page.url()}?fbclid=Ab1` });
  for (const each of [maze, fresh.maze]) {
    await each.counts(8);
    await each.showsMoves("DDRDRR");
    assert.equal(await each.element.locator(".caption b").textContent(), MARKUP);
  }
});

test("a link keeps its view and step, and another in the same tab can be undone", async (t) => {
  const view = { name: "bfs", step: 3 };
  const { page, maze } = await open(t, { url: linkTo(room, { view }) });
  await maze.shows(".scrubber span", /^Step 3 of/);
  await page.goto(linkTo({ size: [3, 3] }));
  await maze.counts(12);
  await maze.press("Undo");
  await maze.counts(184);
  // Undo leaves the view alone.
  await maze.press("Steps");
  await maze.shows(".scrubber span", /^Step 3 of/);
  await addressHolds(page, (link) => link.view?.name === "bfs" && link.view.step === 3);
});

test("opening a maze adds an entry to the history, so Back returns to the drawn one", async (t) => {
  const { page, maze } = await open(t, { url: linkTo({ size: [3, 3] }) });
  const entries = await page.evaluate(() => history.length);
  await maze.drag([1, 1]);
  await maze.openExample("Right and down");
  // 14 choose 7.
  await maze.counts(3432);
  assert.equal(await page.evaluate(() => history.length), entries + 1);
  await page.goBack();
  await maze.counts(2);
});

test("a cut link is explained, and no maze shows in its place", async (t) => {
  const url = linkTo(room, { title: "Homework" }).slice(0, -3);
  const { page, maze } = await open(t, { url });
  await maze.shows(".notice", /cannot be opened.*cut/);
  assert.equal(await maze.stage.count(), 0);
  assert.equal(page.url(), url);
  await maze.press("Go to the playground");
  await maze.counts(19128);
});

test("a pasted link opens, and a reload and a link keep a random path", async (t) => {
  const { page, maze } = await open(t, CLIPBOARD);
  await page.evaluate((link) => navigator.clipboard.writeText(link), linkTo({ size: [7, 7] }));
  await maze.keys("Control+v");
  await maze.counts(575780564);

  // On so long a board, a random path has no number.
  await maze.setPuzzle({ size: [2, 80] });
  await maze.counts(2n ** 79n);
  await maze.press("Random path");
  await maze.shows(".narration", /^A random path takes/);
  const moves = await maze.element.locator("[data-status=found] .moves").textContent();
  await page.reload();
  await maze.showsMoves(moves);
  await maze.press("Share");
  const url = await maze.output("the link");
  await page.goto("about:blank");
  await page.goto(url);
  await maze.showsMoves(moves);
  await maze.shows(".narration", /^A random path takes/);

  // Cells that are no path of the maze give way to the numbered path.
  await page.goto(linkTo({ size: [2, 2] }, { path: [[0, 1]], rank: 1n }));
  await maze.showsMoves("RD");
});

test("a link's endless count stops by itself, and goes on when asked", async (t) => {
  const { maze } = await open(t, { url: linkTo(ENDLESS), initScript: stubEndlessCount });
  await maze.shows(".count .note", /from a link/);
  await maze.press("Count again");
  await maze.element.getByRole("progressbar", { name: "Counting" }).waitFor();
});

test("the QR code reads as the link, and a long link is warned of", async (t) => {
  const { maze } = await open(t, { puzzle: room });
  await maze.press("Share");
  await maze.unfold("QR code");
  const canvas = maze.dialog.getByRole("img", { name: "QR code" }).locator("canvas");
  const pixels = await canvas.evaluate((canvas) => {
    const context = new OffscreenCanvas(400, 400).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, 0, 400, 400);
    return btoa(
      Array.from(context.getImageData(0, 0, 400, 400).data, (b) => String.fromCharCode(b)).join(""),
    );
  });
  const { data } = jsQR(Uint8ClampedArray.from(Buffer.from(pixels, "base64")), 400, 400);
  assert.equal(data, await maze.output("the link"));
  assert.deepEqual(await outOfSight(maze, ".qr-code canvas"), []);

  // The largest code holds 2,953 bytes, less those that name the encoding.
  const lengthWith = (letters) => linkTo(room, { note: "x".repeat(letters) }).length;
  for (let letters = 2100; lengthWith(letters) < 2956; letters++) {
    if (lengthWith(letters) < 2951) continue;
    await maze.dialog.getByLabel("Note").fill("x".repeat(letters));
    assert.equal((await maze.output("the link")).length, lengthWith(letters));
  }
  await maze.element.getByText("too long for a QR code").waitFor();

  const large = generate({ kind: "perfect", size: [151, 151], seed: 1 });
  await maze.setPuzzle({ ...large, paths: "shortest" });
  await maze.press("Share");
  await maze.shows("dialog .refusal", /over 2,000/);
  await maze.unfold("QR code");
  await maze.element.getByText("too long for a QR code").waitFor();
});

test("a puzzle is downloaded from the site, an embed and the single file", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "mazeways-"));
  t.after(() => rm(folder, { recursive: true }));
  const fragment = encodeLink(room, { title: MARKUP });

  async function saveAndOpen(maze, name) {
    await maze.press("Share");
    const saved = maze.page.waitForEvent("download");
    await maze.press("Download this puzzle");
    await (await saved).saveAs(join(folder, name));
    const url = pathToFileURL(join(folder, name)).href;
    const copy = (await open(t, { url, offline: true })).maze;
    await copy.counts(184);
    assert.equal(await copy.element.locator(".caption b").textContent(), MARKUP);
    return copy;
  }
  const site = await open(t, { url: `${open.url}#${fragment}` });
  await saveAndOpen(await saveAndOpen(site.maze, "site.html"), "copy.html");

  const frame = `<iframe sandbox="allow-scripts allow-downloads" width="900" height="700" src="${open.url}#${fragment}"></iframe>`;
  const { page } = await open(t, { url: await host(t, frame) });
  await saveAndOpen(new Maze(page.frameLocator("iframe").locator("maze-ways")), "embed.html");

  const url = new URL(`../../dist/mazeways.html#${fragment}`, import.meta.url).href;
  await saveAndOpen((await open(t, { url })).maze, "single.html");
});
