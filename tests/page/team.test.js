import assert from "node:assert/strict";
import { test } from "node:test";
import { fakePool } from "./threads.js";

/** A count whose leader has said that it has three shares. */
function sharedCount(t) {
  const [fake, heard] = [fakePool(t, [1000, 10], 4), []];
  const onReply = (reply) => heard.push(reply.status);
  const withdraw = fake.pool.submit({ kind: "count", question: { puzzle: "p" }, onReply });
  fake.threads[0].reply({ status: "sharing", shares: 3 });
  return { ...fake, heard, withdraw };
}

test("each share goes to a worker of its own, and the leader joins them", (t) => {
  const { threads, alive, heard } = sharedCount(t);
  const asked = threads.map(({ request }) => [request.question.part, request.memory]);
  assert.deepEqual(
    asked,
    [0, 1, 2].map((index) => [{ index, workers: 4 }, 1000]),
  );
  const [leader, first, second] = threads;
  first.reply({ status: "sharing", shares: 3 });
  for (const thread of threads) thread.reply({ status: "progress", fraction: 0.5 });
  for (const [thread, share] of [
    [first, "b"],
    [leader, "a"],
    [second, "c"],
  ])
    thread.reply({ status: "shared", index: threads.indexOf(thread), share });
  assert.deepEqual(leader.request.question, { puzzle: "p", shares: ["a", "b", "c"] });
  leader.answer();
  assert.deepEqual([heard, alive(), threads.length], [["progress", "answered"], [leader], 3]);
});

test("stopping a shared count ends all its workers", (t) => {
  const { withdraw, wait, alive, threads, heard } = sharedCount(t);
  withdraw();
  wait(0.2);
  threads[1].reply({ status: "shared", share: "late" });
  assert.deepEqual([alive(), heard], [[], []]);
});

test("a helper's failure fails the count, and is reported once", (t) => {
  const { alive, threads, heard } = sharedCount(t);
  threads[2].fail("too-large");
  threads[1].fail("too-large");
  assert.deepEqual([alive(), heard], [[], ["failed"]]);
});
