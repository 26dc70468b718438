import assert from "node:assert/strict";
import { test } from "node:test";
import { brief, grouped, percent, readWhole } from "../../www/core/numbers.js";

test("a whole number is read as the page prints it, and as judges write a modulus", () => {
  const prime = ["1e9+7", "1E9 + 7", "10^9+7", "10**9 + 7", "1,000,000,007", " 1 000 000 007 "];
  for (const text of prime) assert.equal(readWhole(text), 1_000_000_007n, text);
  assert.equal(readWhole("2^61-1"), 2n ** 61n - 1n);
  assert.equal(readWhole("0"), 0n);
  assert.equal(readWhole(grouped(3n ** 99n)), 3n ** 99n);
});

test("anything else is no number", () => {
  for (const text of ["", " ", "-3", "1.5", "0x10", "1e", "e9", "2^3-9", "9^99999", "7 paths"])
    assert.equal(readWhole(text), undefined, text);
});

test("a rounded count is marked, and a share never rounds to none or all", () => {
  assert.equal(brief(999_999_999_999_999n), "999,999,999,999,999");
  assert.equal(brief(2n * 10n ** 400n).replace(/\s/g, " "), "≈ 2.00 × 10⁴⁰⁰");
  const all = 10n ** 30n;
  assert.deepEqual(
    [0n, 1n, all / 3n, all - 1n, all].map((part) => percent(part, all)),
    ["0%", "under 0.001%", "33.3%", "over 99.9%", "100%"],
  );
});
