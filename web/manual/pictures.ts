/** Follows the manual's guides through the page, and draws their pictures. Run it with `make manual-pictures`. */
import { chromium, type Locator, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { native, nativeRecords } from "../tests/support/native";
import { BUILD, CHROMIUM, PAGE_FILE, ROOT } from "../tests/support/places";

const WORK = join(BUILD, "manual-pictures");
const SCREEN = { width: 1200, height: 800 };
const PUPILS = ["Ada Sample", "Ben Tester", "Cy Muster", "Dina Probe", "Eli Example", "Fay Model"];

/** Sets pictures of one height in rows, as a small PNG: the name to write, how many to a row, and the pictures. */
const JOIN = `
import sys
from PIL import Image
pictures, across = [Image.open(name).convert("RGB") for name in sys.argv[3:]], int(sys.argv[2])
gap = 6 if len(pictures) > 1 else 1
rows, height = [pictures[at:at + across] for at in range(0, len(pictures), across)], pictures[0].height + gap
whole = Image.new("RGB", (sum(each.width + gap for each in rows[0]) + gap, height * len(rows) + gap), "silver")
for down, row in enumerate(rows):
    for at, picture in enumerate(row):
        whole.paste(picture, (sum(each.width + gap for each in row[:at]) + gap, down * height + gap))
whole.quantize(256, Image.Quantize.MAXCOVERAGE).save(sys.argv[1], optimize=True)`;

/** Types into a pupil's workbook: the file, the copy to write, and then each cell with its digit, as B2=5. */
const TYPE = `
import openpyxl, sys
book = openpyxl.load_workbook(sys.argv[1])
for cell, digit in (entry.split("=") for entry in sys.argv[3:]):
    book.worksheets[0][cell] = int(digit)
book.save(sys.argv[2])`;

function python(script: string, ...words: string[]): void {
  execFileSync(process.env.PYTHON ?? "/usr/bin/python3", ["-c", script, ...words], { cwd: WORK });
}

/** The words are split at spaces, and `more` are taken whole. */
function sheetdoku(words: string, ...more: string[]): void {
  const { status, stderr } = native([...words.split(" "), ...more], { cwd: WORK });
  if (status !== 0) throw new Error(stderr);
}

function save(name: string, across: number, pictures: string[]): void {
  python(JOIN, join(ROOT, "docs/images", `${name}.png`), String(across), ...pictures);
  console.log(`Drew docs/images/${name}.png`);
}

function pagesOf(pdf: string, pages: number[], height = 420): string[] {
  return pages.map(String).map((page) => {
    const scale = ["-scale-to-x", "-1", "-scale-to-y", String(height)];
    execFileSync("pdftoppm", ["-png", "-singlefile", "-f", page, ...scale, pdf, `${pdf}-${page}`], { cwd: WORK });
    return `${pdf}-${page}.png`;
  });
}

/** The top of the page down to `height`, or else one part of it. */
async function shoot(page: Page, name: string, part: number | Locator): Promise<void> {
  const options = { path: join(WORK, `${name}.png`), animations: "disabled" } as const;
  await page.evaluate(() => {
    (document.activeElement as HTMLElement).blur();
    scrollTo(0, 0);
  });
  await page.mouse.move(0, 0);
  if (typeof part !== "number") await part.screenshot(options);
  else await page.screenshot({ ...options, fullPage: true, clip: { x: 0, y: 0, width: SCREEN.width, height: part } });
  save(name, 1, [options.path]);
}

const button = (page: Page, name: string) => page.getByRole("button", { name }).first();
const link = (page: Page, name: string) => page.getByRole("link", { name }).filter({ visible: true }).first();
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true }).filter({ visible: true }).last();
const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const toggle = (page: Page, group: string) => page.locator("summary:visible", { hasText: group }).last().click();
const preview = (page: Page) => page.locator(".make-preview[data-ready]").waitFor();

async function download(page: Page, name: string, file: string): Promise<string> {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await saved.saveAs(join(WORK, file));
  return file;
}

