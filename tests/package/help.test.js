import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

const help = await readFile(new URL("../../dist/help.html", import.meta.url), "utf8");
const all = (pattern) => [...help.matchAll(pattern)].map(([, value]) => value);

test("every link in the help leads to one of its headings or pictures, the playground or another site", () => {
  const anchors = all(/<\w+ id="([^"]*)"/g).map((id) => `#${id}`);
  assert.equal(new Set(anchors).size, anchors.length);
  const links = all(/<a href="([^"]*)"/g);
  const leadsOut = (link) => /^(index\.html(#|$)|https:|pictures\/)/.test(link);
  assert.deepEqual(
    links.filter((link) => !anchors.includes(link) && !leadsOut(link)),
    [],
  );
  assert.ok(links.includes("#formats-judges"));
});

test("the help's pictures are beside it, load lazily, and have a size and a description", () => {
  const pictures = all(/<img ([^>]*)>/g);
  assert.ok(pictures.length > 0);
  for (const attributes of pictures) {
    assert.match(attributes, /loading="lazy" width="\d+" height="\d+" .*alt="[^"]+"/);
    const [, path] = attributes.match(/src="([^"]*)"/);
    assert.ok(existsSync(new URL(`../../dist/${path}`, import.meta.url)), path);
  }
});
