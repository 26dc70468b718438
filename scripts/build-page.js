// Writes dist/index.html and dist/maze-ways.js. The script carries its styles, its worker and the
// solver, because sandboxed frames and file:// pages cannot fetch the files beside them.
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @satisfies {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  // The solver's glue names its own URL only to fetch the wasm, which the page never asks it to do.
  define: { "import.meta.url": '""' },
};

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
  alias: { "solver.wasm": "./build/solver/solver_bg.wasm" },
  loader: { ".wasm": "binary" },
  plugins: [inline],
});
await copyFile(join(root, "index.html"), join(root, "dist/index.html"));
