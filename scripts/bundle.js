// What the bundles have in common.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "../www/core/browsers.js";

const CSS_TARGETS = OLDEST_BROWSERS.map((name) => name.toLowerCase().replace(" ", ""));

/** @satisfies {import("esbuild").BuildOptions} */
export const bundling = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  bundle: true,
  target: "es2022",
  loader: { ".zst": "binary", ".html": "text", ".py": "text" },
  // The solver's glue names its own URL only to fetch the wasm, which nothing asks it to do.
  define: { "import.meta.url": '""' },
};

/**
 * The text of www/`path` with all that it imports. In it, `import text from "inline:PATH"` gives
 * the text of another such bundle.
 * @param {string} path
 * @returns {Promise<string>}
 */
async function bundlePage(path) {
  const { outputFiles } = await build({
    ...bundling,
    entryPoints: [`www/${path}`],
    // Browsers some years older than the oldest supported can still read this, and be told so.
    target: path.endsWith(".css") ? CSS_TARGETS : "es2020",
    minify: true,
    format: "iife",
    write: false,
    plugins: [inline],
  });
  return outputFiles[0].text;
}

/**
 * The script that defines `<maze-ways>`. It is one named function, so that it can read its own text
 * when it saves a copy of the playground. On a server it does nothing.
 */
export const bundleElement = async () =>
  `if(globalThis.customElements)(function wholeScript(){${await bundlePage("maze-ways.js")}})();\n`;

/** @type {import("esbuild").Plugin} */
export const inline = {
  name: "inline",
  setup(plugin) {
    plugin.onResolve({ filter: /^inline:/ }, ({ path }) => ({
      path: path.slice("inline:".length),
      namespace: "inline",
    }));
    plugin.onLoad({ filter: /./, namespace: "inline" }, async ({ path }) => ({
      contents: await bundlePage(path),
      loader: "text",
    }));
  },
};
