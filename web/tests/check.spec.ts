import type { Locator, Page } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { chooseBy, downloadBy, expect, expectUsable, test } from "./support/fixtures";
import { native, nativeRecords } from "./support/native";
import { ROOT } from "./support/places";

const EXAMPLE = join(ROOT, "samples/half-played.xlsx");
const CASES = join(ROOT, "tests/cases");
const MARKS = { conflicts: "conflict", altered: "altered", unreadable: "unreadable" };

const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
const choose = (page: Page, path: string) => chooseBy(button(page, "Choose a file"), path);
const summary = (page: Page) => page.getByRole("region", { name: "Results" }).getByRole("heading", { level: 2 });
const cell = (page: Page, name: string) => page.locator(`[data-cell="${name}"]`);
const squareNames = (squares: Locator) => squares.evaluateAll((all) => all.map((each) => each.dataset.square));
const lineOf = async (card: Locator) =>
  (await card.locator("[data-square]").allInnerTexts()).map((text) => text || ".").join("");

/** The page has the native program's verdicts, faulty ones first, with each fault on its square. */
async function expectVerdicts(page: Page, ...words: string[]) {
  const records = nativeRecords(["check", ...words]).sort((a, b) => b.faulty - a.faulty);
  const cards = page.getByRole("article");
  await expect(cards).toContainText(records.slice(0, 10).map(({ text }) => text.slice(1)));
  const [first] = records;
  await expect(cards.first().locator("[data-square]")).toHaveCount(first.size ** 2);
  for (const name of first.mistakes.filter((each) => !first.conflicts.includes(each)))
    await expect(cards.first().locator(`[data-square="${name}"]`)).toHaveAccessibleName(/wrong$/);
  for (const [list, mark] of Object.entries(MARKS)) {
    const shown = first[list].filter((name) => list === "altered" || !first.altered.includes(name));
    expect(await squareNames(cards.first().locator(`[data-square].mark-${mark}`))).toEqual(shown);
  }
}

test.use({ hasTouch: true });

test("a workbook is checked, copied, solved and played", async ({ page, open }) => {
  await open("check");
  await button(page, "Try an example").click();
  await expect(summary(page)).toHaveText("1 grid checked: something is wrong");
  await expectVerdicts(page, EXAMPLE);
  const [verdict] = nativeRecords(["check", EXAMPLE]);
  const [grade] = nativeRecords(["grade", EXAMPLE]);
  const card = page.getByRole("article", { name: "Sheet1, L2:T10" });
  await expect(card).toContainText(new RegExp(`Level: ${grade.level}.*Sheet1!B2:J10`, "i"));
  await button(card, "Hint").click();
  await expect(card.getByText("There is a mistake to mend first")).toBeInViewport({ ratio: 1 });
  await expectUsable(page);
  await button(card, "Show the solution").click();
  await expect.poll(() => lineOf(card)).toBe(grade.solution);
  const link = await card.getByRole("link", { name: "Play this here" }).getAttribute("href");
  expect(link).toBe(`#/play?${new URLSearchParams({ puzzle: verdict.puzzle, cells: verdict.cells })}`);

  const coloured = await downloadBy(button(page, "Coloured copy"));
  expect(basename(coloured)).toBe("half-played checked.xlsx");
  expect(nativeRecords(["check", coloured])).toMatchObject([{ mistakes: verdict.mistakes }]);
  expect(native(["cells", coloured]).stdout).toContain(verdict.text.slice(1));
  const solved = await downloadBy(button(page, "Solved copy"));
  expect(nativeRecords(["locate", solved]).map(({ cells }) => cells)).toContain(grade.solution);
  expect(readFileSync(await downloadBy(button(page, "List (CSV)")), "utf8")).toContain(verdict.text);

  await page.reload();
  await expectVerdicts(page, EXAMPLE);
  for (const name of ["altered-given.xlsx", "notes-and-junk.xlsx", "sizes.xlsx", "semicolons.csv"]) {
    await choose(page, join(CASES, name));
    await expectVerdicts(page, join(CASES, name));
  }
  await expect(page.getByText("A copy will be a new Excel workbook")).toBeVisible();
  expect(nativeRecords(["check", await downloadBy(button(page, "Coloured copy"))])).toMatchObject(
    nativeRecords(["check", join(CASES, "semicolons.csv")]).map(({ puzzle }) => ({ puzzle })),
  );
});

