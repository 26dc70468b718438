// `mazeways/async` under Node.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { promisify } from "node:util";
import * as sync from "mazeways";
import * as promised from "mazeways/async";

const { count } = promised;
const puzzle = { size: [4, 4] };
/** It fits in memory, and takes far longer than any test waits. */
const ENDLESS = { size: [19, 19] };

await sync.init();

/** Starts a count that does not end, and waits until it reports progress. */
async function startEndless() {
  const controller = new AbortController();
  let result;
  await new Promise((onProgress, reject) => {
    result = count(ENDLESS, { signal: controller.signal, onProgress });
    result.catch(reject);
  });
  return { controller, result };
}

test("every function gives what its synchronous form does", async () => {
  const options = {
    count: { mod: 100n },
    enumerate: { from: 5n, limit: 2 },
    estimate: { seed: 1, walks: 100 },
    sample: { seed: 1, limit: 3 },
  };
  const compare = async ([name, call]) => {
    const values = [name === "whyNone" ? { grid: ["S#G"] } : puzzle, options[name]];
    assert.deepEqual(await call(...values), Reflect.get(sync, name)(...values), name);
  };
  await Promise.all(Object.entries(promised).map(compare));
  // OEIS A007764.
  assert.equal(await count(puzzle, null), 184n);
});

test("errors have the same code and message", async () => {
  for (const values of [
    [{ ...puzzle, moves: "sideways" }],
    [undefined],
    [puzzle, { memroy: 1 }],
    [puzzle, { onProgress: 1 }],
    [puzzle, "fast"],
    [{ size: [9, 9] }, { memory: 1000 }],
  ]) {
    const { code, message } = await count(...values).then(assert.fail, (error) => error);
    assert.throws(() => sync.count(...values), { code, message });
  }
  await assert.rejects(count(puzzle, { signal: true }), { code: "bad-input", message: /signal/ });
  await assert.rejects(count(new Proxy(puzzle, {})), { code: "bad-input", message: /plain data/ });
});

test("a call counts the puzzle as it was when the call was made", async () => {
  const changing = { size: [3, 3] };
  const result = count(changing);
  changing.size[0] = 4;
  assert.equal(await result, 12n);
});

test("a quick call passes a long one, which an abort rejects with its reason", async () => {
  const { controller, result } = await startEndless();
  const { signal } = new AbortController();
  assert.equal(await count(puzzle, { signal }), 184n);
  assert.deepEqual(getEventListeners(signal, "abort"), []);

  const reason = new Error("Enough.");
  controller.abort(reason);
  const isReason = (error) => error === reason;
  await assert.rejects(result, isReason);
  await assert.rejects(count(puzzle, { signal: controller.signal }), isReason);
});

test("a listener that throws is logged, and the work goes on", async (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const controller = new AbortController();
  function onProgress() {
    if (logged.mock.callCount() === 2) controller.abort();
    throw new Error("Oops.");
  }
  const result = count(ENDLESS, { signal: controller.signal, onProgress });
  await assert.rejects(result, { name: "AbortError" });
  assert.equal(logged.mock.callCount(), 3);
});

test("Node ends by itself, so no aborted, waiting or idle worker is left", async () => {
  const program = `
    import { count } from "mazeways/async";
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    const endless = Array.from({ length: 6 }, () => count({ size: [19, 19] }, options));
    const results = await Promise.allSettled([...endless, count({ size: [3, 3] })]);
    console.log(results.map(({ value, reason }) => value ?? reason.name).join());`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "--eval", program],
    { cwd: new URL("../..", import.meta.url), timeout: 60_000 },
  );
  assert.equal(stdout, `${"AbortError,".repeat(6)}12\n`);
});
