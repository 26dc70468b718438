// What the bundles have in common.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @satisfies {import("esbuild").BuildOptions} */
export const bundling = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  bundle: true,
  target: "es2022",
  loader: { ".packed": "binary", ".html": "text" },
  // The solver's glue names its own URL only to fetch the wasm, which nothing asks it to do.
  define: { "import.meta.url": '""' },
};

/**
 * The text of www/`path` with all that it imports. In it, `import text from "inline:PATH"` gives
 * the text of another such bundle.
 * @param {string} path
 * @param {import("esbuild").Plugin[]} plugins
 * @returns {Promise<string>}
 */
async function bundlePage(path, plugins = []) {
  /** @type {import("esbuild").Plugin} */
  const inline = {
    name: "inline",
    setup(plugin) {
      plugin.onResolve({ filter: /^inline:/ }, ({ path }) => ({
        path: path.slice("inline:".length),
        namespace: "inline",
      }));
      plugin.onLoad({ filter: /./, namespace: "inline" }, async ({ path }) => ({
        contents: await bundlePage(path, plugins),
        loader: "text",
      }));
    },
  };
  const { outputFiles } = await build({
    ...bundling,
    entryPoints: [`www/${path}`],
    minify: true,
    format: "iife",
    write: false,
    plugins: [inline, ...plugins],
  });
  return outputFiles[0].text;
}

/**
 * The script that defines `<maze-ways>`. It is one named function, so that it can read its own text
 * when it saves a copy of the playground.
 * @param {import("esbuild").Plugin[]} [plugins]
 */
export const bundleElement = async (plugins) =>
  `(function wholeScript(){${await bundlePage("maze-ways.js", plugins)}})();\n`;
