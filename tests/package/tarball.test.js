// The package as its users get it: packed, and installed in an empty folder.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

const PROGRAM = `
  import { count, enumerate, init, type Puzzle } from "mazeways";
  await init();
  const puzzle: Puzzle = { grid: ["S..", "...", "..G"], moves: "four" };
  const total: bigint = count(puzzle);
  console.log(String(total), enumerate(puzzle, { limit: 1 })[0].moves);
  // @ts-expect-error: there are no such moves.
  const wrong: Puzzle = { grid: ["SG"], moves: "bishop" };
`;

test("the tarball installs with its manual, type-checks and counts", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "mazeways-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const node = (...words) => execFileSync(process.execPath, words, { cwd, encoding: "utf8" });

  const env = { ...process.env, npm_config_pack_destination: cwd };
  execSync("npm pack --ignore-scripts", { cwd: root, env, stdio: "pipe" });
  const [tarball] = readdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  execSync(`npm install --offline --no-audit ./${tarball}`, { cwd, stdio: "pipe" });

  const installed = (path) => join(cwd, "node_modules/mazeways", path);
  const linked = readFileSync(installed("README.md"), "utf8").match(/(?<=\]\()docs[^)#]+/g);
  assert.deepEqual(
    linked.filter((path) => !existsSync(installed(path))),
    [],
  );

  writeFileSync(join(cwd, "main.ts"), PROGRAM);
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  node(tsc, "main.ts", "--strict", "--module", "nodenext", "--target", "es2022");
  assert.equal(node("main.js"), "12 DDRR\n");
});
