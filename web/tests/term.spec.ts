/** A term in the classroom: lessons, each pupil's needs, changes to a class, feedback and progress. */
import type { Page } from "@playwright/test";
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { botchedBy, solvedBy, tasksOf, unzipInto, write } from "./classroomFiles";
import { chooseBy, downloadBy, expect, expectUsable, test } from "./support/fixtures";
import { native, nativeRecords, pdfPages } from "./support/native";

const button = (page: Page, name: string) => page.getByRole("button", { name }).first();
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true }).filter({ visible: true });
const unfold = (page: Page, name: string) => page.locator("summary:visible", { hasText: name }).click();
const chooser = (page: Page, name: string) => page.getByRole("group", { name }).getByRole("button").first();
const fontsOf = (pdf: string) => execFileSync("pdffonts", [pdf], { encoding: "utf8" });

test.beforeEach(({ origin }) => test.skip(origin === "host", "Nothing here depends on where the page is."));

test("a lesson is chosen from the library's list, seen and downloaded", async ({ page, open, folder }) => {
  await open("classroom/lessons");
  const listed = nativeRecords(["lesson"]);
  await expect(field(page, "Lesson").locator("option")).toContainText(listed.map(({ title }) => title));
  await field(page, "Lesson").selectOption("naked-pair");
  await unfold(page, "Title, paper and answers");
  await field(page, "Puzzle set number").fill("5");
  const handout = await downloadBy(button(page, "Download the handout"));
  native(["lesson", "naked-pair", "--seed", 5, "-o", join(folder, "native.pdf")]);
  const pages = pdfPages(join(folder, "native.pdf"));
  expect(pdfPages(handout)).toEqual(pages);
  await button(page, "Next page").click();
  await expect(page.getByRole("img", { name: `Page 2 of ${pages.length}` })).toBeVisible();
  await expectUsable(page);

  await field(page, "Size").selectOption("4×4");
  await field(page, "Lesson").selectOption("rules");
  await unfold(page, "Pictures and font");
  await field(page, "Symbols").selectOption("Animals");
  await field(page, "A font made for dyslexia").check();
  expect(fontsOf(await downloadBy(button(page, "Download the handout")))).toMatch(/OpenDyslexic/);
});

test("pupils get what each needs, a sheet is printed again, and Mark has the key", async ({ page, open, folder }) => {
  await open("classroom");
  const roster = "Name,Size,Kind,Count,Large print\nAda Sample,4,,1,yes\nBen Tester,huge,,,\nCy Muster,,,,\n";
  await chooseBy(chooser(page, "Or drop a class list here"), write(join(folder, "list.csv"), roster));
  const needs = (pupil: string, label: string) =>
    page.getByRole("group", { name: `Just for ${pupil}` }).getByLabel(label);
  await expect(needs("Ada Sample", "Large print")).toHaveValue("yes");
  await expect(field(page, "Name of pupil 2")).toHaveAccessibleDescription(/“huge”, which is no size/);
  await needs("Ben Tester", "Size").selectOption("9×9");
  await expect(page.locator(".class-doubt")).toHaveCount(0);
  await button(page, "Kind, size, number and print for Cy Muster").click();
  await needs("Cy Muster", "Kind").selectOption("jigsaw");
  await field(page, "Size").last().selectOption("6×6");
  await field(page, "Level of the class").selectOption("Several levels…");
  await unfold(page, "Title, instructions");
  await field(page, "Title").fill("Week 3");
  await field(page, "My own instructions").fill("Use a pencil.");
  await field(page, "Symbols").selectOption("Fruit");
  await field(page, "A font made for dyslexia").check();
  await button(page, "Make the puzzles").click();
  const week = join(folder, "week");
  unzipInto(await downloadBy(button(page, "Download everything")), week);
  expect(tasksOf(week).map(({ pupil, kind, size, level }) => [pupil, kind, size, level].join())).toEqual([
    "Ada Sample,sudoku,4,easy",
    "Ben Tester,sudoku,9,easy",
    "Ben Tester,sudoku,9,medium",
    "Cy Muster,jigsaw,6,easy",
    "Cy Muster,jigsaw,6,medium",
  ]);
  expect(pdfPages(join(week, "sheets.pdf"))[0]).toMatch(/Week 3[^]*Use a pencil/);
  expect(fontsOf(join(week, "sheets.pdf"))).toMatch(/OpenDyslexic/);

  await page.reload();
  await unfold(page, "A late pupil, or a lost sheet");
  await field(page, "One pupil’s sheet again").selectOption("Ada Sample");
  const again = await downloadBy(button(page, "Sheets for Ada Sample"));
  expect(pdfPages(again)).toEqual(pdfPages(join(week, "sheets.pdf")).slice(0, 1));
  await expectUsable(page);

  await page.getByRole("link", { name: "Mark", exact: true }).click();
  await page.reload();
  await chooseBy(button(page, "Choose files"), write(join(folder, "work.xlsx"), solvedBy(week, "Ada Sample")));
  await expect(page.getByText("1 of 3 pupils marked.")).toBeVisible();
  const feedback = await downloadBy(button(page, "Feedback to print"));
  expect(pdfPages(feedback)).toEqual([expect.stringContaining("Ada Sample")]);
  expect(fontsOf(feedback)).toMatch(/OpenDyslexic/);
});

