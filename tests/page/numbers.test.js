import assert from "node:assert/strict";
import { test } from "node:test";
import { brief, grouped, percent, readInteger, roughly } from "../../www/core/numbers.js";
import "./states.js";

test("a whole number is read as the page prints it, and as judges write a modulus", () => {
  const prime = ["1e9+7", "1E9 + 7", "10^9+7", "10**9 + 7", "1,000,000,007", " 1 000 000 007 "];
  for (const text of prime) assert.equal(readInteger(text).value, 1_000_000_007n, text);
  assert.equal(readInteger("2^61-1").value, 2n ** 61n - 1n);
  assert.equal(readInteger("0").value, 0n);
  assert.equal(readInteger(grouped(3n ** 99n)).value, 3n ** 99n);
});

test("anything else is refused, with the reason", () => {
  for (const text of ["", " ", "-3", "1.5", "0x10", "1e", "e9", "2^3-9", "9^999999", "7 paths"])
    assert.equal(readInteger(text).value, undefined, text);
  assert.deepEqual(readInteger("1,2"), { fault: "This is not a whole number." });
  assert.match(readInteger("6.000").fault, /6 or 6000/);
  assert.equal(readInteger("0", { least: 1, most: 1000 }).fault, "Type a number from 1 to 1,000.");
  assert.equal(readInteger("−3", { least: -Infinity }).value, -3n);
});

test("the ends of an interval are rounded outwards", () => {
  const ways = (number) =>
    [Math.floor, Math.round, Math.ceil].map((round) => roughly(Math.log10(number), round));
  assert.deepEqual(ways(8512), ["8,500", "8,500", "8,600"]);
  assert.deepEqual(ways(12), ["12", "12", "12"]);
  assert.equal(ways(9.96e9).join().replace(/\s/g, ""), "9.9×10⁹,1.0×10¹⁰,1.0×10¹⁰");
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
