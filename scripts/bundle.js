// What the page's and the package's bundles have in common.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";

/**
 * Makes `import bytes from "solver.wasm"` give the solver, deflated.
 * @type {import("esbuild").Plugin}
 */
export const deflatedSolver = {
  name: "deflated-solver",
  setup(plugin) {
    plugin.onResolve({ filter: /^solver\.wasm$/ }, ({ path }) => ({ path, namespace: "solver" }));
    plugin.onLoad({ filter: /./, namespace: "solver" }, () => ({
      contents: deflateRawSync(readFileSync("build/solver/solver_bg.wasm"), { level: 9 }),
      loader: "binary",
    }));
  },
};

/** @satisfies {import("esbuild").BuildOptions} */
export const bundling = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  bundle: true,
  target: "es2022",
  // The solver's glue names its own URL only to fetch the wasm, which nothing asks it to do.
  define: { "import.meta.url": '""' },
};
