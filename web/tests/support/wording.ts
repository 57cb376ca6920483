/** For tests of the page in another language than English. */
import type { Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SHIPPED_LANGUAGES } from "../../src/lib/languages";
import { expect, test } from "./fixtures";
import { nativeRecords } from "./native";
import { BUILD, ROOT } from "./places";

/** Writes the PO file that tests/support/made_up.py describes, and gives its path. */
export function madeUpWords(code: string, folder: string) {
  const env = { ...process.env, PYTHONPATH: join(ROOT, "tests"), SHEETDOKU: join(BUILD, "sheetdoku") };
  const words = execFileSync(process.env.PYTHON ?? "/usr/bin/python3", ["-Bm", "support.made_up", code], {
    env,
    maxBuffer: 2 ** 24,
  });
  writeFileSync(join(folder, "1.po"), words);
  return join(folder, "1.po");
}

/** Gives the native program's translation of a sentence, with these flags. */
export function translator(...flags: string[]) {
  const [{ sentences }] = nativeRecords(["words", ...flags]);
  return (english: string, context: string = null): string =>
    sentences.find((each) => each.english === english && each.context === context).forms[0];
}

/** All that is shown or spoken, but for the cells of a user's sheet and the licences. */
function textsOnPage() {
  const shown = [...document.querySelectorAll("#app *")].filter(
    (element) => !element.closest("[hidden], pre, textarea, .check-sheet"),
  );
  return shown.flatMap((element) => [
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
    ...["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
  ]);
}

/** The texts that reach out of what holds them, or out of the window. */
function spillingTexts() {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const spilling: string[] = [];
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    if (parentElement.closest(".visually-hidden, .check-sheet, .class-term, .board")) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const holders = ["p, h1, h2, h3, label, a, button, summary", ".field, .card, .notice, li, nav", "html"];
    const isOutside = holders.some((selector) => {
      const box = parentElement.closest(selector)?.getBoundingClientRect();
      return box && (text.left < box.left - 1 || text.right > box.right + 1);
    });
    if (text.width && textContent.trim() && isOutside) spilling.push(textContent);
  }
  return spilling;
}

const NAMES = ["sheetdoku", ...SHIPPED_LANGUAGES.map(({ label }) => label), "qps"];
const FILE_ENDING = /\.(po|xlsx|pdf|zip)\b/g;

/** With everything unfolded, at a laptop's width and a phone's: no English but `allowed` is left, and all of it fits. */
export async function expectTranslated(page: Page, name: string, allowed: string[] = []) {
  await page
    .locator("details:not(:has(pre))")
    .evaluateAll((all: HTMLDetailsElement[]) => all.forEach((each) => (each.open = true)));
  await expect(page.locator(".area:not([hidden]) .job-progress")).toHaveCount(0);
  const texts = [await page.title(), ...(await page.evaluate(textsOnPage))];
  const bare = (text: string) => [...NAMES, ...allowed].reduce((rest, each) => rest.replaceAll(each, ""), text);
  const english = texts.filter((text) => /[A-Za-z]{2}/.test(bare(text).replace(FILE_ENDING, "")));
  expect.soft([...new Set(english)], `English in ${name}`).toEqual([]);
  for (const viewport of [{ width: 360, height: 740 }, page.viewportSize()]) {
    await page.setViewportSize(viewport);
    const where = `${name} at ${viewport.width}`;
    expect.soft(await page.evaluate(spillingTexts), where).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(viewport.width);
    if (process.env.PICTURES) await page.screenshot({ path: test.info().outputPath(`${where}.png`), fullPage: true });
  }
}
