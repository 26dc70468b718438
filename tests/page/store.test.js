import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, setMoment } from "../../www/core/actions.js";
import { askCount } from "../../www/core/answers.js";
import { undo } from "../../www/core/history.js";
import { Store } from "../../www/core/store.js";
import { after, stateOf, wall } from "./states.js";
import { fakePool } from "./threads.js";

const OPEN = stateOf({ size: [3, 3] });
const drawn = () => new Promise(setImmediate);

/** A store that shows its count, or else that count's status, by adding it to `shown`. */
function setUp(t, state = OPEN) {
  const [fake, shown] = [fakePool(t, [1000, 10]), []];
  const store = new Store(state, fake.pool, () => {
    const { value, status } = askCount(store);
    shown.push(value?.count ?? status);
  });
  store.awake = true;
  store.showNow();
  async function showsAfter(seconds) {
    await drawn();
    fake.wait(seconds);
    await drawn();
    return shown.at(-1);
  }
  return { ...fake, store, shown, showsAfter };
}

test("the changes of one turn are drawn once, and a question is asked once", async (t) => {
  const { store, shown, busy, showsAfter } = setUp(t);
  store.act(goTo, { view: "heat" });
  store.act(setMoment, { tool: "fences" });
  await drawn();
  assert.deepEqual([shown, busy().length], [["asked", "asked"], 1]);
  busy()[0].answer({ count: 12n });
  assert.deepEqual([await showsAfter(10), busy()], [12n, []]);
});

test("an answer to an older maze is never shown for a newer one", async (t) => {
  for (const late of [0, 1]) {
    await t.test(`when it comes after ${late} s`, async (t) => {
      const { store, shown, busy, showsAfter } = setUp(t);
      const [first] = busy();
      store.act(...wall([1, 1]));
      await showsAfter(late);
      first.answer({ count: 12n });
      await drawn();
      const grids = busy().map(({ request }) => request.question.puzzle.grid);
      assert.deepEqual(grids, [["...", ".#.", "..."]]);
      busy()[0].answer({ count: 2n });
      assert.equal(await showsAfter(0), 2n);
      assert.ok(!shown.includes(12n));
    });
  }
});

test("the last answer is at hand while the next is found, and undo needs no new one", async (t) => {
  const { store, busy, showsAfter } = setUp(t);
  busy()[0].answer({ count: 12n });
  store.act(...wall([1, 1]));
  assert.deepEqual([await showsAfter(1), store.latest("count").value.count], ["slow", 12n]);
  store.act(undo);
  assert.deepEqual([await showsAfter(1), busy()], [12n, []]);
});

test("a stopped count stays stopped through redraws, until it is tried again", async (t) => {
  const { store, busy, showsAfter } = setUp(t);
  assert.equal(await showsAfter(60), "slow");
  busy()[0].reply({ status: "progress", fraction: 0.25 });
  const query = askCount(store);
  assert.equal(query.progress.fraction, 0.25);
  query.stop();
  await query.settled;
  store.act(goTo, { view: "heat" });
  assert.deepEqual([await showsAfter(1), busy()], ["stopped", []]);
  query.retry();
  busy()[0].answer({ count: 12n });
  assert.equal(await showsAfter(0), 12n);
});

test("a link's count stops by itself, and has all the time it needs once asked for", async (t) => {
  const { store, busy, showsAfter } = setUp(t, after(OPEN, [setMoment, { unasked: true }]));
  assert.equal(await showsAfter(2), "slow");
  assert.deepEqual([await showsAfter(10), busy()], ["rationed", []]);
  askCount(store).retry();
  assert.deepEqual([await showsAfter(60), busy().length], ["slow", 1]);
});

test("a link's count that was asked for is not rationed again by a change of solver", async (t) => {
  const { store, busy, showsAfter } = setUp(t, after(OPEN, [setMoment, { unasked: true }]));
  assert.equal(await showsAfter(10), "rationed");
  store.askAgain();
  assert.deepEqual([await showsAfter(2), busy().length], ["slow", 1]);
  assert.equal(await showsAfter(10), "rationed");

  askCount(store).retry();
  const [before] = busy();
  store.pool.retireWorkers();
  store.askAgain();
  assert.deepEqual([await showsAfter(60), busy().length, before.ended], ["slow", 1, true]);

  askCount(store).stop();
  store.askAgain();
  assert.deepEqual([await showsAfter(1), busy()], ["stopped", []]);
});

test("a failure is kept with its cause, and is not tried over and over", async (t) => {
  const { store, busy, showsAfter } = setUp(t);
  busy()[0].fail("too-large");
  assert.deepEqual([await showsAfter(10), busy()], ["failed", []]);
  assert.equal(askCount(store).error.code, "too-large");
});

test("a sleeping store ends its work and starts none, and resumes it on waking", async (t) => {
  const { store, busy, showsAfter } = setUp(t);
  for (const awake of [false, true]) {
    store.awake = awake;
    store.refresh();
    await showsAfter(1);
    assert.equal(busy().length, Number(awake));
  }
});

test("a stroke on a big board is counted only when it ends", async (t) => {
  const big = after(stateOf({ size: [400, 400] }), [setMoment, { stroking: true }]);
  const { store, busy } = setUp(t, big);
  assert.equal(busy().length, 0);
  store.act(setMoment, { stroking: false });
  await drawn();
  assert.equal(busy().length, 1);
});
