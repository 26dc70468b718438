// Writes dist/index.html, dist/maze-ways.js and dist/mazeways.html, which is the two in one file.
// The script carries its styles, its worker and the solver, because sandboxed frames and file://
// pages cannot fetch the files beside them.
import { readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { bundling, deflatedSolver } from "./bundle.js";

const SCRIPT_TAG = '<script src="maze-ways.js" defer></script>';

/** @satisfies {import("esbuild").BuildOptions} */
const shared = { ...bundling, minify: true, format: "iife" };

/**
 * Makes `import text from "inline:PATH"` give the bundle of www/PATH as a string.
 * @type {import("esbuild").Plugin}
 */
const inline = {
  name: "inline",
  setup(plugin) {
    plugin.onResolve({ filter: /^inline:/ }, ({ path }) => ({
      path: path.slice("inline:".length),
      namespace: "inline",
    }));
    plugin.onLoad({ filter: /./, namespace: "inline" }, async ({ path }) => {
      const bundle = await build({ ...shared, entryPoints: [`www/${path}`], write: false });
      return { contents: bundle.outputFiles[0].text, loader: "text" };
    });
  },
};

await build({
  ...shared,
  entryPoints: ["www/maze-ways.js"],
  outfile: "dist/maze-ways.js",
  plugins: [inline, deflatedSolver],
});

const page = await readFile("index.html", "utf8");
await writeFile("dist/index.html", page);

if (!page.includes(SCRIPT_TAG)) throw new Error(`index.html must hold ${SCRIPT_TAG}`);
// esbuild escapes "</script", but after "<!--" a browser could overlook the real closing tag.
const script = (await readFile("dist/maze-ways.js", "utf8")).replaceAll("<!--", "\\x3C!--");
// An inline script cannot be deferred, so it goes last.
const whole = page
  .replace(SCRIPT_TAG, "")
  .replace("</body>", () => `<script>${script}</script></body>`);
await writeFile("dist/mazeways.html", whole);
console.error(`dist/mazeways.html is ${(gzipSync(whole).length / 1000).toFixed(1)} KB gzipped.`);
