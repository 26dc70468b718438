import assert from "node:assert/strict";
import { test } from "node:test";
import { BUDGETS } from "../../www/core/solver/pool.js";
import { fakePool } from "./threads.js";

const [LARGE, SMALL] = [1000, 10];

function setUp(t, budget = [LARGE, SMALL, SMALL]) {
  const fake = fakePool(t, budget);
  const heard = [];
  return {
    ...fake,
    heard,
    submit: (kind, name = kind) =>
      fake.pool.submit({
        kind,
        question: { name },
        onReply: ({ status }) => heard.push(`${name} ${status}`),
      }),
    on: (name) => fake.busy().find(({ request }) => request.question.name === name),
    /** Each running job's memory, under its name. */
    running: () =>
      Object.fromEntries(fake.busy().map(({ request }) => [request.question.name, request.memory])),
  };
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

for (const [device, budget] of Object.entries(BUDGETS)) {
  test(`on a ${device}, a flood of jobs keeps to the budget, and each is answered once`, (t) => {
    const { submit, alive, busy, running, wait, heard } = setUp(t, budget);
    const kinds = ["count", "heat", "enumerate", "step", "estimate"];
    const names = Array.from({ length: 40 }, (_, at) => `job${at}`);
    for (const [at, name] of names.entries()) submit(kinds[at % kinds.length], name);
    for (let turn = 0; turn < 500 && busy().length > 0; turn++) {
      assert.ok(alive().length <= budget.length);
      assert.ok(sum(Object.values(running())) <= sum(budget));
      busy()[turn % busy().length].answer();
      wait(turn % 3);
    }
    assert.deepEqual(heard.sort(), names.map((name) => `${name} answered`).sort());
  });
}

test("a phone's budget is under half a computer's", () => {
  assert.ok(2 * sum(BUDGETS.phone) < sum(BUDGETS.computer));
});

test("a count has the large share, and holds up neither other jobs nor another count", (t) => {
  const { submit, running } = setUp(t);
  submit("count");
  submit("enumerate");
  submit("count", "second");
  assert.deepEqual(running(), { count: LARGE, enumerate: SMALL, second: SMALL });
});

test("a job too large for a small worker moves to the large one, and fails only there", (t) => {
  const { submit, on, running, heard } = setUp(t);
  submit("count");
  submit("lengths");
  on("lengths").fail("too-large");
  assert.deepEqual([running(), heard], [{ count: LARGE }, []]);
  on("count").answer();
  assert.deepEqual(running(), { lengths: LARGE });
  on("lengths").fail("too-large");
  assert.deepEqual([running(), heard], [{}, ["count answered", "lengths failed"]]);
});

test("a job that more memory would not help fails at once", (t) => {
  const { submit, on, running, heard } = setUp(t);
  submit("step");
  on("step").fail("too-large");
  assert.deepEqual([running(), heard], [{}, ["step failed"]]);
});

test("a count takes the large worker from another job, which then starts again", (t) => {
  const { submit, on, running, heard } = setUp(t);
  submit("heat");
  const ousted = on("heat");
  submit("count");
  ousted.answer();
  assert.deepEqual([running(), heard], [{ count: LARGE }, []]);
  on("count").answer();
  assert.deepEqual(running(), { heat: LARGE });
});

test("endless jobs in every worker do not starve a quick one, nor are they lost", (t) => {
  const { submit, on, busy, wait, heard } = setUp(t);
  for (const kind of ["count", "enumerate", "estimate", "read"]) submit(kind);
  assert.equal(on("read"), undefined);
  wait(2);
  on("read").answer();
  while (busy().length > 0) busy()[0].answer();
  assert.equal(new Set(heard).size, 4);
});

test("a withdrawn job never starts, never replies, and loses its worker", (t) => {
  const { submit, on, running, wait, heard } = setUp(t);
  const withdraw = submit("count");
  submit("heat")();
  const old = on("count");
  withdraw();
  submit("count", "newer");
  old.reply({ status: "progress", fraction: 0.5 });
  wait(1);
  old.answer();
  assert.deepEqual([old.ended, running(), heard], [true, { newer: LARGE }, []]);
  on("newer").answer();
  assert.deepEqual([running(), heard], [{}, ["newer answered"]]);
});

test("a withdrawn job that ends soon hands its worker on", (t) => {
  const { submit, on, running, threads, wait, heard } = setUp(t);
  submit("count")();
  submit("count", "newer");
  on("count").answer();
  wait(1);
  assert.deepEqual([threads.length, running(), heard], [1, { newer: LARGE }, []]);
});

test("a worker is ended if it grew big or broke, and at rest once it is idle", (t) => {
  const { pool, submit, on, alive, running } = setUp(t);
  const endsAfter = (finish) => {
    submit("count");
    const thread = on("count");
    finish(thread);
    return Boolean(thread.ended);
  };
  const finishes = [
    (thread) => thread.answer(0, 2 ** 20),
    (thread) => thread.fail("bad-input"),
    (thread) => thread.answer(0, 2 ** 29),
    (thread) => thread.fail(),
    (thread) => thread.answer(),
  ];
  assert.deepEqual(finishes.map(endsAfter), [false, false, true, true, false]);
  submit("step");
  pool.retireWorkers();
  assert.deepEqual([alive().length, running()], [1, { step: SMALL }]);
  on("step").answer();
  assert.equal(alive().length, 0);
});

test("warming up leaves the steps their worker", (t) => {
  const { submit, on } = setUp(t);
  submit("step");
  const stepper = on("step");
  stepper.answer();
  submit("warm");
  submit("step");
  assert.equal(on("step"), stepper);
});