test("pasted cells get a hint that grows, and a doubt leads to its field", async ({ page, open }) => {
  const [made] = nativeRecords(["generate", "--level", "easy", "--seed", 1]);
  const cells = made.puzzle.match(/.{9}/g).map((row) => [...row].join("\t").replaceAll(".", ""));
  const input = cells.join("\n");
  const [step] = nativeRecords(["hint", "-"], { input });
  await page.setViewportSize({ width: 360, height: 740 });
  await open("check");
  await page.getByRole("radio", { name: "Pasted cells or text" }).check();
  await page.getByLabel("Paste here").fill(input);
  const card = page.getByRole("article", { name: "Cells A1:I9" });
  await button(card, "Hint").click();
  await expect(card).toContainText(step.where);
  await expect.poll(() => squareNames(card.locator("[data-square].mark-focus"))).toEqual(step.look_at);
  await button(card, "Tell me how").click();
  await expect(card.getByText(step.how)).toBeInViewport({ ratio: 1 });
  await expect(card.getByRole("table")).toBeInViewport({ ratio: 1 });
  expect(await lineOf(card)).toBe(made.puzzle);
  await button(card, "Show the answer").click();
  await expect(card).toContainText(step.text);
  await expect(card.locator(`[data-square="${step.place.square}"]`)).toHaveText(String(step.place.value));

  const [other] = nativeRecords(["generate", "--kind", "doppelblock", "--seed", 1]);
  await page.getByLabel("Paste here").fill(`${other.puzzle}\n${made.puzzle.slice(1)}`);
  await expect(summary(page)).toHaveText("1 grid checked, but see the warning below");
  await expect(page.getByText(/Pasted text: line 2/)).toBeVisible();
  await button(page.getByRole("article", { name: "Line 1" }), "Show the solution").click();
  await expect(page.getByRole("cell", { name: /block/ })).toHaveCount(2 * other.size);
  await expect(page.getByText("Pick the cells yourself")).toBeHidden();

  await page.getByLabel("Paste here").fill("A\t\t\tD\n\tD\t\t\n\t\tB\t\nB\t\t\tC");
  await expect(page.getByRole("link", { name: "Play this here, with 1 for A and so on" })).toBeVisible();

  await page.getByLabel("Paste here").fill("1\t2\t3\t4\t5\t6\n".repeat(4));
  await button(page, "Go to “Puzzle’s cells”").click();
  await expect(page.getByRole("textbox", { name: "Puzzle’s cells" })).toBeFocused();
});

test("a long book is paged, with what is wrong first", async ({ page, open, folder }) => {
  const lines = native(["generate", "--size", 6, "--level", "easy", "--count", 130, "--seed", 1]).stdout.split("\n");
  lines[124] = lines[124].replace(/[1-3]/g, ".");
  lines[129] = lines[2];
  const list = join(folder, "list.txt");
  writeFileSync(list, lines.join("\n"));
  await open("check");
  await choose(page, list);
  await expect(summary(page)).toHaveText("130 grids checked: 1 has something wrong");
  await expectVerdicts(page, list);
  await expect(page.getByRole("article").first()).toHaveAccessibleName("Line 125");
  await page.getByLabel("Page, of 13").first().fill("12");
  await page.keyboard.press("Enter");
  await expect.poll(() => lineOf(page.getByRole("article", { name: "Line 115" }))).toBe(lines[114]);
  await page.reload();
  await button(page, "Next page").last().click();
  await expect(page.getByRole("article").last()).toHaveAccessibleName("Line 130");
  await page.getByRole("radio", { name: "Repeats (1)" }).check();
  await expect(page.getByRole("article")).toHaveText([/line 3/]);
});

test("cells are picked by mouse, keyboard, touch and typing", async ({ page, open, folder }) => {
  // A puzzle of two givens, far down among other numbers, which nothing could find.
  const rows = Array.from({ length: 400 }, (_, row) => `${row + 100};é;;;;;;;;;;;x`);
  rows[1] = "101;é;1;;;;;1;2;;;;x";
  rows[4] = "104;é;;;;2;;;;;2;;x";
  rows[300] = "400;é;4;;;;;;;;;;x";
  const table = join(folder, "table.csv");
  writeFileSync(table, rows.join("\n"), "latin1");
  const read = (...words: string[]) => expectVerdicts(page, table, "--encoding", "windows-1252", ...words);
  const range = page.getByRole("textbox", { name: "Puzzle’s cells" });
  await open("check");
  await choose(page, table);
  await page.getByLabel("Text encoding").selectOption("windows-1252");
  await expect(page.getByText("no puzzle found")).toBeVisible();
  await expect(cell(page, "B1")).toHaveText("é");
  await cell(page, "C2").dragTo(cell(page, "G4"));
  await expect(range).toHaveValue("C2:G4");
  await button(page, "Check these cells").click();
  await expect(range).toHaveAccessibleDescription(/3 rows and 5 columns, which is no grid/);
  await expectUsable(page);

  await cell(page, "F5").click();
  await cell(page, "C2").click();
  await page.getByRole("radio", { name: "The player’s grid" }).check();
  await page.getByRole("grid").focus();
  const keys = [...Array(7).fill("ArrowRight"), "ArrowDown", ...Array(3).fill("Shift+ArrowRight")];
  for (const key of [...keys, ...Array(3).fill("Shift+ArrowDown")]) await page.keyboard.press(key);
  await button(page, "Check these cells").click();
  await expect(page.getByText("Only the puzzle in C2:F5, played in H2:K5, is being read.")).toBeVisible();
  await read("--range", "C2:F5", "--entry", "H2:K5");

  await page.getByText("Pick the cells yourself").click();
  await page.getByRole("textbox", { name: "Player’s cells" }).fill("");
  await range.fill("c301:f304");
  await expect(cell(page, "C301")).toHaveText("4");
  await expect(cell(page, "C301")).toHaveAttribute("aria-selected", "true");
  await range.press("Enter");
  await read("--range", "C301:F304");

  // Another file is not read with the ranges of the last.
  await choose(page, join(CASES, "entry-elsewhere.xlsx"));
  await expectVerdicts(page, join(CASES, "entry-elsewhere.xlsx"));
  const [{ sheet, range: place }] = nativeRecords(["check", join(CASES, "entry-elsewhere.xlsx")]);
  await page.getByText("Pick the cells yourself").click();
  await page.getByRole("radio", { name: sheet, exact: true }).check();
  for (const corner of place.split(":")) await cell(page, corner).tap();
  await expect(range).toHaveValue(`'${sheet.replaceAll("'", "''")}'!${place}`);
});
