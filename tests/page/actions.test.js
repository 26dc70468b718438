import assert from "node:assert/strict";
import { test } from "node:test";
import { count, format } from "../../build/solver/solver.js";
import {
  changeRules,
  chooseCase,
  choosePath,
  closeDialog,
  edit,
  goTo,
  openDialog,
  setCaption,
  setDraft,
  setModulus,
  setMoment,
  setRun,
} from "../../www/core/actions.js";
import { cancel, commit, open, redo, undo } from "../../www/core/history.js";
import { openVisit } from "../../www/core/link.js";
import { visitOfMarkup } from "../../www/core/markup.js";
import { clear, setNumber } from "../../www/core/maze.js";
import { resize, withRules } from "../../www/core/rules.js";
import { caseOf, modulusOf, toolOf } from "../../www/core/state.js";
import { chooseJudge } from "../../www/ui/judges.js";
import { after, FILE, JUTGE, paste, stateOf, wall } from "./states.js";

const OPEN = stateOf({ size: [3, 3] });
const rules = (change) => [changeRules, (maze) => withRules(maze, change)];
const sized = (size) => [edit, (maze) => resize(maze, size)];
const counts = ({ doc }) => doc.cases.map((maze) => count(maze));
const captionOf = ({ doc }) => [doc.title, doc.note];
const endsOf = (state) => JSON.stringify([caseOf(state).starts, caseOf(state).goals]);

test("a file's cases come out the same in any order of paste, judge and case", () => {
  const [judge, second] = [
    [chooseJudge, JUTGE],
    [chooseCase, 1],
  ];
  for (const steps of [
    [paste(FILE), judge, second],
    [paste(FILE), second, judge],
    [judge, paste(FILE, JUTGE), second],
    [paste(FILE), second, [chooseJudge, "cses-1638"], judge],
  ]) {
    const state = after(OPEN, ...steps);
    assert.deepEqual([counts(state), state.place.index], [[2n, 3n, 0n], 1]);
    assert.equal(endsOf(state), "[[[1,3]],[[0,0]]]");
  }
});

test("a judge stays while a case's breaks change, and its stars follow the keys", () => {
  const breaking = after(OPEN, paste("grid = [[0,1,1,0]], k = 1", "leetcode-1293"));
  const more = after(breaking, rules({ breaks: 2 }));
  assert.deepEqual([more.doc.judge, counts(breaking), counts(more)], ["leetcode-1293", [0n], [1n]]);

  const keyed = after(OPEN, paste('["@.aA"]', "leetcode-864"));
  const moved = after(keyed, [edit, (maze) => ({ ...maze, keys: [[0, 1, "a"]] })]);
  assert.deepEqual([moved.doc.judge, caseOf(moved).visits], ["leetcode-864", [[0, 1]]]);
  const starred = after(keyed, [edit, (maze) => ({ ...maze, visits: [[0, 1]] })]);
  assert.deepEqual([starred.doc.judge, caseOf(starred).visits.length], [undefined, 2]);
});

test("an edit to a case survives other cases and a judge, and undo returns to that case", () => {
  const edited = after(OPEN, paste(FILE), wall([0, 1]), [chooseCase, 2], [chooseJudge, JUTGE]);
  assert.deepEqual(counts(edited), [1n, 3n, 0n]);
  const undone = after(edited, [undo], [undo]);
  assert.deepEqual([undone.place.index, caseOf(undone).grid], [0, ["..", ".."]]);
  assert.equal(after(edited, [chooseCase, 3]), edited);
});

test("a rule holds for every case, and pauses the judge", () => {
  const state = after(OPEN, paste(FILE, JUTGE), rules({ moves: "right-down" }));
  assert.deepEqual([state.doc.judge, counts(state)], [undefined, [2n, 3n, 0n]]);
});

test("undo and redo stay on a case that exists, when a judge reads fewer cases", () => {
  const cases = after(OPEN, paste(FILE)).doc.cases;
  const many = stateOf({ size: [1, 1] }, { cases, source: "0\n" }, { index: 2 });
  const state = after(many, [chooseJudge, "komal-is7"], [undo], [redo]);
  assert.equal(count(caseOf(state)), 104n);
});

