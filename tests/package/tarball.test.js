// The package as its users get it: packed, and installed in an empty folder.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const cwd = fs.mkdtempSync(join(tmpdir(), "mazeways-"));

const PROGRAM = `
  import { count, enumerate, init, type Puzzle } from "mazeways";
  import * as promised from "mazeways/async";
  import type { MazeWaysElement } from "mazeways/maze-ways.js";
  import "mazeways/maze-ways.js";
  await init();
  const puzzle: Puzzle = { grid: ["S..", "...", "..G"], moves: "four" };
  const total: bigint = count(puzzle);
  const { signal } = new AbortController();
  const later: Promise<bigint> = promised.count(puzzle, { mod: 7n, signal });
  console.log(String(total), enumerate(puzzle, { limit: 1 })[0].moves, String(await later));
  // @ts-expect-error: there are no such moves.
  const wrong: Puzzle = { grid: ["SG"], moves: "bishop" };

  function inBrowser() {
    const element: MazeWaysElement = document.querySelector("maze-ways")!;
    element.puzzle = { ...element.puzzle, paths: "shortest" };
    element.addEventListener("mazeways-result", ({ detail }) => detail.count + 1n);
    document.addEventListener("mazeways-solved", ({ detail }) => detail.kind === "trace");
    addEventListener("mazeways-progress", ({ detail }) => detail.standings.includes("missed"));
    // @ts-expect-error: a count is a bigint.
    element.addEventListener("mazeways-result", ({ detail }) => detail.count + 1);
  }
`;

const component = (version) => `
  import "mazeways/maze-ways.js";
  import { createRef } from "react";
  const ref = createRef<HTMLElementTagNameMap["maze-ways"]>();
  <maze-ways key="a" ref={ref} id="a" style={{ margin: 0 }} within="[2, 4]" step={3} edit-board="false">S.G</maze-ways>;
  // @ts-expect-error: there are no such moves.
  <maze-ways moves="bishop" />;
  // @ts-expect-error: there is no such attribute.
  <maze-ways movse="four" />;
  ${version < 19 ? "// @ts-expect-error: React 18 would write these as text." : ""}
  <maze-ways puzzle={{ size: [2, 2] }} onmazeways-result={({ detail }) => detail.count + 1n} />;
`;

function node(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/** The package's own declarations are checked too, since `skipLibCheck` is off. */
function compile(file, source, ...flags) {
  fs.writeFileSync(join(cwd, file), source);
  const strict = "--strict --skipDefaultLibCheck --module nodenext --target es2022".split(" ");
  node(join(root, "node_modules/typescript/bin/tsc"), file, ...strict, ...flags);
}

before(() => {
  const env = { ...process.env, npm_config_pack_destination: cwd };
  execSync("npm pack --ignore-scripts", { cwd: root, env, stdio: "pipe" });
  const [tarball] = fs.readdirSync(cwd);
  fs.writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  execSync(`npm install --offline --no-audit ./${tarball}`, { cwd, stdio: "pipe" });
});
after(() => fs.rmSync(cwd, { recursive: true }));

test("the tarball has the pages that its README links to", () => {
  const installed = (path) => join(cwd, "node_modules/mazeways", path);
  const linked = fs.readFileSync(installed("README.md"), "utf8").match(/(?<=\]\()docs[^)#]+/g);
  assert.deepEqual(
    linked.filter((path) => !fs.existsSync(installed(path))),
    [],
  );
});

test("without React, a program that imports all three entries type-checks, and runs on a server", () => {
  compile("main.ts", PROGRAM);
  assert.equal(node("main.js"), "12 DDRR 5\n");
  // A bundler for a server takes the element's other build.
  assert.equal(node("--conditions=module", "main.js"), "12 DDRR 5\n");
});

for (const [version, types] of [
  [18, "types-react-18"],
  [19, "@types/react"],
]) {
  test(`the element is typed in the JSX of React ${version}`, (t) => {
    const link = join(cwd, "node_modules/@types/react");
    fs.mkdirSync(join(link, ".."), { recursive: true });
    fs.symlinkSync(join(root, "node_modules", types), link, "junction");
    t.after(() => fs.unlinkSync(link));
    compile("app.tsx", component(version), "--jsx", "react-jsx", "--noEmit");
  });
}
