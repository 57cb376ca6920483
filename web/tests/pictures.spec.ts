/** Pictures in place of digits, and techniques, outside the classroom. */
import type { Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { link, made, player } from "./playing";
import { chooseBy, downloadBy, expect, expectUsable, test } from "./support/fixtures";
import { native, nativeRecords, pdfPages } from "./support/native";
import { SITE } from "./support/places";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true }).filter({ visible: true });
const unfold = (page: Page, name: string) => page.locator("summary:visible", { hasText: name }).click();
const savePdf = (page: Page) => downloadBy(button(page, "Download PDF"));

test("a sheet of pictures has tiles unless they are declined, and Check shows them", async ({ page, open, folder }) => {
  await open("make");
  await field(page, "Size").selectOption("4×4");
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await unfold(page, "Answers, large print and symbols");
  await field(page, "Symbols").selectOption("Animals");
  expect(pdfPages(await savePdf(page))[0]).toMatch(/cut/i);
  await field(page, "Tiles to cut out and paste").uncheck();
  expect(pdfPages(await savePdf(page))[0]).not.toMatch(/cut/i);
  const workbook = await downloadBy(button(page, "Download workbook"));

  await field(page, "Symbols").selectOption("My own pictures…");
  const pictures = page.getByRole("group", { name: "My pictures" }).getByRole("button");
  await expect(pictures).toHaveAccessibleDescription(/Choose a picture for each digit/);
  native(["generate", "--size", 4, "--level", "easy", "--count", 2, "--width", "1in", "-o", "a,b.png"], {
    cwd: folder,
  });
  await chooseBy(
    pictures,
    ["1", "2", "1-answer", "2-answer"].map((name) => join(folder, `a,b-${name}.png`)),
  );
  await expect(pictures).toHaveAttribute("aria-invalid", "false");
  expect(execFileSync("pdfimages", ["-list", await savePdf(page)], { encoding: "utf8" })).toMatch(/ image /);

  await open("check");
  await chooseBy(page.getByRole("button", { name: /^Choose/ }).first(), workbook);
  await expect(page.getByRole("cell", { name: /: cat\b/ }).first()).toContainText("🐱");
});

test("a lone index.html says that it lacks the pictures and the font, but gives a lesson", async ({
  browser,
  folder,
  origin,
}) => {
  test.skip(origin === "host");
  copyFileSync(join(SITE, "index.html"), join(folder, "index.html"));
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL(join(folder, "index.html")).href}#/classroom/lessons`);
  await expect(page.getByRole("img", { name: /^Page 1/ })).toBeVisible();
  await unfold(page, "Pictures and font");
  await field(page, "Symbols").selectOption("Fruit");
  await expect(field(page, "Symbols")).toHaveAccessibleDescription(/pictures could not be loaded/);
  await field(page, "Symbols").selectOption("Digits");
  await field(page, "A font made for dyslexia").check();
  await expect(field(page, "A font made for dyslexia")).toHaveAccessibleDescription(/font could not be loaded/);
  await page.close();
});

test("a sheet's puzzles need the technique that is chosen", async ({ page, open, origin }) => {
  test.skip(origin === "host");
  await open("make");
  await unfold(page, "A technique to practise");
  await field(page, "Technique").selectOption("naked-pair");
  await expect(field(page, "Level")).toBeDisabled();
  const steps = nativeRecords(["hint", await downloadBy(button(page, "Download workbook")), "--puzzle", 1, "--all"]);
  expect(steps.map(({ technique }) => technique)).toContain("naked-pair");
});

test("a game is played in pictures, with hints that name their technique", async ({ page, open, origin }) => {
  test.skip(origin === "host");
  const { puzzle, blanks, answer } = made("--size", 4, "--level", "easy");
  const play = player(page);
  await open(link({ puzzle }));
  await field(page, "Play with").selectOption("Animals");
  await expect(page.getByRole("group", { name: "Number pad" }).getByRole("button").first()).toHaveAccessibleName("cat");
  await play.square(blanks[0]).click();
  await page.keyboard.press(answer(blanks[0]));
  await expect(play.square(blanks[0])).toHaveAccessibleName(/: (cat|fish|elephant|butterfly)/);
  await page.keyboard.press("h");
  await expect(play.hint).toContainText(/Last square|Hidden single|Naked single/i);
  await expectUsable(page);
  const steps = pdfPages(await downloadBy(button(page, "Solution step by step (PDF)"))).join();
  expect(steps).toMatch(new RegExp(`\\b${blanks.length}\\b`));
  expect(steps).toMatch(/cat|fish/);
});