test("a bare board takes the current rules, and copied text brings its own", () => {
  const knight = after(OPEN, rules({ moves: "knight" }));
  assert.equal(caseOf(after(knight, paste("...\n...\n..."))).moves, "knight");
  for (const to of ["text", "json"]) {
    const text = format(caseOf(OPEN), to, { stateRules: true });
    assert.deepEqual(caseOf(after(knight, paste(text))), caseOf(OPEN));
  }
});

test("a stroke is one step, an edit that changes nothing is none, and a new edit ends redo", () => {
  const stroke = Symbol();
  const drawn = after(OPEN, wall([0, 1], stroke), wall([1, 1], stroke), wall([1, 1]), wall([0, 0]));
  assert.deepEqual(caseOf(drawn).grid, [".#.", ".#.", "..."]);
  const undone = after(drawn, [undo]);
  assert.deepEqual([undone.doc, after(undone, [redo]).doc], [OPEN.doc, drawn.doc]);
  assert.deepEqual(caseOf(after(undone, wall([2, 0]), [redo])).grid, ["...", "...", "#.."]);
});

test("a cancelled stroke leaves no trace, and gives redo back", () => {
  const [stroke, undone] = [Symbol(), after(OPEN, wall([1, 1]), [undo])];
  const cancelled = after(undone, wall([0, 1], stroke), wall([0, 2], stroke), [cancel, stroke]);
  assert.deepEqual([cancelled.doc, cancelled.past], [OPEN.doc, []]);
  assert.deepEqual(caseOf(after(cancelled, [redo])).grid, ["...", ".#.", "..."]);
  assert.equal(after(undone, [cancel, stroke]), undone);
});

test("undo leaves the view and the step alone, and each algorithm keeps its own step", () => {
  const state = after(
    OPEN,
    wall([1, 1]),
    [goTo, { view: "steps", algorithm: "bfs" }],
    [setRun, { step: 4 }],
    [goTo, { algorithm: "backtracking" }],
    [setRun, { step: 7 }],
    [goTo, { view: "heat" }],
  );
  assert.deepEqual(state.place.runs, { bfs: { ways: false, step: 4 }, backtracking: { step: 7 } });
  assert.deepEqual(after(state, [undo]).place, state.place);
});

test("a typed title survives rules, undo and a challenge, but stays with its own maze", () => {
  const titled = after(OPEN, wall([1, 1]), [setCaption, { title: "Mine", note: "Why?" }]);
  for (const steps of [
    [rules({ paths: "shortest" })],
    [[chooseJudge, JUTGE]],
    [[undo], wall([0, 1])],
    [[commit, { challenge: { kind: "guess" } }], [undo]],
    [paste(FILE), [undo]],
  ])
    assert.deepEqual(captionOf(after(titled, ...steps)), ["Mine", "Why?"]);
  assert.deepEqual(captionOf(after(titled, paste(FILE))), [undefined, undefined]);
  const other = after(OPEN, [open, titled], [undo]);
  assert.deepEqual(captionOf(other), [undefined, undefined]);
});

test("an example's title survives an edit, goes with its rules, and is the user's once typed in", () => {
  const example = stateOf({ size: [3, 3] }, { title: "Blocks", note: "Hm.", borrowed: true });
  const other = rules({ moves: "eight" });
  assert.deepEqual(captionOf(after(example, wall([1, 1]))), ["Blocks", "Hm."]);
  assert.deepEqual(captionOf(after(example, other)), [undefined, undefined]);
  assert.deepEqual(captionOf(after(example, other, [undo])), ["Blocks", "Hm."]);
  assert.deepEqual(captionOf(after(example, [setCaption, { note: "!" }], other)), ["Blocks", "!"]);
});

test("a challenge sets the modulus aside, and gives it back with the chosen path", () => {
  const guess = [commit, { challenge: { kind: "guess" } }];
  const trying = after(OPEN, [setModulus, 7n], [choosePath, 5n], guess);
  assert.equal(modulusOf(trying), undefined);
  const back = after(trying, [commit, { challenge: undefined }]);
  assert.deepEqual([modulusOf(back), back.place.rank], [7n, 5n]);
});

