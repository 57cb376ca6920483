import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Code } from "../src/engine/job";
import { optionLabels } from "../src/engine/labels";
import { levelChoices } from "../src/lib/choices";
import { kinds } from "../src/lib/kinds";
import { SHIPPED_LANGUAGES } from "../src/lib/languages";
import { downloadBy, expect, expectUsable, test } from "./support/fixtures";
import { startHost } from "./support/host";
import { native, nativeRecords } from "./support/native";
import { ROOT, SITE } from "./support/places";

const partsOf = (workbook) => execFileSync("unzip", ["-p", workbook, "xl/*"], { maxBuffer: 2 ** 28 }).toString();

test("the first page leads to each area by keyboard, and Back returns", async ({ page, open }) => {
  await open();
  await expectUsable(page);
  for (const name of ["Make puzzles", "Classroom", "Check a workbook", "Play", "Templates"]) {
    await page
      .getByRole("main")
      .getByRole("link", { name: new RegExp(`^${name}`) })
      .press("Enter");
    await expect(page).toHaveTitle(`${name} – sheetdoku`);
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    await page.goBack();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("What would you like to do?");
  }
  await open("no/such/place");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("What would you like to do?");
});

test("each template has a picture, and is the one that the program writes", async ({ page, open, folder }) => {
  await open("templates");
  await expectUsable(page);
  const cards = page.getByRole("main").getByRole("region");
  await expect(cards).toHaveCount(6);
  for (const card of await cards.all()) {
    expect(await card.getByRole("img").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(500);
    const workbook = await downloadBy(card.getByRole("button", { name: "Download" }));
    expect(partsOf(workbook) === partsOf(join(ROOT, "templates", basename(workbook)))).toBe(true);
  }

  const mini = page.getByRole("region", { name: "Mini Sudoku" });
  await mini.getByLabel("Size").selectOption("4");
  await page.reload();
  const usual = await downloadBy(mini.getByRole("button", { name: "Download" }));
  expect(nativeRecords(["check", usual])[0]).toMatchObject({ size: 4, solutions: "unique" });
  native(["template", "mini", "--size", 4, "-o", "mini.xlsx"], { cwd: folder });
  expect(partsOf(usual) === partsOf(join(folder, "mini.xlsx"))).toBe(true);

  const killer = page.getByRole("region", { name: "Killer Sudoku" });
  await killer.getByLabel("Size").selectOption("4");
  const small = await downloadBy(killer.getByRole("button", { name: "Download" }));
  expect(basename(small)).toBe("killer-4x4.xlsx");
  expect(nativeRecords(["check", small])[0]).toMatchObject({ kind: "killer", size: 4, solutions: "unique" });

  await page.getByText("More options", { exact: true }).click();
  await page.getByLabel("Put other puzzles in each download").check();
  expect(partsOf(await downloadBy(mini.getByRole("button", { name: "Download" }))) === partsOf(usual)).toBe(false);
});

test("the self-test is the one that the program writes", async ({ page, open }) => {
  await open("templates");
  const workbook = await downloadBy(page.getByRole("button", { name: "Download the self-test" }));
  expect(partsOf(workbook) === partsOf(join(ROOT, "samples", basename(workbook)))).toBe(true);
});

test("the licences are inside the page, and everything can be forgotten", async ({ page, open }) => {
  await open("templates");
  await page.getByRole("region", { name: "Mini Sudoku" }).getByLabel("Size").selectOption("4");
  await page.getByRole("link", { name: "About and licences" }).click();
  await expectUsable(page);
  await page.getByText("Their licences").click();
  for (const name of [/pango/i, /LGPL/, /Liberation/i, /Caladea/i, /preact/])
    await expect(page.locator("pre")).toContainText(name);

  page.once("dialog", (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Forget everything" }).click()]);
  await open("templates");
  await expect(page.getByRole("region", { name: "Mini Sudoku" }).getByLabel("Size")).toHaveValue("6");
});

test("the security policy stops a request and a script that is put in", async ({ browser, pageUrl }) => {
  const host = await startHost();
  const page = await browser.newPage();
  await page.goto(pageUrl);
  const outcome = await page.evaluate(async (url) => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    return [await fetch(url, { mode: "no-cors" }).catch(() => "refused"), document.title === "ran"];
  }, host.url);
  await page.close();
  host.stop();
  expect([outcome, host.asked]).toEqual([["refused", false], []]);
});

test.describe("on a host", () => {
  test.skip(({ origin }) => origin === "file");

  test("it can be installed, takes a new release, and works offline", async ({ browser, folder }) => {
    cpSync(SITE, folder, { recursive: true, filter: (path) => basename(path) !== "fonts" });
    const host = await startHost(folder);
    const page = await browser.newPage();
    await page.goto(host.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    const script = join(folder, "offline.js");
    const [cacheName] = await page.evaluate(() => caches.keys());
    writeFileSync(script, readFileSync(script, "utf8").replace(cacheName.split(" ").at(-1), "later"));
    appendFileSync(join(folder, "index.html"), "<p>A later release</p>");
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ later$/)]);

    host.stop();
    await page.goto(`${host.url}index.html#/templates`);
    await expect(page.getByText("A later release")).toBeAttached();
    const workbook = await downloadBy(page.getByRole("button", { name: "Download Mini Sudoku" }));
    await page.close();
    expect(nativeRecords(["check", workbook])[0]).toMatchObject({ size: 6, solutions: "unique" });
  });

  test("the page is under 5 MB", () => {
    expect(statSync(join(SITE, "index.html")).size).toBeLessThan(5_000_000);
  });

  test("the page's lists are the library's", () => {
    const source = readFileSync(join(ROOT, "src/jobs/options.c"), "utf8");
    const options = [...source.matchAll(/\.name = "([\w-]+)"/g)].map((match) => match[1]);
    expect(Object.keys(optionLabels()).sort()).toEqual(options.sort());

    const [{ languages }] = nativeRecords(["words"]);
    expect(SHIPPED_LANGUAGES).toEqual(languages.map(({ language, name }) => ({ value: language, label: name })));

    const refusal = (...args) => native(["generate", ...args]).stderr;
    const listOf = (choices) => `: ${choices.map(({ value }) => value).join(", ")}.`;
    const inWords = (list) => list.join(", ").replace(/, (\d+)$/, " or $1");
    expect(refusal("--kind", "?")).toContain(listOf(kinds()));
    expect(refusal("--level", "?")).toContain(listOf(levelChoices()));
    for (const { value, sizes } of kinds()) expect(refusal("--kind", value, "--size", 99)).toContain(inWords(sizes));

    const header = readFileSync(join(ROOT, "src/sheetdoku.h"), "utf8");
    let number = 0;
    const codes = [...header.matchAll(/^ +SHEETDOKU_(?:ERROR|FAULT|NOTE)_(\w+)(?: = (\d+))?,/gm)].map(
      ([, name, set]) => [
        name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
        (number = set ? Number(set) : number + 1),
      ],
    );
    expect(Code).toEqual(Object.fromEntries(codes));
  });
});
