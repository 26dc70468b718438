// Writes build/solver/: the Rust solver as WebAssembly, its bindings, and its compressed form.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import zopfli from "@gfx/zopfli";

const TARGET = "wasm32-unknown-unknown";
const COMPILED = `target/${TARGET}/release/mazeways.wasm`;
/** Inlining less makes the download a fifth smaller. The hot loops ask for their own inlining. */
const SMALLER =
  "-C opt-level=2 -C llvm-args=-inline-threshold=15 -C llvm-args=-inlinehint-threshold=200";
const FOLDER = "build/solver";
const SHIPPED = `${FOLDER}/solver_bg.wasm`;
const STAMP = `${FOLDER}/made-from`;

/** @param {string} line A command whose words hold no spaces. */
function run(line) {
  const [program = "", ...words] = line.split(" ");
  execFileSync(program === "node" ? process.execPath : program, words, { stdio: "inherit" });
}

const libraries = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
if (!existsSync(String(libraries).trim())) run(`rustup target add ${TARGET}`);
run(
  `cargo rustc --locked --release --lib --no-default-features --features full --crate-type cdylib --target ${TARGET} --target-dir target -- ${SMALLER}`,
);

// The rest is slow, so it runs only when its input or this script has changed.
const source = createHash("sha256")
  .update(readFileSync(COMPILED))
  .update(readFileSync(new URL(import.meta.url)))
  .digest("hex");
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== source) {
  run(`cargo run --locked -p bindgen --example bindgen -- ${COMPILED} ${FOLDER}`);
  // Browsers optimise a function only between calls, so hot loops must stay out of their callers.
  run(
    `node node_modules/binaryen/bin/wasm-opt --no-inline=* -O2 --strip-debug ${SHIPPED} -o ${SHIPPED}`,
  );
  // Zopfli writes plain deflate, a twentieth smaller than zlib's.
  const packing = { numiterations: 3, blocksplittingmax: 0 };
  writeFileSync(
    `${FOLDER}/solver.packed`,
    await zopfli.deflateAsync(readFileSync(SHIPPED), packing),
  );
  writeFileSync(STAMP, source);
}
