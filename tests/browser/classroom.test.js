import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { useSite } from "./site.js";

const open = useSite();

/** Saves both pictures. Gives the SVG's texts, and the share of pixels in which the two differ. */
async function savePictures(page, maze) {
  const urls = [];
  for (const [kind, type] of [
    ["SVG", "image/svg+xml"],
    ["PNG", "image/png"],
  ]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      maze.command(`Save as ${kind}`),
    ]);
    urls.push(`data:${type};base64,${await readFile(await download.path(), "base64")}`);
  }
  const source = Buffer.from(urls[0].split(",")[1], "base64").toString();
  return page.evaluate(
    async ([urls, source]) => {
      const [drawn, painted] = await Promise.all(
        urls.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      let differing = 0;
      for (let at = 0; at < drawn.length; at++)
        differing += !(Math.abs(drawn[at] - painted[at]) < 48);
      const svg = new DOMParser().parseFromString(source, "image/svg+xml");
      const texts = [...svg.querySelectorAll("text")].map((text) => text.textContent);
      return { texts, differing: differing / drawn.length };
    },
    [urls, source],
  );
}

test("the SVG and the PNG show the same path, table and heat map", async (t) => {
  const { page, maze } = await open(t);
  for (const [example, ready, text] of [
    ["Right and down", () => maze.showsMoves(/^[DR]{14}$/), "One of 3,432 paths"],
    ["The million trap", () => maze.shows(".narration", /14 paths/), "705,432"],
    ["Where the paths crowd", () => maze.shows(".share", /^Point at a cell/), "50%"],
    ["A million by a million", () => maze.shows(".narration", /too large/), "499,995 rows"],
  ]) {
    await maze.openExample(example);
    await ready();
    await maze.element.locator(".count[data-status=answered]").waitFor();
    const { texts, differing } = await savePictures(page, maze);
    for (const wanted of [example, "S", text])
      assert.ok(texts.includes(wanted), `${wanted}: ${texts}`);
    assert.ok(differing < 0.005, `${example}: ${differing}`);
  }
});

test("a board of tiny cells is saved too", async (t) => {
  const grid = Array.from({ length: 200 }, (_, row) => (row % 2 ? "#." : "..").repeat(100));
  const { page, maze } = await open(t, { puzzle: { grid, moves: "right-down" } });
  assert.ok((await savePictures(page, maze)).differing < 0.005);
});

test("presenting fills the screen with larger text, and a clicker steps", async (t) => {
  const { page, maze } = await open(t);
  await maze.openExample("Waves");
  await maze.shows(".scrubber span", /^Step 0 of \d/);
  const heightOf = async (selector) => (await maze.element.locator(selector).boundingBox()).height;
  const usual = await heightOf(".narration");
  await maze.command("Present");
  await page.waitForFunction(() => document.fullscreenElement);
  assert.equal(await heightOf(".playground"), await page.evaluate(() => innerHeight));
  assert.ok((await heightOf(".narration")) > 1.25 * usual);
  await maze.keys("PageDown", "PageDown", "PageUp");
  await maze.shows(".scrubber span", /^Step 1 of/);
  await maze.keys("Escape");
  await maze.button("Library").waitFor();
  await page.waitForFunction(() => !document.fullscreenElement);
  await maze.keys("?");
  await maze.shows("dialog[open] dd", "Play or pause");
});

test("a title stays text in a saved picture", async (t) => {
  const { page, maze } = await open(t, { puzzle: { size: [3, 3] } });
  await maze.press("Share");
  await maze.element.getByLabel("Title", { exact: true }).fill("</text><g> &amp;\u0001 'ö'");
  await maze.press("Close");
  assert.ok((await savePictures(page, maze)).texts.includes("</text><g> &amp; 'ö'"));
});
