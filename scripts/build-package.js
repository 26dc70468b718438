// Writes the package's modules into dist/, each with its types:
//
//   mazeways.js                 every function of the solver, and the only copy of its wasm
//   async.js, async-node.js     the counting functions, run in workers
//   element.js                  <maze-ways>, for bundlers
import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { bundling, inline } from "./bundle.js";

/** The functions of `mazeways/async`. Each takes a puzzle and options. */
const COUNTING = [
  "count",
  "distances",
  "enumerate",
  "estimate",
  "explain",
  "findPath",
  "heatmap",
  "lengths",
  "longestLength",
  "sample",
  "shortestLength",
  "whatIf",
  "whyCount",
  "whyNone",
];

/** A function or class in the solver's declarations, with its comment. One group or the other is its name. */
const DECLARATION =
  /(?:\/\*\*\n(?: \*.*\n)+)?export (?:function (\w+).*|class (\w+)[\s\S]*?\n})\n/g;

// The declarations end with the glue's own ways of loading, which `init` replaces.
const [declarations] = (await readFile("build/solver/solver.d.ts", "utf8")).split(
  "export type InitInput",
);

/** @type {(rewrite: (text: string, name: string) => string) => string} The types, with each function rewritten. */
const typesWith = (
  rewrite,
) => `${declarations.replace(DECLARATION, (text, fn, type) => rewrite(text, fn ?? type))}
/** What every function throws when it fails. */
export interface MazewaysError extends Error {
    code: "bad-input" | "too-large";
}
`;

/** @type {import("esbuild").Plugin} Takes the wasm from mazeways.js, so that an app bundles it only once. */
const sharedSolver = {
  name: "shared-solver",
  setup: (plugin) =>
    plugin.onLoad({ filter: /solver-bytes\.js$/ }, () => ({
      contents: "export const solverBytes = __solverBytes;",
    })),
};
const IMPORT_SOLVER = 'import { __solverBytes } from "./mazeways.js";';

/** @type {(outfile: string, lines: string[], options?: import("esbuild").BuildOptions) => Promise<unknown>} */
const writeModule = (outfile, lines, options) =>
  build({
    ...bundling,
    stdin: { contents: lines.join("\n"), resolveDir: bundling.absWorkingDir },
    format: "esm",
    outfile,
    ...options,
  });

async function writeMain() {
  // A name that begins with two underscores is only for Mazeways' own code.
  const types = typesWith((text, name) => (name.startsWith("__") ? "" : text));
  const names = Array.from(types.matchAll(/^export function (\w+)/gm), ([, name]) => name);
  await writeModule("dist/mazeways.js", [
    'import * as solver from "./build/solver/solver.js";',
    'import { exported } from "./js/init.js";',
    'export { init } from "./js/init.js";',
    'export { solverBytes as __solverBytes } from "./js/solver-bytes.js";',
    ...names.map(
      (name) => `export const ${name} = /* @__PURE__ */ exported(solver.${name}, "${name}");`,
    ),
  ]);
  const init = `
/** Loads the solver. Await it once before any other call; calling it again is harmless. */
export function init(): Promise<void>;
`;
  await writeFile("dist/mazeways.d.ts", types + init);
}

async function writeAsync() {
  const exports = COUNTING.map((name) => `export const ${name} = inWorker("${name}");`);
  for (const [platform, outfile] of /** @type {const} */ ([
    ["browser", "dist/async.js"],
    ["node", "dist/async-node.js"],
  ]))
    await writeModule(
      outfile,
      [`import { inWorker } from "./js/async/${platform}.js";`, ...exports],
      {
        platform,
        plugins: [inline, sharedSolver],
        banner: { js: IMPORT_SOLVER },
      },
    );
  const types = typesWith((text, name) =>
    COUNTING.includes(name)
      ? text.replace(/(\w+) \| null\): (.*);/, "($1 & Abortable) | null): Promise<$2>;")
      : "",
  );
  const abortable = `
export interface Abortable {
    /** Aborting it stops the work, and rejects the promise with the signal's \`reason\`. */
    signal?: AbortSignal | null;
}
`;
  await writeFile("dist/async.d.ts", types + abortable);
}

async function writeElement() {
  // It is not minified, which would drop the comments that tell a bundler to leave `import()` alone.
  await writeModule("dist/element.js", ['import "./www/maze-ways.js";'], {
    format: "iife",
    plugins: [inline, sharedSolver],
    // A server has no custom elements, so there the module does nothing.
    banner: { js: `${IMPORT_SOLVER}\nif (globalThis.customElements) {` },
    footer: { js: "}" },
  });
  const types = await readFile("js/element.d.ts", "utf8");
  await writeFile("dist/element.d.ts", types.replace("../build/solver/solver.js", "./mazeways.js"));
}

await Promise.all([writeMain(), writeAsync(), writeElement()]);
