/** The page in a made-up language, which it gets as the user's own words. */
import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { botchedBy, unzipInto, write } from "./classroomFiles";
import { link, made, player } from "./playing";
import { chooseBy, downloadBy, expect, expectUsable, test } from "./support/fixtures";
import { native, pdfPages } from "./support/native";
import { expectTranslated, madeUpWords, translator } from "./support/wording";

test.skip(({ origin }) => origin === "host");

const area = (page: Page) => page.locator(".area:not([hidden])");
const addFile = (page: Page, path: string) => chooseBy(area(page).locator(".drop-zone button:visible").first(), path);

async function speakMadeUp(page: Page, code: string, folder: string) {
  const words = madeUpWords(code, folder);
  await addFile(page, words);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
  const say = translator("--words", words);
  const field = (english: string) => area(page).getByLabel(say(english), { exact: true }).filter({ visible: true });
  const button = (english: string, context?: string) => area(page).getByRole("button", { name: say(english, context) });
  const choose = (english: string) =>
    area(page)
      .getByRole("radio", { name: say(english) })
      .check();
  return { words, say, field, button, choose };
}

for (const [code, direction] of [
  ["qps", "ltr"],
  ["fa", "rtl"],
])
  test(`no English is left in any area, and all of it fits, ${direction}`, async ({ page, open, folder }) => {
    await open("languages");
    const { words, say, field, button, choose } = await speakMadeUp(page, code, folder);
    await expect(page.locator("html")).toHaveAttribute("dir", direction);
    await expectTranslated(page, "languages");
    await page.reload();
    for (const path of ["", "about", "templates"]) {
      await open(path);
      await expect(area(page).getByRole("heading", { level: 1 })).toContainText("«");
      await expectTranslated(page, path || "home");
    }

    await open("make");
    await choose("A book");
    await expect(page.locator(".make-preview")).toHaveAttribute("data-final");
    await expectTranslated(page, "book");
    await choose("My own list");
    await page.locator(".make-chapters summary").first().click();
    await field("Size").first().selectOption("4");
    await field("Level").first().selectOption("expert");
    await expect(page.locator(".make-chapters .field-error")).toBeVisible();
    await expectTranslated(page, "chapters");

    await open("classroom/lessons");
    await expect(page.locator(".class-preview img")).toBeVisible();
    await expectTranslated(page, "lessons");

    await open("classroom");
    await field("Paste or type the names").fill("Ζωή Νικολάου\nИван Петров");
    await button("Use these names").click();
    await page.locator(".class-pupil-table [aria-expanded]").first().click();
    await field("Size").last().selectOption("4");
    await button("Make the puzzles").click();
    const week = join(folder, "week");
    unzipInto(await downloadBy(button("Download everything")), week);
    await expectTranslated(page, "hand out");

    await open("classroom/mark");
    await addFile(page, write(join(folder, "2.xlsx"), botchedBy(week, "Иван Петров").bytes));
    await page.locator("button.class-opener").click();
    await expect(page.locator(".class-grids .mark-mistake")).toBeVisible();
    await expectTranslated(page, "marks", ["key"]);

    await open("check");
    native(["generate", "--symbols", "animals", "--size", 4, "--words", words, "-o", "3.xlsx"], { cwd: folder });
    await addFile(page, join(folder, "3.xlsx"));
    await button("Hint").first().click();
    await expect(page.locator(".check-hint")).toBeVisible();
    await expectTranslated(page, "check");

    await open(link({ puzzle: made("--kind", "futoshiki").puzzle }));
    const { square, selected, hint } = player(page);
    await square("r1c1").click();
    await page.keyboard.press("ArrowRight");
    await expect(selected).toHaveAttribute("data-square", "r1c2");
    for (const row of [page.getByRole("gridcell"), page.locator(".play-pad button")])
      expect((await row.nth(0).boundingBox()).x).toBeLessThan((await row.nth(1).boundingBox()).x);
    await button("Hint", "small button").click();
    await button("Why?", "small button").click();
    await expect(hint).toContainText("«");
    await expectTranslated(page, "play");

    await page.getByLabel(say("Language of this site")).selectOption("English");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Futoshiki 5×5");
    await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  });

test("documents follow the page or their own field, and a book keeps its language", async ({ page, open, folder }) => {
  await open("languages");
  const { say, field, button } = await speakMadeUp(page, "qps", folder);
  const printed = async () => pdfPages(await downloadBy(button("Download PDF"))).join("");
  await open("make");
  expect(await printed()).toContain(say("Easy"));
  await field("Language").selectOption("English");
  expect(await printed()).toContain("Easy");
  const book = await downloadBy(button("Download workbook"));

  await field("Language").selectOption("");
  await page.getByRole("radio", { name: say("My own puzzles") }).check();
  await addFile(page, book);
  await expect(field("Language")).toHaveValue("en");
  await expect(page.locator(".make-preview")).toHaveAttribute("data-final");
  expect(await printed()).toContain("Easy");
});

test("a downloaded file of sentences is changed, refused by its line, mended and removed", async ({
  page,
  open,
  folder,
}) => {
  await open("languages");
  await page.getByLabel("Language to start from").selectOption("A new language…");
  await page.getByLabel("The new language’s code").fill("pl");
  const blank = readFileSync(await downloadBy(page.getByRole("button", { name: "Download the sentences" })), "utf8");
  const entry = 'msgid "Remove {name}"\nmsgstr "';
  const withWords = (text: string) => write(join(folder, "pl.po"), blank.replace(entry, entry + text));
  const line = blank.slice(0, blank.indexOf(entry) + entry.length).split("\n").length;

  await addFile(page, withWords("Usuń {nazwa}"));
  await expect(page.getByText(`pl.po: line ${line}: `)).toContainText("{nazwa}");
  await expectUsable(page);
  await addFile(page, write(join(folder, "bare.po"), `${entry}Usuń {name}"\n`));
  await expect(page.getByText("bare.po does not name its language.")).toBeVisible();

  await addFile(page, withWords("Usuń {name}"));
  await expect(page.getByText("wherever the language is polski.")).toBeVisible();
  await page.reload();
  await page.getByRole("button", { name: "Usuń pl.po" }).click();
  await expect(page.getByLabel("Language of this site")).toHaveValue("en");
});
