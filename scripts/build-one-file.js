// Writes dist/mazeways.html, the whole playground in one file. To fit in 300 KB gzipped it carries a
// solver of its own, built for size and compressed harder, which starts and counts more slowly.
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { compress } from "lzma1";
import { bundlePage } from "./bundle.js";
import { compileSolver } from "./compile-solver.js";

const SCRIPT_TAG = '<script src="maze-ways.js" defer></script>';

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
  },
};

const page = await readFile("index.html", "utf8");
if (!page.includes(SCRIPT_TAG)) throw new Error(`index.html must hold ${SCRIPT_TAG}`);
// esbuild escapes "</script", but after "<!--" a browser could overlook the real closing tag.
const script = (await bundlePage("maze-ways.js", [smallSolver])).replaceAll("<!--", "\\x3C!--");
// An inline script cannot be deferred, so it goes last.
const whole = page
  .replace(SCRIPT_TAG, "")
  .replace("</body>", () => `<script>${script}</script></body>`);
await writeFile("dist/mazeways.html", whole);
console.error(`dist/mazeways.html is ${(gzipSync(whole).length / 1000).toFixed(1)} KB gzipped.`);
