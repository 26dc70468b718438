import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answerTo,
  decodeLink,
  init,
  isSet,
  linkToSet,
  makeVariants,
  markAnswers,
  readClass,
  reviewAnswers,
  reviewClass,
  setToLink,
} from "mazeways";

await init();
const MAZE = { size: [6, 6], moves: "right-down" };

test("variants are made for a list or a number, and marked", () => {
  const options = { range: [20, 30n], seed: 4, base: "https://example.org/" };
  const { variants, range, key } = makeVariants(MAZE, "Name\nAda\nJosé", options);
  assert.deepEqual(
    [range, variants.map(({ student }) => student.name)],
    [
      [20n, 30n],
      ["Ada", "José"],
    ],
  );
  for (const { puzzle, answer, link } of variants) {
    assert.deepEqual([answerTo(puzzle, "count"), decodeLink(link).puzzle], [answer, puzzle]);
    assert.ok(link.startsWith("https://example.org/#mw1"));
  }
  assert.equal(makeVariants(MAZE, 1, options).variants[0].link, variants[0].link);
  const { summary, marks } = markAnswers(key, `jose ${variants[1].answer}`);
  assert.deepEqual([summary, marks[1].verdict], ["1 right and 1 missing", "right"]);
  assert.deepEqual(readClass("Name\nAda"), {
    students: [{ name: "Ada", id: "" }],
    skipped: ["Name"],
  });
});

test("a question about a list names the option that answers it", () => {
  const list = "Ada King,London\nBo Li,Oslo";
  const asked = { code: "bad-input", message: /`choices.columns`.*1 \(Ada King\) or 2/ };
  assert.throws(() => readClass(list), asked);
  assert.throws(() => makeVariants(MAZE, list), asked);
  assert.deepEqual(reviewClass(list).table.candidates, [0, 1]);
  assert.throws(() => readClass(list, { choices: { colums: {} } }), /colums/);
  const choices = { columns: { 1: "name" } };
  const { key, links, variants } = makeVariants(MAZE, list, { choices });
  assert.doesNotMatch(links, /Ada|Bo Li/);

  const answers = `Bo Li,9:00,${variants[1].answer}\nBo Li,8:00,0\nAda,7:00,0`;
  assert.throws(() => markAnswers(key, answers), /`choices.newestFirst`/);
  assert.deepEqual(reviewAnswers(key, answers).table.roles, ["name", "time", "answer"]);
  const summary = (choices) => markAnswers(key, answers, { choices }).summary;
  assert.equal(summary({ newestFirst: true, matches: { Ada: "Ada King" } }), "1 right and 1 wrong");
  assert.equal(summary({ rows: { 2: false, 3: false } }), "1 right and 1 missing");
});

test("a range that is not met comes back as one that is", () => {
  const { variants, range, unmet } = makeVariants(MAZE, 10, { range: [900, 999] });
  assert.deepEqual(variants, []);
  assert.match(unmet, /from 900 to 999/);
  assert.equal(makeVariants(MAZE, 10, { range }).variants.length, 10);
});

test("a length must be whole", () => {
  assert.equal(answerTo(MAZE, "length"), 10n);
  assert.throws(
    () => answerTo({ size: [2, 2], moves: "eight", length: "distance" }, "length"),
    /no whole number/,
  );
});

test("a set goes from a file to a link and back", () => {
  const set = {
    format: "mazeways-set-1",
    title: "T",
    challenges: [{ kind: "length", puzzle: { grid: ["SG"] } }],
  };
  assert.deepEqual([isSet(JSON.stringify(set)), isSet("SG")], [true, false]);
  assert.deepEqual(JSON.parse(linkToSet(setToLink(JSON.stringify(set)))), set);
});

test("names are compared without accents, but with the combining marks of other scripts", () => {
  // The last two names differ only in a combining mark, as do the two before them.
  const names = ["José Núñez", "Ἀθηνᾶ", "かと", "がと", "ปา", "ป่า"];
  const { key, variants } = makeVariants(MAZE, names.join("\n"));
  const typed = ["NUNEZ jose", "αθηνα", ...names.slice(2).map((name) => name.normalize("NFD"))];
  const answers = typed.map((name, at) => `${name}: ${variants[at].answer}`);
  assert.equal(markAnswers(key, answers.join("\n")).summary, "6 right");
});
