import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const SOURCE = new URL("../../src/", import.meta.url);
const files = readdirSync(SOURCE, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".rs"));

/** A module may import those of an earlier layer. */
const LAYERS = [
  "wording random",
  "error",
  "number",
  "puzzle",
  "engine formats picture",
  "generate",
  "trace challenge",
  "judges",
  "link",
  "reader",
  "writer",
  "text",
  "check",
  "homework",
  "wasm cli",
];

/** Without comments, unit tests and the adapters that serde attributes name. */
const codeOf = (file) =>
  readFileSync(new URL(file, SOURCE), "utf8")
    .split("#[cfg(test)]")[0]
    .replace(/\/\/.*|= "crate::wasm::[\w:]+"/g, "");

/** The file that defines what a path such as `["board", "Cell"]` names, seen from a module's file. */
function definitionOf(file, [name, ...rest]) {
  if (!name || !/(mod|lib)\.rs$/.test(file)) return file;
  const own = [`${name}.rs`, `${name}/mod.rs`].map((it) => posix.join(posix.dirname(file), it));
  const child = own.find((path) => files.includes(path));
  if (child) return definitionOf(child, rest);
  const from = codeOf(file).match(new RegExp(`use (\\w+)::[^;]*\\b${name}\\b`))?.[1];
  return from && from !== "crate" ? definitionOf(file, [from, name]) : file;
}

function importsOf(file) {
  const folder = posix.dirname(file.endsWith("mod.rs") ? posix.dirname(file) : file);
  const roots = { crate: "lib.rs", super: folder === "." ? "lib.rs" : `${folder}/mod.rs` };
  const code = codeOf(file);
  const declared = Array.from(code.matchAll(/mod (\w+);/g), ([, it]) => definitionOf(file, [it]));
  const used = Array.from(code.matchAll(/\b(super|crate)::([\w:]*)(?:\{([^}]*))?/g)).flatMap(
    ([, root, path, list = ""]) =>
      list.split(",").flatMap((item) => {
        const names = (`${path}${item}`.match(/\w+/g) ?? []).filter((name) => name !== "self");
        return list && !item.trim() ? [] : [definitionOf(roots[root], names)];
      }),
  );
  return [...declared, ...used].filter((other) => other !== file);
}

test("no file of the crate is imported in a cycle", () => {
  assert.ok(importsOf("reader/board/cases/mod.rs").includes("reader/found.rs"));
  assert.ok(importsOf("engine/graph/move_graph.rs").includes("puzzle/maze.rs"));
  const [cleared, circles] = [new Set(), []];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (trail.includes(file) || cleared.has(file)) return;
    for (const next of new Set(importsOf(file))) visit(next, [...trail, file]);
    cleared.add(file);
  }
  for (const file of files) visit(file, []);
  assert.deepEqual(circles, []);
});

test("the crate's modules import one way", () => {
  const moduleOf = (file) => file.match(/^\w+/)[0];
  const layerOf = (file) => LAYERS.findIndex((it) => it.split(" ").includes(moduleOf(file)));
  const upwards = files
    .filter((file) => layerOf(file) >= 0)
    .flatMap((file) => importsOf(file).map((other) => [file, other]))
    .filter(([from, to]) => moduleOf(from) !== moduleOf(to) && layerOf(to) >= layerOf(from));
  assert.deepEqual(upwards, []);
});
