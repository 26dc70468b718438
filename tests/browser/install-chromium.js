// Installs a Chromium for the browser tests, unless one is found.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findHeadlessShell, findQuickestChromium } from "./chromium.js";

if (!findQuickestChromium()) {
  const asDebianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = asDebianRoot
    ? "apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell"
    : "npx playwright-core install --no-shell chromium";
  console.log(`No Chromium was found, so running: ${command}`);
  execSync(command, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
} else if (!process.env.CHROMIUM && !findHeadlessShell()) {
  console.log("The browser tests take about half as long with chromium-headless-shell on PATH.");
}