test("one file holds the teacher's own puzzles, and a late pupil joins by the key", async ({ page, open, folder }) => {
  const own = join(folder, "own.txt");
  native(["generate", "--size", 6, "--count", 2, "--seed", 3, "-o", own]);
  await open("classroom");
  await field(page, "Paste or type the names").fill("Ada Sample\nBen Tester");
  await button(page, "Use these names").click();
  await field(page, "One file for the whole class").check();
  await unfold(page, "A technique, or my own puzzles");
  await chooseBy(chooser(page, "My own puzzles"), own);
  await expect(page.getByText("The puzzles are those of own.txt.")).toBeVisible();
  await button(page, "Make the puzzles").click();
  const oneFile = await downloadBy(button(page, "The class’s workbook"));
  expect(basename(oneFile)).toBe("class.xlsx");
  const zip = await downloadBy(button(page, "Download everything"));

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await unfold(page, "A late pupil, or a lost sheet");
  await chooseBy(chooser(page, "The class’s key"), own);
  await expect(chooser(page, "The class’s key")).toHaveAccessibleDescription(/own.txt/);
  await chooseBy(chooser(page, "The class’s key"), zip);
  await expect(field(page, "One pupil’s sheet again")).toBeVisible();
  await field(page, "Name of pupil 1").fill("王小明");
  await button(page, "Add this pupil").click();
  expect(pdfPages(await downloadBy(button(page, "Sheets for late pupils"))).join()).toContain("王小明");
  const key = await downloadBy(button(page, "The new key"));
  const puzzles = readFileSync(own, "utf8").trim().split("\n");
  expect(nativeRecords(["mark", oneFile, "--key", key]).map(({ pupil, puzzle }) => [pupil, puzzle])).toEqual(
    ["Ada Sample", "Ben Tester", "王小明"].flatMap((pupil) => puzzles.map((puzzle) => [pupil, puzzle])),
  );

  await open("classroom/mark");
  await chooseBy(button(page, "Choose files"), [zip, oneFile]);
  const unmarked = page.getByRole("list", { name: "Files that were not marked" }).getByRole("listitem");
  await expect(unmarked).toHaveText([/^class.xlsx.*name/]);
});

test("several keys make a term, in the order that is chosen, with each week's feedback", async ({
  page,
  open,
  folder,
}) => {
  const returned = {};
  const keys = [1, 2].map((number) => {
    const week = join(folder, `week${number}`);
    const roster = write(join(folder, "names.txt"), `Ada Sample\nBen Tester${number > 1 ? "\n王小明" : ""}`);
    native(["class", roster, "--size", 6, "--seed", number, "--title", `Week ${number}`, "-o", week]);
    returned[`Ada/${number}.xlsx`] = solvedBy(week, "Ada Sample");
    if (number > 1) returned["王/2.xlsx"] = botchedBy(week, "王小明").bytes;
    return join(week, "key.xlsx");
  });
  await open("classroom/mark");
  await chooseBy(button(page, "Choose files"), write(join(folder, "returned.zip"), zipSync(returned)));
  await chooseBy(chooser(page, "The class’s key"), keys[1]);
  await expect(page.getByText("2 of 3 pupils marked.")).toBeVisible();
  await chooseBy(chooser(page, "The class’s key"), keys[0]);
  await button(page, "Move up key (2).xlsx").click();
  await expect(page.getByRole("table", { name: "The term" }).getByRole("row")).toHaveText([
    /Week 1Week 2/,
    /Ada Sample.*100%.*100%.*100%Medium/,
    /Ben Tester.*MissingMissing$/,
    /王小明.*Not set0%/,
  ]);
  await expect(page.getByText(/Ready for the next level: .Ada Sample/)).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["100%", "50%"]);
  await expectUsable(page);

  const each = join(folder, "each");
  expect(unzipInto(await downloadBy(button(page, "Feedback to send")), each)).toEqual(["Ada Sample.pdf", "王小明.pdf"]);
  expect(pdfPages(join(each, "王小明.pdf")).join()).toContain("王小明");
  await field(page, "Week").selectOption("Week 1");
  expect(pdfPages(await downloadBy(button(page, "Feedback to print")))).toEqual([expect.stringContaining("Week 1")]);
});
