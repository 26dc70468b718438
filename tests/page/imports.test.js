import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const WWW = new URL("../../www/", import.meta.url);
/** Each layer may import those before it. Any other file may import them all. */
const LAYERS = [
  "sandbox",
  "editor.js",
  "core",
  "ui",
  "board",
  "play",
  "features",
  "late-features.js",
  "playground.js",
  "element",
];

const files = readdirSync(WWW, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".js"));

/** Every import within www/, of code or of types. */
const imports = files.flatMap((from) => {
  const text = readFileSync(new URL(from, WWW), "utf8");
  const found = text.matchAll(/(@?)\b(?:import|export)\b(?:[^;"]*?\bfrom |\(| )"(\.[^"]+)"/g);
  return Array.from(found, ([, typesOnly, path]) => ({
    from,
    to: posix.join(posix.dirname(from), path),
    typesOnly,
  })).filter(({ to }) => files.includes(to));
});

const where = (breaks) => imports.filter(breaks).map(({ from, to }) => `${from} -> ${to}`);

test("the search finds imports of code and of types", () => {
  const fromStore = imports.filter(({ from }) => from === "core/store.js");
  assert.deepEqual(new Set(fromStore.map(({ typesOnly }) => typesOnly)), new Set(["", "@"]));
  const unused = files.filter((file) => !imports.some(({ to }) => to === file));
  assert.deepEqual(unused.sort(), [
    "core/solver/small-worker.js",
    "core/solver/worker.js",
    "maze-ways.js",
    "sandbox/libraries.js",
    "site-rest.js",
  ]);
});

test("no feature imports another", () => {
  const featureOf = (file) => file.match(/^features\/([^/]+)/)?.[1];
  const crosses = ({ from, to }) =>
    featureOf(from) && featureOf(to) && featureOf(from) !== featureOf(to);
  assert.deepEqual(where(crosses), []);
});

test("the layers run one way", () => {
  function heightOf(file) {
    const height = LAYERS.indexOf(file.split("/")[0]);
    return height < 0 ? LAYERS.length : height;
  }
  const upwards = where(({ from, to }) => heightOf(from) < heightOf(to));
  assert.deepEqual(upwards, []);
});

test("no code is imported in a cycle", () => {
  const cleared = new Set();
  function visit(file, trail) {
    assert.ok(!trail.includes(file), [...trail, file].join(" -> "));
    if (cleared.has(file)) return;
    for (const { from, to, typesOnly } of imports)
      if (from === file && !typesOnly) visit(to, [...trail, file]);
    cleared.add(file);
  }
  for (const file of files) visit(file, []);
});

test("core/ loads without a DOM", async () => {
  // The worker's entry needs a worker around it.
  const core = files.filter((file) => file.startsWith("core/") && !file.endsWith("worker.js"));
  for (const file of core) await import(new URL(file, WWW));
});
