// Links, as they cross between JavaScript and the solver.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, encodeLink, init, isLink, normalize } from "mazeways";

await init();

const puzzle = { grid: ["S..#", ".#..", "...G"] };

test("the solver in wasm writes the documented link", () => {
  assert.equal(encodeLink(puzzle, { title: "Hi" }), "mw1y4PlMSQHwQ3dH7yGGQCHfH");
});

test("a link gives back all that went in, and nothing else", () => {
  const everything = {
    title: "<b>Útvesztő</b> 🧩",
    note: "Two\nlines",
    judge: "cses-1638",
    mod: 1000000007n,
    rank: 10n ** 40n,
    view: {
      name: "table",
      step: 2 ** 53 - 1,
      direction: "to-goal",
      order: ["R", "D"],
      pruning: false,
    },
    challenge: { kind: "sculpt", walls: 2, paths: 10n ** 30n },
    embed: { controls: [], editBoard: false, editRules: true },
  };
  for (const extras of [
    undefined,
    { view: { name: "heat" }, challenge: { kind: "guess" } },
    everything,
  ]) {
    const url = `https://example.org/?fbclid=1#${encodeLink(puzzle, extras)}`;
    assert.deepEqual(decodeLink(url), { puzzle: normalize(puzzle), ...extras });
  }
});

test("bad extras and bad links are named", () => {
  const failures = [
    [() => encodeLink(puzzle, { titel: "Hi" }), /titel/],
    [() => encodeLink(puzzle, { title: 7 }), /title: .*expected a string/],
    [() => encodeLink(puzzle, "Hi"), /extras: expected an object/],
    [() => encodeLink(puzzle, { mod: 0n }), /modulus/],
    [() => encodeLink(puzzle, { view: { name: "zigzag" } }), /zigzag/],
    [() => encodeLink(puzzle, { view: { name: "bfs", step: -1 } }), /step/],
    [() => encodeLink(puzzle, { embed: { edit: true } }), /embed: .*unknown field `edit`/],
    [() => encodeLink(puzzle, { view: [null] }), /view: .*expected an object/],
    [() => encodeLink(puzzle, { cases: { before: [{ sise: 1 }], after: [] } }), /sise/],
    [() => encodeLink(puzzle, { challenge: { kind: "sculpt" } }), /walls/],
    [() => decodeLink(encodeLink(puzzle).slice(0, -1)), /cut short/],
    [() => decodeLink(), /expected a string/],
  ];
  for (const [call, message] of failures) assert.throws(call, { code: "bad-input", message });
});

test("a link is distinguished from a maze, even when it is cut short", () => {
  const texts = [encodeLink(puzzle).slice(0, -1), "https://example.org/", "S.#G", ""];
  assert.deepEqual(texts.map(isLink), [true, true, false, false]);
});

test("a long text is refused wherever it stands", () => {
  const long = " ".repeat(2 ** 25 + 1);
  for (const extras of [{ title: long }, { view: { name: "bfs", order: [long] } }]) {
    assert.throws(() => encodeLink(puzzle, extras), { code: "too-large", message: /32 MiB/ });
  }
});
