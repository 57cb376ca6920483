import type { Page } from "@playwright/test";
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { botchedBy, solvedBy, tasksOf, unzipInto, write, zipWithRawNames } from "./classroomFiles";
import { chooseBy, downloadBy, expect, expectUsable, test } from "./support/fixtures";
import { native, pdfPages } from "./support/native";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const nameField = (page: Page, number: number) => page.getByLabel(`Name of pupil ${number}`, { exact: true });
const addButton = (page: Page) => button(page, "Choose files").first();
const storedOnDevice = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

async function expectPupils(page: Page, names: string[]) {
  const fields = page.getByRole("table", { name: "Pupils" }).getByRole("textbox");
  await expect
    .poll(() => fields.evaluateAll((all) => all.map((each) => (each as HTMLInputElement).value)))
    .toEqual(names);
}

async function downloadClass(page: Page, week: string) {
  return unzipInto(await downloadBy(button(page, "Download everything")), week);
}

test("a pasted list is corrected and handed out, and a late pupil changes nobody's puzzles", async ({
  page,
  open,
  folder,
}) => {
  await open("classroom");
  await expect(button(page, "Make the puzzles")).toBeDisabled();
  await page
    .getByLabel("Paste or type the names")
    .fill("Class 5b\n\nZoë Müller, hard\n王小明\nليلى حسن\nBen Testr\nCy Muster\nMrs Hill");
  await button(page, "Use these names").click();
  await expectPupils(page, ["Zoë Müller", "王小明", "ليلى حسن", "Ben Testr", "Cy Muster"]);
  await expect(page.getByText("it has no header")).toBeHidden();
  await expect(page.getByRole("listitem").filter({ hasText: "Mrs Hill" })).toContainText("staff or a parent");

  const odd = '1. <b>"Total"; =A1';
  await nameField(page, 4).fill("Ben Tester");
  await page.getByLabel("Level of Ben Tester").selectOption("Beginner");
  await button(page, "Take out Cy Muster").click();
  await button(page, "Put back Mrs Hill").click();
  await expect(nameField(page, 5)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(nameField(page, 6)).toBeFocused();
  await page.keyboard.insertText(odd);
  const names = ["Zoë Müller", "王小明", "ليلى حسن", "Ben Tester", "Mrs Hill", odd];

  await page.getByLabel("Size", { exact: true }).selectOption("6×6");
  for (const [count, error] of [
    ["51", "up to 50"],
    ["9000", "A browser can make"],
    ["9,000", "A browser can make"],
  ] as const) {
    await page.getByLabel("Puzzles each").fill(count);
    await button(page, "Make the puzzles").click();
    await expect(page.getByLabel("Puzzles each")).toHaveAccessibleDescription(new RegExp(error));
  }
  await page.getByLabel("Puzzles each").fill("2");
  await button(page, "Make the puzzles").click();
  await expect(page.getByText("do not give it to pupils")).toBeVisible();
  await expect(page.locator(".class-result > .messages")).toBeEmpty();
  await expectUsable(page);

  await page.reload();
  await expectPupils(page, names);
  expect(await storedOnDevice(page)).not.toContain("Tester");
  const week = join(folder, "week");
  const zipped = await downloadClass(page, week);
  expect(zipped.filter((name) => !name.startsWith("pupils/"))).toEqual([
    "key.pdf",
    "key.xlsx",
    "sheets.pdf",
    "sheets.xlsx",
  ]);
  const tasks = tasksOf(week);
  const levels = ["hard", "easy", "easy", "beginner", "easy", "easy"];
  expect(tasks.map(({ pupil, level, size, status }) => [pupil, level, size, status])).toEqual(
    names.flatMap((name, index) => Array(2).fill([name, levels[index], 6, "unstarted"])),
  );
  const sheets = await downloadBy(page.getByRole("button", { name: "Sheets to print" }));
  expect(pdfPages(sheets).map((text) => /Zoë Müller|王小明|Ben Tester|\?/.exec(text)?.[0])).toEqual([
    "Zoë Müller",
    "王小明",
    undefined,
    "Ben Tester",
    undefined,
    undefined,
  ]);
  expect(pdfPages(sheets)[2]).toMatch(/\p{Script=Arabic}/u);
  const forPupils = await downloadBy(page.getByRole("button", { name: "Pupils’ workbooks" }));
  expect(unzipInto(forPupils, join(folder, "shared"))).toEqual(zipped.filter((name) => name.startsWith("pupils/")));

  await button(page, "Put back Cy Muster").click();
  await expect(button(page, "Download everything")).toBeHidden();
  await button(page, "Add the late pupil").click();
  const lateSheets = await downloadBy(page.getByRole("button", { name: "Sheets for late pupils" }));
  expect(pdfPages(lateSheets)).toEqual([expect.stringContaining("Cy Muster")]);
  expect(basename(await downloadBy(page.getByRole("button", { name: "Workbook for late" })))).toBe("Cy Muster.xlsx");
  await downloadClass(page, join(folder, "late"));
  const puzzlesOf = (records: typeof tasks) => records.map(({ code, puzzle }) => code + puzzle);
  expect(puzzlesOf(tasksOf(join(folder, "late")).filter(({ pupil }) => pupil !== "Cy Muster"))).toEqual(
    puzzlesOf(tasks),
  );
  await button(page, "Make different puzzles").click();
  await downloadBy(page.getByRole("button", { name: "Sheets to print" }));
  await expect(page.getByText("You have not saved the key yet.")).toBeVisible();
  await button(page, "Take out Cy Muster").click();
  await button(page, "Update the files").click();
  await expect(page.getByText("You have not saved the key yet.")).toBeVisible();
  await downloadClass(page, join(folder, "next"));
  await expect(page.getByText("You have not saved the key yet.")).toBeHidden();
  expect(puzzlesOf(tasksOf(join(folder, "next"))).filter((each) => puzzlesOf(tasks).includes(each))).toEqual([]);
});

const TWO_SHEETS = `
import openpyxl, sys
book = openpyxl.Workbook()
book.active.title = "Owls"
for row in ["Student", "Name"], ["Ada Sample", "Cy Muster"], ["Ben Tester", "Di Probe"]:
    book.active.append(row)
for row in ["Name"], ["Ed Beispiel"]:
    (book["Foxes"] if "Foxes" in book else book.create_sheet("Foxes")).append(row)
book.save(sys.argv[1])`;

test("a roster's encoding, columns and sheet are asked for, and names are kept only on request", async ({
  page,
  open,
  folder,
  pageUrl,
}) => {
  await open("classroom");
  const dropZone = page.getByRole("group", { name: "Or drop a class list here" }).getByRole("button");
  const roster = "First name;Last name;Level;Student ID\nZoë;Müller;esy;0071\nBen;Tester;hard;0072\n";
  await page.getByLabel("Paste or type the names").fill("Ada, hard\nBen, easy\nSam Lee\nSam Lee\nO'Brien, Pat");
  await button(page, "Use these names").click();
  await expect(nameField(page, 4)).toHaveAccessibleDescription(/has the same name/);
  await expect(nameField(page, 5)).toHaveValue("O'Brien, Pat");
  await nameField(page, 3).fill("Sam A. Lee");
  await expect(page.locator(".class-doubt")).toHaveCount(0);

  const exported = write(join(folder, "export.csv"), Buffer.from(roster, "latin1"));
  await button(page, "Use another list").click();
  await chooseBy(dropZone, exported);
  await expect(page.getByText("was not saved in this encoding")).toBeInViewport();
  await button(page, "Keep my 5 pupils").click();
  await expect(page.getByText("Choose where the names are")).toBeHidden();
  await button(page, "Use another list").click();
  await chooseBy(dropZone, exported);
  await page.getByLabel("Text encoding").selectOption("Western European (Windows)");
  await expectPupils(page, ["Zoë Müller", "Ben Tester"]);
  await expect(nameField(page, 1)).toHaveAccessibleDescription(/0071.*“esy”, which is no level/);

  await button(page, "Use another list").click();
  await expect(page.getByLabel("Text encoding")).toBeHidden();
  execFileSync(process.env.PYTHON ?? "/usr/bin/python3", ["-c", TWO_SHEETS, join(folder, "school.xlsx")]);
  await chooseBy(dropZone, join(folder, "school.xlsx"));
  await expect(page.getByLabel("Column of names")).toHaveAccessibleDescription(/hold different names/);
  await expect(button(page, "Keep my 2 pupils")).toBeVisible();
  await expectUsable(page);
  await page.getByLabel("Column of names").selectOption("B: Name, Cy Muster, Di Probe…");
  await expectPupils(page, ["Cy Muster", "Di Probe"]);
  await page.getByLabel("Sheet", { exact: true }).selectOption("Foxes");
  await expectPupils(page, ["Ed Beispiel"]);

  await page.getByLabel("Remember these pupils").check();
  await nameField(page, 1).fill("Ed Exempel");
  const nextWeek = await page.context().newPage();
  await nextWeek.goto(`${pageUrl}#/classroom`);
  await expectPupils(nextWeek, ["Ed Exempel"]);
  await nextWeek.close();
  page.once("dialog", (dialog) => void dialog.accept());
  await button(page, "Forget the names").click();
  await expect(page.getByLabel("Paste or type the names")).toBeEmpty();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/Exempel|Muster/);
});

