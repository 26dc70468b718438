// Installs a Chromium for the browser tests, unless one is found.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.js";

if (!findChromium()) {
  const asDebianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = asDebianRoot
    ? "apt-get update && apt-get install -y --no-install-recommends chromium"
    : "npx playwright-core install --no-shell chromium";
  console.log(`No Chromium was found, so running: ${command}`);
  execSync(command, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
