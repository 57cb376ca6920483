import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { solvedBy, tasksOf, unzipInto, write } from "../classroomFiles";
import { link, made } from "../playing";
import { startHost } from "../support/host";
import { nativeRecords, pdfPages } from "../support/native";
import { PAGE_FILE, ROOT } from "../support/places";
import { startFirefox, startWebKit } from "./drivers";
import { visitor } from "./visitor";

const ENTER = "\uE007";

async function makeSheet(user, page) {
  await user.go(`${page}#/make`);
  await user.until(() => document.querySelector<HTMLImageElement>(".make-preview[data-ready] img")?.naturalWidth);
  await user.screenshot("make");
  expect(pdfPages(await user.download("Download PDF"))).toHaveLength(2);
  const grades = nativeRecords(["grade", await user.download("Download workbook")]);
  expect(grades).toMatchObject(Array(4).fill({ solutions: "unique", level: "easy" }));
}

async function handOutAndMark(user, page, folder) {
  await user.go(`${page}#/classroom`);
  await user.type("Paste or type the names", `Zoë Müller${ENTER}王小明`);
  await user.click("Use these names");
  await user.click("Make the puzzles");
  const week = join(folder, "week");
  unzipInto(await user.download("Download everything"), week);
  expect(new Set(tasksOf(week).map(({ pupil }) => pupil))).toEqual(new Set(["Zoë Müller", "王小明"]));
  expect(pdfPages(join(week, "sheets.pdf")).join()).toContain("王小明");

  await user.go(`${page}#/classroom/mark`);
  await user.drop(join(week, "key.xlsx"), write(join(folder, "王.xlsx"), solvedBy(week, "王小明")));
  await user.sees("1 of 2 pupils marked.");
  await user.screenshot("mark");
  expect(readFileSync(await user.download("Marks as CSV"), "utf8")).toMatch(/^王小明,.*solved/m);
}

async function checkWorkbook(user, page) {
  const sample = join(ROOT, "samples/half-played.xlsx");
  const [{ text, mistakes }] = nativeRecords(["check", sample]);
  await user.go(`${page}#/check`);
  await user.drop(sample);
  await user.sees(text.slice(1));
  await user.screenshot("check");
  expect(nativeRecords(["check", await user.download("Coloured copy")])).toMatchObject([{ mistakes }]);
  await user.reload();
  await user.sees(text.slice(1));
}

async function play(user, page) {
  const { puzzle, blanks, answer } = made("--level", "easy");
  const [row, column] = blanks[0].match(/\d+/g);
  const shows = (name, value) => document.querySelector(`.play [data-square=${name}] .value`)?.textContent === value;
  await user.go(`${page}#/${link({ puzzle })}`);
  await user.click(`Row ${row}, column ${column}: empty`);
  await user.press(answer(blanks[0]));
  await user.until(shows, blanks[0], answer(blanks[0]));
  await user.reload();
  await user.until(shows, blanks[0], answer(blanks[0]));
  await user.click("Hint");
  await user.until(() => document.querySelector(".play .square.in-area"));
  await user.screenshot("play");
}

async function takeTemplate(user, page) {
  await user.go(`${page}#/templates`);
  const template = await user.download("Download Mini Sudoku");
  expect(nativeRecords(["check", template])[0]).toMatchObject({ size: 6, solutions: "unique" });
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  test(`the main jobs in ${name}`, async () => {
    test.slow();
    const folder = test.info().outputPath("files");
    const driver = await start(test.info().outputPath("home"));
    const user = visitor(driver, folder);
    const host = await startHost();
    try {
      for (const job of [takeTemplate, makeSheet, handOutAndMark, checkWorkbook, play])
        await test.step(job.name, () => job(user, PAGE_FILE, folder));
      await test.step("from a host", () => makeSheet(user, host.url));
    } catch (error) {
      await user.screenshot("failure");
      throw error;
    } finally {
      host.stop();
      await driver.stop();
    }
  });
}