async function expectMarks(page: Page, rows: RegExp[]) {
  const pupilRows = page
    .getByRole("table", { name: "Marks" })
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader") });
  await expect(pupilRows).toHaveText(rows);
}

test("returned work is marked from zips, a folder and late files, beside the teacher's own zip", async ({
  page,
  open,
  folder,
}) => {
  const week = join(folder, "week");
  const names = ["Zoë Müller", "王小明", "Ben Tester", "Cy Muster", "Di Probe", "Ed Beispiel"];
  const roster = write(join(folder, "names.txt"), names.join("\n"));
  native(["class", roster, "--size", 6, "--count", 2, "--seed", 1, "--title", "Week 1", "-o", week]);
  const made = ["key.xlsx", "key.pdf", "sheets.pdf", "sheets.xlsx", ...names.map((name) => `pupils/${name}.xlsx`)];
  const ownZip = write(
    join(folder, "week.zip"),
    zipSync(Object.fromEntries(made.map((name) => [name, readFileSync(join(week, name))]))),
  );
  const botched = botchedBy(week, "Ben Tester");
  const handedIn = zipWithRawNames(join(folder, "handed in.zip"), [
    [Buffer.from("Zo\x89 M\x81ller_17\\Sudoku.xlsx", "latin1"), solvedBy(week, "Zoë Müller")],
    [Buffer.from("class/王小明/Sudoku.xlsx"), solvedBy(week, "王小明")],
    [Buffer.from("__MACOSX/class/._Sudoku.xlsx"), Buffer.from("resource fork")],
    [Buffer.from("class/Ben's own.zip"), zipSync({ "work.xlsx": botched.bytes })],
    [Buffer.from("class/Cy Muster/photo.jpg"), Buffer.from([0xff, 0xd8, 0xff, 0xe0])],
  ]);

  await open("classroom/mark");
  await chooseBy(addButton(page), handedIn);
  await expect(page.getByText("The key is missing.")).toBeVisible();
  await chooseBy(addButton(page), ownZip);
  const first = [/Zoë Müller.*Solved.*100%/, /王小明.*Solved/, /Ben Tester.*Has mistakes.*0%/, /Cy Muster.*Not marked/];
  await expectMarks(page, [...first, /Di Probe.*Missing$/, /Ed Beispiel.*Missing$/]);
  await expect(page.getByText("3 of 6 pupils marked.")).toBeVisible();
  const unmarked = page.getByRole("list", { name: "Files that were not marked" }).getByRole("listitem");
  await expect(unmarked).toHaveText([/Cy Muster\/photo.jpg.*it is a picture/]);
  await button(page, "Ben Tester").click();
  const wrongSquares = page.getByRole("table", { name: "Puzzle 1 of Ben Tester" }).getByRole("cell", { name: /wrong/ });
  await expect(wrongSquares).toHaveAttribute("data-square", botched.cell);
  await expectUsable(page);

  await chooseBy(addButton(page), write(join(folder, "a", "Sudoku.xlsx"), solvedBy(week, "Di Probe")));
  await expect(page.getByText("4 of 6 pupils marked.")).toBeVisible();
  await chooseBy(addButton(page), write(join(folder, "b", "Sudoku.xlsx"), solvedBy(week, "Ed Beispiel")));
  await expect(page.getByText("5 of 6 pupils marked.")).toBeVisible();
  write(join(folder, "late", "Cy Muster", "work.xlsx"), readFileSync(join(week, "pupils", "Cy Muster.xlsx")));
  write(join(folder, "late", "~$work.xlsx"), "lock");
  await chooseBy(button(page, "Choose a folder"), join(folder, "late"));
  const all = [...first.slice(0, 3), /Cy Muster.*Not started/, /Di Probe.*Solved/, /Ed Beispiel.*Solved/];
  await expectMarks(page, all);
  await expect(unmarked).toHaveCount(1);

  const disk = join(folder, "disk");
  const onDisk = {
    "handed in.zip/Zoë Müller_17/Sudoku.xlsx": solvedBy(week, "Zoë Müller"),
    "handed in.zip/class/王小明/Sudoku.xlsx": solvedBy(week, "王小明"),
    "handed in.zip/class/Ben's own.zip/work.xlsx": botched.bytes,
    "handed in.zip/class/Cy Muster/photo.jpg": Buffer.from([0xff, 0xd8, 0xff, 0xe0]),
    "Sudoku.xlsx": solvedBy(week, "Di Probe"),
    "Sudoku (2).xlsx": solvedBy(week, "Ed Beispiel"),
    "late/Cy Muster/work.xlsx": readFileSync(join(week, "pupils", "Cy Muster.xlsx")),
  };
  for (const [name, bytes] of Object.entries(onDisk)) write(join(disk, name), bytes);
  native(
    ["mark", ...Object.keys(onDisk), "--key", join(week, "key.xlsx"), "--bom", "-o", "marks.csv", "-o", "marks.xlsx"],
    { cwd: disk },
  );
  const csv = readFileSync(await downloadBy(button(page, "Marks as CSV")), "utf8");
  expect(csv).toMatch(/^\ufeffpupil,/);
  expect(csv).toEqual(readFileSync(join(disk, "marks.csv"), "utf8"));
  const workbook = await downloadBy(button(page, "Download the gradebook"));
  expect(native(["cells", workbook]).stdout).toContain("Zoë Müller");
  expect(native(["cells", workbook]).stdout).toEqual(native(["cells", join(disk, "marks.xlsx")]).stdout);

  await page.reload();
  await expectMarks(page, all);
});

