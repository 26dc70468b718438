// Finds and starts Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @param {string[]} names The first of these programs that is on PATH is returned. */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The CHROMIUM setting, else a Chromium on PATH, else Playwright's own, else undefined. */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  return findOnPath(NAMES) ?? [chromium.executablePath()].find(existsSync);
}

/**
 * The headless shell is Chromium without its windows. The whole browser builds a window, with its
 * toolbar and menus, for each new profile, which takes longer than most of our tests do.
 */
export const findHeadlessShell = () =>
  findOnPath(["chromium-headless-shell", "chrome-headless-shell"]);

/** The CHROMIUM setting, else the headless shell, else any Chromium, else undefined. */
export const findQuickestChromium = () =>
  process.env.CHROMIUM || findHeadlessShell() || findChromium();

export function launchChromium(executablePath = findChromium()) {
  if (!executablePath) throw new Error("No Chromium: run node tests/browser/install-chromium.js");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
