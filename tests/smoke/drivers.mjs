// Starts Firefox and WebKit under Selenium. Each gives `{ driver, close }`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import portprober from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { ensureFirefox, ensureWebKit } from "../../scripts/lib/other-browsers.mjs";

export async function startFirefox() {
  const paths = ensureFirefox();
  const options = new firefox.Options()
    .setBinary(paths.browser)
    .addArguments("-headless")
    .setPreference("intl.accept_languages", "en");
  const driver = firefox.Driver.createSession(options, new firefox.ServiceBuilder(paths.driver).build());
  await driver.getSession();
  return { driver, close: () => driver.quit() };
}

/** Xvfb picks a free display, and prints its number when it is ready. */
async function startDisplay(xvfb) {
  const server = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await Promise.race([once(server.stdout, "data"), once(server.stdout, "end")]);
  if (!number) throw new Error("Xvfb did not start");
  return { name: `:${String(number).trim()}`, close: () => server.kill() };
}

export async function startWebKit() {
  const paths = ensureWebKit();
  const display = await startDisplay(paths.xvfb);
  const home = mkdtempSync(join(tmpdir(), "webkit-"));
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", DISPLAY: display.name };
  const port = await portprober.findFreePort("127.0.0.1");
  const service = new remote.DriverService(paths.driver, {
    hostname: "127.0.0.1",
    port,
    args: [`--port=${port}`],
    env,
  });
  async function cleanUp() {
    await service.kill();
    display.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  try {
    const driver = WebDriver.createSession(new http.Executor(new http.HttpClient(await service.start())), {}, cleanUp);
    await driver.getSession();
    return { driver, close: () => driver.quit() };
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
