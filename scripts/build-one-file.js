// Writes dist/mazeways.html, the whole playground in one file. To fit in 300 KB gzipped it carries a
// solver of its own, built for size and compressed harder, which starts and counts more slowly.
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { compress } from "lzma1";
import { withScriptInside } from "../www/sharing/one-file.js";
import { bundleElement } from "./bundle.js";
import { compileSolver } from "./compile-solver.js";

compileSolver({
  profile: "small",
  // Like functions side by side compress better than anything that -Oz leaves.
  passes: "-O1 --reorder-functions-by-name",
  pack: (wasm) => compress(wasm, 9),
  folder: "build/small-solver",
});

/** @type {import("esbuild").Plugin} */
const smallSolver = {
  name: "small-solver",
  setup(plugin) {
    plugin.onResolve({ filter: /\/build\/solver\/solver\.js$/ }, () => ({
      path: resolve("build/small-solver/solver.js"),
    }));
    plugin.onResolve({ filter: /\/solver-bytes\.js$/ }, () => ({
      path: resolve("js/small-solver-bytes.js"),
    }));
    // The library always makes an encoder, which decompressing never uses: 10 KB gzipped.
    plugin.onLoad({ filter: /lzma1[\\/]lib[\\/]encoder\.js$/ }, () => ({
      contents: "export class Encoder {}",
    }));
  },
};

const page = await readFile("index.html", "utf8");
const whole = withScriptInside(page, await bundleElement([smallSolver]));
await writeFile("dist/mazeways.html", whole);
console.error(`dist/mazeways.html is ${(gzipSync(whole).length / 1000).toFixed(1)} KB gzipped.`);