async function drop(page: Page, files: string[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose files").click()]);
  await chooser.setFiles(files.map((file) => join(WORK, file)));
}

async function setSeed(page: Page, group: string, seed: number): Promise<void> {
  await toggle(page, group);
  await field(page, "Puzzle set number").fill(String(seed));
  await toggle(page, group);
}

async function worksheet(page: Page): Promise<void> {
  const sheet = (file: string) => preview(page).then(() => download(page, "Download PDF", file));
  await link(page, "Make puzzles").waitFor();
  await shoot(page, "home", 620);
  await link(page, "Make puzzles").click();
  await setSeed(page, "The same again, or no repeats", 1);
  await field(page, "Size").selectOption("6");
  const first = await sheet("first.pdf");
  await shoot(page, "worksheet", SCREEN.height);

  await field(page, "Kind of puzzle").selectOption("Calcudoku");
  await field(page, "Size").selectOption("4");
  await field(page, "Level").selectOption("Beginner");
  const sums = await sheet("sums.pdf");
  await field(page, "Kind of puzzle").selectOption("Sudoku");
  await field(page, "Size").selectOption("4");
  await choose(page, "1");
  await toggle(page, "Answers, large print and symbols");
  await field(page, "Symbols").selectOption("Animals");
  const animals = await sheet("animals.pdf");
  save("worksheets", 4, [...pagesOf(first, [1, 2]), ...[animals, sums].flatMap((pdf) => pagesOf(pdf, [1]))]);
}

async function book(page: Page): Promise<void> {
  await link(page, "Make puzzles").click();
  await choose(page, "A book");
  await setSeed(page, "The same again, or no repeats", 1);
  for (const [level, count] of Object.entries({ Easy: "80", Medium: "80", Hard: "40" }))
    await field(page, level).fill(count);
  await field(page, "Paper").selectOption("6x9in");
  await field(page, "Title").fill("Sudoku for Rainy Days");
  await field(page, "Author").fill("Sample Press");
  await preview(page);
  await shoot(page, "page", SCREEN.height);

  await toggle(page, "Printer and cover");
  await field(page, "Printer").selectOption("Amazon KDP");
  await field(page, "Text on the back").fill("A puzzle for every wet afternoon.\n- Three levels\n- No guessing");
  await field(page, "Cover’s colour").selectOption("Teal");
  await preview(page);
  await download(page, "Download cover", "cover.pdf");
  await shoot(page, "cover", page.locator(".make-result"));
}

interface Verdict {
  drawing: { size: number; squares: { name: string; value: number }[] };
}

/** What the class sends back. The further down the list and the earlier the week, the less is done, or right. */
function returnedWork(week: number): string[] {
  return PUPILS.slice(0, week === 1 ? -1 : undefined).map((pupil, place) => {
    const blank = `week${week}/pupils/${pupil}.xlsx`;
    const [{ drawing }] = nativeRecords(["check", blank, "--drawing"], { cwd: WORK }) as [Verdict];
    const [{ solution }] = nativeRecords(["solve", blank], { cwd: WORK }) as [{ solution: string }];
    const blanks = drawing.squares.flatMap(({ name, value }, at) => (value ? [] : [{ name, digit: solution[at] }]));
    const undone = Math.max(0, 3 * (place - week + 1));
    const entries = blanks.slice(0, blanks.length - undone).map(({ name, digit }, at) => {
      const isWrong = undone > 0 && place % 2 === 1 && at % 9 === 2;
      return `${name}=${isWrong ? (Number(digit) % drawing.size) + 1 : digit}`;
    });
    const returned = `${pupil} ${week}.xlsx`;
    python(TYPE, blank, returned, ...entries);
    return returned;
  });
}

async function handOut(page: Page, week: number): Promise<string> {
  await link(page, "Hand out").click();
  await toggle(page, "Title, instructions, pictures and font");
  await field(page, "Title").fill(`Week ${week}`);
  await toggle(page, "Title, instructions, pictures and font");
  await setSeed(page, "More options", week);
  await button(page, "Make the puzzles").click();
  await page.getByText(`The puzzle set number is ${week},`).waitFor();
  const zip = await download(page, "Download everything", `week${week}.zip`);
  execFileSync("unzip", ["-q", zip, "-d", `week${week}`], { cwd: WORK });
  return zip;
}

async function term(page: Page): Promise<void> {
  await link(page, "Classroom").click();
  await field(page, "Paste or type the names").fill(PUPILS.join("\n"));
  await button(page, "Use these names").click();
  await field(page, "Size").selectOption("6×6");
  await field(page, "Level of Ada Sample").selectOption("Medium");
  await page.getByRole("button", { name: /for Cy Muster$/ }).click();
  await page.getByRole("group", { name: "Just for Cy Muster" }).getByLabel("Large print").selectOption("Yes");
  await page.getByRole("button", { name: /for Cy Muster$/ }).click();
  const zips = [await handOut(page, 1)];
  await shoot(page, "hand-out", page.locator(".class-hand-out"));
  save("classroom", 4, [...pagesOf("week1/sheets.pdf", [1, 2, 3]), ...pagesOf("week1/key.pdf", [1])]);

  await link(page, "Mark").click();
  await drop(page, returnedWork(1));
  await download(page, "Download the gradebook", "marks.xlsx");
  await shoot(page, "marks", SCREEN.height);
  save("feedback", 3, pagesOf(await download(page, "Feedback to print", "feedback.pdf"), [1, 2, 3], 560));

  zips.push(await handOut(page, 2), await handOut(page, 3));
  await link(page, "Mark").click();
  await drop(page, [...zips, ...returnedWork(2), ...returnedWork(3)]);
  await page.getByRole("table", { name: "The term" }).getByText("Week 3").waitFor();
  await shoot(page, "term", 890);
}

async function checking(page: Page): Promise<void> {
  await link(page, "Check a workbook").click();
  await button(page, "Try an example").click();
  await page.getByText(/^Level: |· Level: /).waitFor();
  await shoot(page, "check", 750);

  sheetdoku("generate --level easy --count 20 --seed 1 -o volume1.xlsx");
  sheetdoku("generate --level easy --count 5 --seed 1 --start-number 22 -o volume2.xlsx");
  await choose(page, "Books");
  await drop(page, ["volume1.xlsx", "volume2.xlsx"]);
  await button(page, "List (CSV)").waitFor();
  await shoot(page, "audit", 570);
}

async function hint(page: Page): Promise<void> {
  const [{ puzzle }] = nativeRecords(["generate", "--level", "easy", "--seed", 1]) as [{ puzzle: string }];
  await link(page, "Play").click();
  await page.locator(".play-board[data-settled=true]").waitFor();
  await toggle(page, "Your own puzzle, or a saved game");
  await field(page, "Paste a puzzle").fill(puzzle.replace(/.{9}/g, "$&\n"));
  await button(page, "Play this puzzle").click();
  await page.getByText("Now playing").waitFor();
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  await button(page, "Do it").waitFor();
  await shoot(page, "hint", SCREEN.height);
}

async function languages(page: Page): Promise<void> {
  await link(page, "Languages and my own words").click();
  await field(page, "Language to start from").selectOption("de");
  await download(page, "Download the sentences", "de.po");
  await shoot(page, "own-words", SCREEN.height);
}

/** The pictures that need no page. */
function printed(): void {
  const books = [
    ["classic", "large-print", [1, 3, 4, 5, 7, 8, 71, 72]],
    ["modern", "variety", [1, 3, 5, 6, 37, 38, 68, 76]],
    ["children", "children", [1, 3, 4, 5, 7, 8, 22, 40]],
  ] as const;
  const covers = books.flatMap(([style, plan, pages]) => {
    sheetdoku(`book -o ${style}.pdf --cover ${style}-cover.pdf`, join(ROOT, "samples", `${plan}.csv`));
    save(`book-${style}`, 4, pagesOf(`${style}.pdf`, [...pages]));
    return pagesOf(`${style}-cover.pdf`, [1], 340);
  });
  save("covers", 3, covers);

  sheetdoku("lesson rules --size 4 --symbols animals --seed 1 -o rules.pdf");
  sheetdoku("lesson naked-pair --seed 1 -o pairs.pdf");
  save("lessons", 3, [...pagesOf("rules.pdf", [1], 680), ...pagesOf("pairs.pdf", [1, 2], 680)]);

  const grids = ["animals", "fruit", "vehicles", "shapes"].map((set) => {
    sheetdoku(`generate --size 4 --level beginner --seed 1 --symbols ${set} --style children --dpi 80 -o ${set}.png`);
    return `${set}.png`;
  });
  save("symbols", 4, grids);
}

rmSync(WORK, { recursive: true, force: true });
mkdirSync(WORK, { recursive: true });
const wanted = process.argv.slice(2);
const browser = await chromium.launch(CHROMIUM);
try {
  for (const [name, draw] of Object.entries({ worksheet, book, term, checking, hint, languages, printed })) {
    if (wanted.length && !wanted.includes(name)) continue;
    const page = await browser.newPage({ viewport: SCREEN, locale: "en-GB", reducedMotion: "reduce" });
    await page.goto(PAGE_FILE);
    await draw(page);
    await page.close();
  }
} finally {
  await browser.close();
}