test("the key is found by what it holds or is asked for, and zips that cannot be taken are refused", async ({
  page,
  open,
  folder,
}) => {
  const roster = write(join(folder, "names.txt"), "Ada Sample\nBen Tester");
  for (const seed of [1, 2]) native(["class", roster, "--size", 6, "--seed", seed, "-o", join(folder, `week${seed}`)]);
  const work = write(join(folder, "work.xlsx"), solvedBy(join(folder, "week1"), "Ada Sample"));
  const renamedKey = write(join(folder, "Answers.xlsx"), readFileSync(join(folder, "week1", "key.xlsx")));
  const marked = [/Ada Sample.*Solved/, /Ben Tester.*Missing/];
  await page.setViewportSize({ width: 360, height: 740 });
  await open("classroom/mark");
  await chooseBy(addButton(page), [work, renamedKey]);
  await expectMarks(page, marked);
  await expect(page.getByText("1 of 2 pupils marked.")).toBeInViewport();

  const huge = Buffer.from(zipSync({ "video.mp4": new Uint8Array(2 ** 20) }, { level: 0 }));
  const STATED_SIZE_OFFSET = 24;
  huge.writeUInt32LE(2 ** 30, huge.lastIndexOf("PK\x01\x02") + STATED_SIZE_OFFSET);
  for (const [bytes, refusal] of [
    [huge, /too much for a browser/],
    [huge.subarray(0, 999), /could not be opened/],
  ] as const) {
    await chooseBy(addButton(page), write(join(folder, "more.zip"), bytes));
    await expect(addButton(page)).toHaveAccessibleDescription(refusal);
    await expectMarks(page, marked);
  }

  const keyButton = page.getByRole("group", { name: "The class’s key" }).getByRole("button");
  await chooseBy(keyButton, work);
  await expect(keyButton).toHaveAccessibleDescription(/work.xlsx: it is no class key/);
  await chooseBy(keyButton, [renamedKey, join(folder, "week2", "key.xlsx")]);
  await expect(keyButton).toHaveAccessibleDescription(/Each key is a week of the term/);
  await page.getByRole("checkbox", { name: "Answers.xlsx" }).uncheck();
  await expect(page.getByRole("list", { name: "Files that were not marked" })).toContainText("from another week?");

  await button(page, "Clear, and mark another class").click();
  await expect(page.getByRole("heading", { name: "Returned work" })).toBeFocused();
  write(join(folder, "week1", "pupils", "Ada Sample.xlsx"), readFileSync(work));
  await chooseBy(button(page, "Choose a folder"), join(folder, "week2"));
  await expect(page.getByText("Now add the files that your pupils sent back.")).toBeVisible();
  await chooseBy(button(page, "Choose a folder"), join(folder, "week1"));
  await expect(page.getByRole("table", { name: "The term" })).toBeVisible();
  await page.getByRole("checkbox", { name: "week2/key.xlsx" }).press("Space");
  await expect(page.getByRole("table", { name: "The term" })).toBeHidden();
  await expectMarks(page, marked);
  await expect(page.getByRole("checkbox", { name: "week2/key.xlsx" })).toBeFocused();
  await expect(page.getByText("Files that were not marked")).toBeHidden();

  await page.getByText("files added").click();
  await button(page, "Take out week1/key.xlsx").click();
  await expect(page.getByText("Tick the key to mark with.")).toBeVisible();
  const firstKey = readFileSync(join(folder, "week1", "key.xlsx"));
  await chooseBy(keyButton, write(join(folder, "week1.zip"), zipSync({ "key.xlsx": firstKey })));
  await expect(keyButton).toHaveAccessibleDescription(/Marking with week1.zip.key.xlsx/);
});
