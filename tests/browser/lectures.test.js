import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { useSite } from "./site.js";

const open = useSite();
const guide = await readFile(new URL("../../docs/teaching.md", import.meta.url), "utf8");

test("each link of the teaching guide opens on the step that its title quotes", async (t) => {
  const links = [...guide.matchAll(/^\[(\S+)\]: http:\/\/127\.0\.0\.1:8080\/(#\S+) "(.+)"$/gm)];
  const used = [...guide.matchAll(/\]\[(\S+?)\]/g)];
  assert.deepEqual(
    links.map(([, name]) => name),
    used.map(([, name]) => name),
  );
  assert.ok(links.length >= 3);

  const { page, maze } = await open(t);
  for (const [, , fragment, sentence] of links) {
    await page.goto(new URL(fragment, page.url()).href);
    await maze.element.locator(".told", { hasText: sentence }).waitFor();
  }
});
