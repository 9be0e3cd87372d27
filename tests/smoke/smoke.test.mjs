// The page and an embed, used once through in the engines that `tests/browser` does not run.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, describe, test } from "node:test";
import { By, until } from "selenium-webdriver";
import { inRoot } from "../../scripts/lib/shell.mjs";
import { serve, serveSite } from "../support/browser.mjs";
import { startFirefox, startWebKit } from "./drivers.mjs";

const PATIENCE_MS = 60_000;
const HEADLINE = ".score-bar .headline";
const PINFU = "rules=tenhou&hand=234m345678p2399s&win=4s";

/** WebDriver does not report uncaught errors, so each page notes its own, and its frames', where a reload keeps them. */
function noteErrors() {
  const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\n`);
  const watch = (view) => {
    view.addEventListener("error", ({ message }) => note(message));
    view.addEventListener("unhandledrejection", ({ reason }) => note(reason));
  };
  watch(window);
  document.addEventListener("load", ({ target }) => target.contentWindow && watch(target.contentWindow), true);
}

const watched = (html) => ({ body: html.replace("<title>", `<script>(${noteErrors})()</script><title>`) });
const sitePage = (file) => watched(readFileSync(inRoot("www/dist", file), "utf8"));

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  describe(name, () => {
    let browser, driver, site;
    before(async () => {
      site = await serveSite({ pages: { "": sitePage("index.html"), "embed.html": sitePage("embed.html") } });
      browser = await start();
      driver = browser.driver;
      await driver.manage().setTimeouts({ script: 3 * PATIENCE_MS });
      await driver.manage().window().setRect({ width: 1100, height: 950 });
    });
    afterEach(async () => {
      const errors = await driver.executeScript(() => {
        const noted = sessionStorage.errors ?? "";
        sessionStorage.clear();
        return noted;
      });
      assert.equal(errors, "");
    });
    after(async () => {
      site?.close();
      await browser?.close();
    });

    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);

    /** Asserts that what `read` gives in the page comes to match `pattern`. */
    async function becomes(pattern, read, ...args) {
      let last;
      await driver.wait(
        async () => pattern.test((last = await driver.executeScript(read, ...args))),
        PATIENCE_MS,
        () => `${pattern} is not in ${last}`,
      );
    }

    const shows = (selector, pattern) =>
      becomes(pattern, (wanted) => document.querySelector(wanted)?.textContent, selector);

    async function click(element) {
      // At the edge of the window, a sticky bar may cover it. A click that comes before the scroll is drawn can miss.
      await driver.executeAsyncScript((target, done) => {
        const { x, y, width, height } = target.getBoundingClientRect();
        if (target.contains(target.getRootNode().elementFromPoint(x + width / 2, y + height / 2))) return done();
        target.scrollIntoView({ block: "center" });
        requestAnimationFrame(() => requestAnimationFrame(() => done()));
      }, element);
      await element.click();
    }

    async function open(fragment) {
      await driver.get("about:blank");
      await driver.get(site.url + fragment);
      await find("main");
    }

    test("a hand is tapped in and scored, and is there after a reload", async () => {
      await open("#1/hand?rules=tenhou");
      for (const tile of "2m 3m 4m 3p 4p 5p 6p 7p 8p 2s 3s 9s 9s 4s".split(" "))
        await click(await find(`.picker [data-tile="${tile}"]`));
      await shows(HEADLINE, /1,000/);
      await becomes(/true/, () => Boolean(navigator.serviceWorker.controller));
      // WebDriver's own reload goes round the service worker in Firefox.
      await driver.executeScript(() => void setTimeout(() => location.reload()));
      const reloaded = () => performance.getEntriesByType("navigation")[0]?.type === "reload";
      // A script that meets the page as it unloads is an error.
      await driver.wait(
        () => driver.executeScript(reloaded).catch(() => false),
        PATIENCE_MS,
        "The page does not reload",
      );
      await shows(HEADLINE, /1,000/);
    });

    for (const [view, text] of Object.entries({
      hand: /Pinfu/,
      sheet: /Start the game/,
      quick: /as you counted it/,
      compare: /EMA/,
      rules: /Save/,
      guide: /How a hand goes/,
      play: /Wall number/,
    })) {
      test(`the link of the ${view} view opens it`, async () => {
        await open(`#1/${view}?${PINFU}`);
        await shows("main", text);
      });
    }

    test("the Embed dialog fits its preview at every level", async () => {
      await open(`#1/hand?${PINFU}`);
      await click(await driver.findElement(By.xpath("//button[normalize-space()='Embed']")));
      const levels = await (await find("dialog [role=radiogroup]")).findElements(By.css("label"));
      assert.equal(levels.length, 4);
      for (const level of levels) {
        await click(level);
        await becomes(/fits/, () => {
          const { contentDocument: preview, clientHeight } = document.querySelector("dialog iframe") ?? {};
          const drawn = preview?.querySelector("img, mahjong-hand, [data-mahjong]");
          if (!drawn?.shadowRoot && !drawn?.naturalWidth) return "an empty frame";
          const { offsetHeight } = preview.documentElement;
          return clientHeight === offsetHeight ? "fits" : `${offsetHeight} px in ${clientHeight}`;
        });
      }
    });

    test("an article on another host shows a scored hand", async (context) => {
      const hand =
        '<mahjong-hand rules="tenhou" hand="23m456p789s11122z" win="1m" by="tsumo" show="score"></mahjong-hand>';
      const article = watched(
        `<!doctype html><html lang="en"><title>An article</title><script src="${site.url}mahjong.js"></script>${hand}`,
      );
      const host = await serve(inRoot("www/public"), { pages: { "": article } });
      context.after(host.close);
      await driver.get(host.url);
      await becomes(/2,700/, () => document.querySelector("mahjong-hand").shadowRoot?.textContent);
    });

    if (name !== "WebKit") return;

    test("the address catches up after more than 100 quick edits", async () => {
      await open("#1/hand?rules=tenhou&hand=23m456p789s11122z&win=1m");
      await shows(HEADLINE, /1,300/);
      const behind = await driver.executeScript(async () => {
        const tap = async (tile) => {
          document.querySelector(`.picker [data-tile="${tile}"]`).click();
          await new Promise((drawn) => queueMicrotask(drawn));
        };
        for (let edit = 0; edit < 110; edit++) await tap(edit % 2 ? "1m" : "9m");
        // A slow machine stays within the ration, so what is left of it is used up before the last edit.
        for (let round = 0; round < 5; round++) {
          try {
            for (let write = 0; write <= 200; write++) history.replaceState(null, "", location.href);
          } catch {
            await tap("4m");
            if (!location.hash.includes("win=4m")) return true;
            await tap("1m");
          }
        }
        return false;
      });
      assert.ok(behind, "WebKit refused no write");
      await becomes(/win=4m/, () => location.hash);
    });
  });
}
