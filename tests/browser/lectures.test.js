// Links that the manual once gave out, and that lecture notes may still hold.
import { test } from "node:test";
import { useSite } from "./site.js";

const open = useSite();

const GOLDEN = [
  [
    "mw16hyGwgNAwV0gA8Gn2cdx06LkeytkVc8y9iIkHDbcCsh8Jl9kMkv691",
    "Each cell will hold the number of ways from the start to it.",
  ],
  [
    "mw16hyGwgNAwV0gA8Gn2cdx06LkeytkVc8y9iIkHDbcCsh85MYjPkBGJjAAl4",
    "At row 3, column 3, 1 + 1 = 2 ways.",
  ],
  [
    "mw16hyGwgNAwV0gA8Gn2cdx06LkeytkVc8y9iIkHDbcCsh8pZ3eVTlta50BxFudC9",
    "The answer stands on the start: 17 paths.",
  ],
  [
    "mw1eOAaQnG5K50JHnzk1v8T71v6EbHShUu11uLJbnIDhBN1wRU1iRTP8J9HMF1JpANCe9NDYcVSUpdt3GEh4FOEsV50e3EByeA6PGGj1",
    "At row 1, column 3, 646,646 + 705,432 = 1,352,078 ways.",
  ],
  ["mw1sL5sRdyVbg0vWeRRlSNqH1CIxFtkmJL50xhOOQrtCW50Xd4kpf3", "The queue begins with 1 start."],
  [
    "mw1sL5sRdyVbg0vWeRRlSNqH1CIxFtkmJL50xhOOQrtCW501NEFDVhmPL5",
    "Add 1 way to row 4, column 1, which is already queued: it now has 2 ways.",
  ],
  [
    "mw1sL5sRdyVbg0vWeRRlSNqH1CIxFtkmJL50xhOOQrtCW50dGpkU8HZXS5",
    "The goal comes off the queue, 9 moves from the start.",
  ],
  [
    "mw1sL5sRdyVbg07nq0SlSNqH1CIxFtkmJL50Wf23NROGrm22BAQrRUo4o0hjYr1AtXGS2lx4",
    "The queue is empty and no goal was reached: there is no path.",
  ],
  ["mw1G8s9xyX8cQ0cX9eK4tBQm2VxjFeKhqlOG7Np20", "No cell is marked yet. Explore from the start."],
  ["mw1G8s9xyX8cQ0cX9eK4tBQm2hvNCR2mQdw0lbJcWs2W0", "This is a goal: record path number 1."],
  [
    "mw1G8s9xyX8cQ0cX9eK4tBQm2hvNCR2mQdw0DKhC96611",
    "Dead end: no move leads on from row 1, column 2.",
  ],
  [
    "mw1G8s9xyX8cQ0cX9eK4tBQm2hvNCR2mQdw0R3XfXHuSjI0l1",
    "Try U: no goal can be reached from there, so skip it.",
  ],
  [
    "mw1IZZ9pohbM50E5MjIsEMVm2XeKSoaMukm2qk72jowQJL0Fud4LLDo78LL0",
    "Everything has been tried: 3,432 paths.",
  ],
];

test("each old link opens on the step that it always did", async (t) => {
  const { page, maze } = await open(t);
  for (const [fragment, sentence] of GOLDEN) {
    await page.goto(`${open.url}#${fragment}`);
    await maze.element.locator(".narration", { hasText: sentence }).waitFor();
  }
});
