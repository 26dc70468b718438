// Version 6 of datastructures-js' priority queues, which LeetCode has. Many published solutions use
// forms from version 5, which version 6 ignores or fails on with no hint of why. These wrappers
// detect those forms, and say what to write instead.

import * as library from "@datastructures-js/priority-queue";
import { Gap, noteGap } from "./gap.js";

const VERSION_5 = "version 5 of `@datastructures-js/priority-queue`";

/** @type {(older: string, newer: string) => string} */
const advice = (older, newer) =>
  `\`${older}\` is that older version's form. LeetCode now has version 6, as Mazeways does. There, ${newer}.`;

/** @type {(older: string, newer: string) => never} */
function refuse(older, newer) {
  throw new Gap(VERSION_5, advice(older, newer));
}

/** Version 5 gave a number back as `{ element, priority }`. globals.js removes these after the run. */
function watchNumbers() {
  for (const key of ["element", "priority"].filter((key) => !(key in Number.prototype)))
    Object.defineProperty(Number.prototype, key, {
      configurable: true,
      get: () => refuse(`dequeue().${key}`, "`dequeue()` and `front()` return the element itself"),
    });
}

/** @type {(name: string, Base: any) => unknown} */
function watched(name, Base) {
  const newer = `write \`new ${name}((item) => item.cost)\` and \`enqueue(item)\`, and \`dequeue()\` returns the item itself`;
  return class extends Base {
    constructor(/** @type {any} */ options, /** @type {unknown} */ values) {
      if (options?.priority) refuse(`new ${name}({ priority })`, newer);
      super(options, values);
      watchNumbers();
    }

    static from = () => refuse(`${name}.from`, `write \`${name}.fromArray\``);

    /** @type {(element: unknown, priority?: unknown) => unknown} */
    enqueue(element, priority) {
      if (priority !== undefined) noteGap(VERSION_5, advice("enqueue(element, priority)", newer));
      return super.enqueue(element);
    }
  };
}

/** @extends {library.PriorityQueue<unknown>} */
class PriorityQueue extends library.PriorityQueue {
  constructor(/** @type {any} */ compare, /** @type {unknown[]} */ values) {
    if (compare?.compare)
      refuse("new PriorityQueue({ compare })", "write `new PriorityQueue(compare)`");
    super(compare, values);
  }
}

export const priorityQueue = {
  PriorityQueue,
  MinPriorityQueue: watched("MinPriorityQueue", library.MinPriorityQueue),
  MaxPriorityQueue: watched("MaxPriorityQueue", library.MaxPriorityQueue),
};
