// Compiles the Rust solver to WebAssembly, with its bindings, into build/solver/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";
const COMPILED = `target/${TARGET}/release/mazeways.wasm`;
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
  `cargo rustc --locked --release --lib --no-default-features --crate-type cdylib --target ${TARGET} --target-dir target`,
);

// wasm-opt is the slow step, so it runs only when its input or this recipe has changed.
const source = createHash("sha256")
  .update(readFileSync(COMPILED))
  .update(readFileSync(new URL(import.meta.url)))
  .digest("hex");
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== source) {
  run(`cargo run --locked -p bindgen --example bindgen -- ${COMPILED} ${FOLDER}`);
  run(`node node_modules/binaryen/bin/wasm-opt -O2 --strip-debug ${SHIPPED} -o ${SHIPPED}`);
  writeFileSync(STAMP, source);
}
