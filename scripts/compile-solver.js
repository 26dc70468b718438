// Compiles the Rust solver to WebAssembly, with its bindings, and compresses it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";

/** @param {string} line A command whose words hold no spaces. */
function run(line) {
  const [program = "", ...words] = line.split(" ");
  execFileSync(program === "node" ? process.execPath : program, words, { stdio: "inherit" });
}

/**
 * Writes solver.js, solver.d.ts, solver_bg.wasm and its compressed form, solver.packed.
 * @param {object} recipe
 * @param {string} recipe.profile Cargo's.
 * @param {string} recipe.passes Flags for wasm-opt.
 * @param {(wasm: Uint8Array) => Uint8Array} recipe.pack
 * @param {string} recipe.folder
 */
export function compileSolver({ profile, passes, pack, folder }) {
  const libraries = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (!existsSync(String(libraries).trim())) run(`rustup target add ${TARGET}`);

  run(
    `cargo rustc --locked --profile ${profile} --lib --no-default-features --crate-type cdylib --target ${TARGET} --target-dir target`,
  );
  const compiled = `target/${TARGET}/${profile}/mazeways.wasm`;
  const [shipped, stamp] = [`${folder}/solver_bg.wasm`, `${folder}/made-from`];

  // The rest is slow, so it runs only when its input or the recipe has changed.
  const source = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .update(`${passes} ${pack}`)
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === source) return;
  run(`cargo run --locked -p bindgen --example bindgen -- ${compiled} ${folder}`);
  run(`node node_modules/binaryen/bin/wasm-opt ${passes} --strip-debug ${shipped} -o ${shipped}`);
  writeFileSync(`${folder}/solver.packed`, pack(readFileSync(shipped)));
  writeFileSync(stamp, source);
}
