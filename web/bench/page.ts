/** Times the page in Chromium, opened from a file. Run it with `make bench-web`. */
import { chromium, type Browser, type Page } from "@playwright/test";
import { statSync } from "node:fs";
import { join } from "node:path";
import { CHROMIUM, PAGE_FILE, SITE } from "../tests/support/places";

const TURNS = 7;
const PICTURE = ".make-preview[data-ready]";

function report(what: string, times: number[]) {
  times.sort((a, b) => a - b);
  const figures = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(0).padStart(8));
  console.log(what.padEnd(58) + figures.join(""));
}

/** Each turn has a new browser, so that nothing is compiled or cached. */
async function timeOpening(area: string, selector: string) {
  const browser = await chromium.launch(CHROMIUM);
  const page = await browser.newPage();
  await page.addInitScript((wanted) => {
    globalThis.shown = new Promise((resolve) => {
      const watcher = new MutationObserver(() => document.querySelector(wanted) && resolve(performance.now()));
      watcher.observe(document, { subtree: true, childList: true, attributes: true });
    });
  }, selector);
  await page.goto(`${PAGE_FILE}#/${area}`);
  const time = await page.evaluate(() => globalThis.shown);
  await browser.close();
  return time;
}

/** From the change of a field until a new picture has loaded. */
function timeChange(page: Page, label: string, value: string) {
  return page.getByLabel(label, { exact: true }).evaluate(
    (control: HTMLInputElement, [value, picture]) =>
      new Promise<number>((resolve) => {
        const address = () => document.querySelector<HTMLImageElement>(`${picture} img`)?.src;
        const [before, start] = [address(), performance.now()];
        const watcher = new MutationObserver(() => {
          if (!address() || address() === before) return;
          watcher.disconnect();
          resolve(performance.now() - start);
        });
        watcher.observe(document, { subtree: true, childList: true, attributes: true });
        control.value = value;
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      }),
    [value, PICTURE],
  );
}

async function timePreviews(browser: Browser, size: string, level: string, count: number) {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(`${PAGE_FILE}#/make`);
  await page.getByLabel("A book").check();
  await page.getByLabel("Size", { exact: true }).selectOption(size);
  for (const each of ["Easy", "Medium"]) await page.getByLabel(each, { exact: true }).fill("");
  await page.getByLabel(level, { exact: true }).fill(String(count));
  await page.locator(PICTURE).waitFor({ timeout: 60_000 });
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) {
    times.push(await timeChange(page, "Paper", turn % 2 ? "a4" : "letter"));
    times.push(await timeChange(page, "Title", `Book ${turn}`));
    times.push(await timeChange(page, level, String(count - 1 - turn)));
    // Long enough for the page to begin on the book's own puzzles, which the next change then interrupts.
    await page.waitForTimeout(600);
  }
  await page.close();
  report(`a changed setting: ${count.toLocaleString("en")} ${level.toLowerCase()} ${size}x${size}`, times);
}

console.log(`index.html has ${(statSync(join(SITE, "index.html")).size / 1e6).toFixed(2)} MB`);
console.log(`${"milliseconds".padEnd(58)}  median   worst`);
for (const [what, area, selector] of [
  ["opening: the first page", "", ".home-choices"],
  ["opening: Make, until its preview", "make", PICTURE],
  ["opening: Play, until its board", "play", ".play-board[data-settled=true]"],
]) {
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) times.push(await timeOpening(area, selector));
  report(what, times);
}
const browser = await chromium.launch(CHROMIUM);
await timePreviews(browser, "9", "Medium", 36);
await timePreviews(browser, "9", "Hard", 1000);
await timePreviews(browser, "9", "Easy", 100_000);
await timePreviews(browser, "6", "Medium", 100);
await timePreviews(browser, "16", "Expert", 100);
await browser.close();
