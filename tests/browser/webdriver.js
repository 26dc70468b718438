// Drives Chromium, Firefox and WebKit by WebDriver, since Playwright needs its own builds of the last two.
// The drivers are started here, so Selenium Manager, which downloads and sends statistics, never runs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { createInterface } from "node:readline";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findChromium, findOnPath } from "./chromium.js";

const find = (setting, ...names) => process.env[setting] || findOnPath(names);

function chromium() {
  const [binary, driver] = [findChromium(), find("CHROMEDRIVER", "chromedriver")];
  const args = ["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return {
    name: "chromium",
    needs: { CHROMIUM: binary, CHROMEDRIVER: driver },
    start: (t) => startSession(t, driver, { "goog:chromeOptions": { binary, args } }),
  };
}

function firefox(binary) {
  const driver = find("GECKODRIVER", "geckodriver");
  return {
    name: "firefox",
    binary,
    needs: { FIREFOX: binary, GECKODRIVER: driver },
    start: (t) =>
      startSession(t, driver, { "moz:firefoxOptions": { binary, args: ["-headless"] } }),
  };
}

function webkit() {
  const [driver, xvfb] = [find("WEBKITWEBDRIVER", "WebKitWebDriver"), find("XVFB", "Xvfb")];
  return {
    name: "webkit",
    needs: { WEBKITWEBDRIVER: driver, XVFB: xvfb },
    async start(t) {
      // WebKitGTK has no headless mode. Xvfb prints the number of a free display.
      const args = ["-displayfd", "1", "-screen", "0", "2048x1280x24"];
      const screen = spawn(xvfb, args, { stdio: ["ignore", "pipe", "ignore"] });
      const [display] = await once(createInterface(screen.stdout), "line");
      const settings = {
        DISPLAY: `:${display}`,
        GDK_BACKEND: "x11",
        // Without a GPU, compositing takes as much work as all the rest.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      };
      try {
        return await startSession(t, driver, {}, settings);
      } finally {
        t.after(() => screen.kill());
      }
    },
  };
}

/** Starts a driver and its browser, which last until test `t` ends. */
async function startSession(t, driver, capabilities, settings) {
  const port = await findFreePort();
  const env = { ...process.env, ...settings };
  const service = new DriverService(driver, {
    port,
    args: [`--port=${port}`],
    env,
    loopback: true,
  });
  const executor = new Executor(new HttpClient(await service.start()));
  const session = WebDriver.createSession(executor, new Capabilities(capabilities), () =>
    service.kill(),
  );
  await session.getSession();
  t.after(() => session.quit());
  return session;
}

/** FIREFOX may list several programs, separated as in PATH. */
const firefoxes = find("FIREFOX", "firefox", "firefox-esr")?.split(delimiter) ?? [undefined];

/** Each browser's `start(t)` returns a Selenium session. If it cannot be run, `missing` says why. */
export const browsers = [chromium(), ...firefoxes.map(firefox), webkit()].map((browser) => {
  const absent = Object.keys(browser.needs).filter((setting) => !browser.needs[setting]);
  const missing = absent.length > 0 && `Not on PATH, and not set: ${absent.join(", ")}.`;
  return { ...browser, missing };
});