test("a challenge or an embed's lock refuses the edits that it forbids", () => {
  const changes = [wall([1, 1]), rules({ moves: "eight" }), [chooseJudge, JUTGE], [setModulus, 7n]];
  const taken = (state) => changes.map((change) => after(state, change).doc !== state.doc);
  const guess = stateOf({ size: [3, 3] }, { challenge: { kind: "guess" } });
  assert.deepEqual(taken(guess), [false, false, false, false]);
  assert.deepEqual(taken({ ...OPEN, embed: { editBoard: false } }), [false, true, true, true]);
  assert.deepEqual(taken({ ...OPEN, embed: { editRules: false } }), [true, false, false, false]);
  assert.equal(toolOf(guess), "move");
});

test("a dialog's draft goes when it closes, or when another maze opens", () => {
  const typed = after(OPEN, [openDialog, "paste"], [setDraft, { text: ".." }]);
  assert.deepEqual(typed.moment.dialog.draft, { text: ".." });
  assert.equal(after(typed, [closeDialog], [openDialog, "paste"]).moment.dialog.draft, undefined);
  assert.equal(after(typed, [closeDialog], [setDraft, { text: "#" }]).moment.dialog, undefined);
  assert.equal(after(typed, paste(FILE)).moment.dialog, undefined);
});

test("a maze from a link is the user's own once it is touched", () => {
  const linked = after(OPEN, [setMoment, { unasked: true }]);
  for (const touch of [wall([1, 1]), [goTo, { view: "heat" }], paste(FILE)])
    assert.ok(!after(linked, touch).moment.unasked);
});

test("usual ends follow the moves and the size, and placed ones stay", () => {
  const upLeft = rules({ moves: "up-left" });
  assert.equal(endsOf(after(OPEN, upLeft, sized([4, 5]))), "[[[3,4]],[[0,0]]]");
  const placed = stateOf({ grid: [".S.", "G..", "..."] });
  for (const change of [upLeft, sized([4, 5]), [chooseJudge, JUTGE]])
    assert.equal(endsOf(after(placed, change)), "[[[0,1]],[[1,0]]]");
});

test("shrinking to one cell and back does not leave S on G", () => {
  for (const state of [OPEN, stateOf({ grid: [".S.", "G..", "..."] })]) {
    const sizes = [sized([1, 3]), sized([1, 1]), sized([3, 1]), sized([3, 3])];
    assert.equal(endsOf(after(state, ...sizes)), "[[[0,0]],[[2,2]]]");
  }
});

test("Clear takes the jump numbers too", () => {
  const jumping = stateOf({ size: [3, 3], stride: "jump" });
  const numbered = after(jumping, [edit, (maze) => setNumber(maze, [0, 0], 2)]);
  assert.equal(caseOf(numbered).numbers[0][0], 2);
  assert.deepEqual(caseOf(after(numbered, [edit, clear])), caseOf(jumping));
});

test("undo out of a locked link unlocks the maze that it brings back", () => {
  const locked = [openVisit, { ...stateOf({ size: [2, 2] }), embed: { editBoard: false } }];
  assert.equal(toolOf(after(OPEN, locked, [undo])), "walls");
  assert.equal(toolOf(after(OPEN, locked, [undo], [redo])), "move");
});

test("an element's rules hold for every case in its text", () => {
  const { doc } = visitOfMarkup({ moves: "right-down" }, "3 3\n...\n...\n...\n2 3\n...\n...\n");
  assert.deepEqual(counts({ doc }), [6n, 3n]);
});

test("a judge's exits follow the walls on the border", () => {
  const state = after(stateOf({ size: [3, 3], starts: [[1, 1]] }), [chooseJudge, "leetcode-1926"]);
  assert.equal(caseOf(state).goals.length, 8);
  const edited = after(state, wall([0, 0]));
  assert.equal(caseOf(edited).goals.length, 7);
  assert.deepEqual(caseOf(after(state, sized([2, 3]))).starts, [[1, 1]]);
});

test("a star pauses the judge, and choosing the judge again takes the star away", () => {
  const star = [edit, (maze) => ({ ...maze, visits: [[0, 2]] })];
  const starred = after(OPEN, [chooseJudge, "leetcode-62"], star);
  assert.deepEqual([starred.doc.judge, counts(starred)], [undefined, [1n]]);
  assert.deepEqual(counts(after(starred, [chooseJudge, "leetcode-62"])), [6n]);
});
