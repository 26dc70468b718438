// Checks the links and pictures of the Markdown files, as GitHub would show them.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Marked } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";
import { SCENES } from "../../scripts/pictures/scenes.js";

const root = new URL("../../", import.meta.url);
const folder = new URL("docs/pictures/", root);
const docs = readdirSync(new URL("docs/", root)).filter((name) => name.endsWith(".md"));

function read(path) {
  const url = new URL(path, root);
  const tokens = [];
  const marked = new Marked(gfmHeadingId(), { walkTokens: (token) => void tokens.push(token) });
  marked.parse(readFileSync(url, "utf8"));
  const targets = (type) => tokens.filter((it) => it.type === type).map((it) => it.href);
  const anchors = getHeadingList().map(({ id }) => `#${id}`);
  return { path, url, anchors, links: targets("link"), pictures: targets("image") };
}

const pages = ["README.md", "CHANGELOG.md", ...docs.map((name) => `docs/${name}`)].map(read);

function leadsSomewhere(target) {
  if (target.protocol !== "file:") return true;
  if (!target.hash) return existsSync(target);
  const page = pages.find(({ url }) => url.pathname === target.pathname);
  return page?.anchors.includes(decodeURIComponent(target.hash));
}

test("every link in the docs leads to a file that exists, and to a heading that it has", () => {
  const broken = pages.flatMap(({ path, url, links }) =>
    links.filter((link) => !leadsSomewhere(new URL(link, url))).map((link) => `${path}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test("the docs show exactly the pictures that `npm run pictures` takes, and all have been taken", () => {
  const names = Object.keys(SCENES).map((name) => `${name}.webp`);
  const shown = pages.flatMap(({ url, pictures }) =>
    pictures.map((path) => new URL(path, url).href.replace(folder.href, "")),
  );
  assert.deepEqual(new Set(shown), new Set(names));
  assert.deepEqual(new Set(readdirSync(folder)), new Set(names));
});
