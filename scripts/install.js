// Installs the development tools on a fresh clone, and again when their list has changed.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
if (!installed || installed.mtimeMs < statSync("package-lock.json").mtimeMs) {
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
}
