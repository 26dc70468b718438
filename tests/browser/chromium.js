import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @param {string[]} names */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The CHROMIUM setting, else a Chromium on PATH, else Playwright's own, else undefined. */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  return findOnPath(NAMES) ?? [chromium.executablePath()].find(existsSync);
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium: run node tests/browser/install-chromium.js");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
