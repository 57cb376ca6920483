import { join } from "node:path";
import { changed, link, made, player } from "./playing";
import { chooseBy, downloadBy, expect, expectUsable, test } from "./support/fixtures";
import { native, nativeRecords } from "./support/native";

test("a game is played to its end by keyboard, and nothing on the way is lost", async ({ page, open }) => {
  const { square, button, heading, selected, shows, small } = player(page);
  await page.clock.install();
  await open("play");
  await expect(heading).toHaveText("Play Sudoku 9×9 · Easy");
  await expect(page.getByRole("gridcell", { name: /given/ })).toHaveCount(36);

  const { puzzle, solution, blanks, answer } = made("--level", "easy");
  await open(link({ puzzle }));
  await shows(puzzle);
  await expect(page).toHaveURL(/#\/play$/);
  const [first, second] = blanks;
  const clash = puzzle.match(/\d/)[0];

  await test.step("a conflict is seen and heard, and a given stays", async () => {
    await page.keyboard.press(clash);
    await expect(square(first)).toHaveAccessibleName(`Row 1, column ${first.at(-1)}: ${clash}, breaks a rule`);
    await expect(page.locator(".play-spoken")).toHaveText(/breaks a rule/);
    await expect(page.locator(".square.like")).toHaveCount(puzzle.split(clash).length);
    await expectUsable(page);
    await page
      .getByRole("gridcell", { name: /given$/ })
      .first()
      .click();
    await page.keyboard.press("Delete");
    await page.keyboard.press("Control+z");
    await shows(puzzle);
    await page.keyboard.press("Control+y");
    await shows(changed(puzzle, { [first]: clash }));
  });

  await test.step("notes, Restart and New game survive a reload and can be undone", async () => {
    await square(second).click();
    await page.keyboard.type("n127n");
    await page.keyboard.press("Shift+Digit2");
    await expect(small(second)).toHaveText(["1", "7"]);
    await page.clock.fastForward("02:00");
    await button("Restart").click();
    await shows(puzzle);
    await expect(page.getByRole("timer")).toHaveText(/^0:/);
    await page.getByLabel("Size").selectOption("4");
    await expect(page.getByText("Press “New game”")).toBeVisible();
    await button("New game").click();
    await expect(heading).toHaveText(/4×4/);
    await expect(page.getByText("Press “New game”")).toBeHidden();
    await page.reload();
    await expect(page.getByLabel("Size")).toHaveValue("4");
    await button("Undo").click();
    await button("Undo").click();
    await shows(changed(puzzle, { [first]: clash }));
    await expect(small(second)).toHaveText(["1", "7"]);
    await expect(page.getByRole("timer")).toHaveText(/^2:/);
  });

  await test.step("the clock waits while the area is left or the page is hidden", async () => {
    await open("about");
    await expect(heading).not.toHaveText(/Sudoku 9×9/);
    await page.clock.fastForward("10:00");
    await open("play");
    const hide = (value: boolean) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await page.evaluate(hide, true);
    await page.clock.fastForward("20:00");
    await page.evaluate(hide, false);
    await page.clock.fastForward("03:00");
    await page.reload();
    await expect(page.getByRole("timer")).toHaveText(/^[56]:\d\d$/);
  });

  await test.step("keys that come faster than the library answers all count", async () => {
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Control+Home");
    await expect(selected).toBeFocused();
    const rows: string[] = solution.match(/.{9}/g);
    const keys = rows.flatMap((row) => [...[...row].flatMap((digit) => [digit, "ArrowRight"]), "Home", "ArrowDown"]);
    await page.evaluate(async (keys) => {
      for (const key of keys) {
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await Promise.resolve();
      }
    }, keys);
    await shows(solution);
    await expect(page.locator(".play-finish")).toHaveText(/Solved.*You took [56]:\d\d, and needed no hints/);
    const time = await page.getByRole("timer").innerText();
    await page.clock.fastForward("05:00");
    await page.reload();
    await expect(page.locator(".play-finish")).toContainText(time);
    await expectUsable(page);
    await button("Undo").click();
    await expect(page.locator(".play-finish")).toBeHidden();
    await square(blanks.at(-1)).click();
    await page.keyboard.press(answer(blanks.at(-1)) === "1" ? "2" : "1");
    await expect(page.getByText("Every square is filled, but something is wrong.")).toBeVisible();
  });
});

test("two windows share one clock, and a game that was left outlasts a long one", async ({ page, open, context }) => {
  const { square, button, shows } = player(page);
  const { puzzle, blanks, answer } = made("--size", 4, "--level", "easy");
  const [first] = blanks;
  const cells = changed(puzzle, { [first]: answer(first) });
  await page.clock.install();
  await open(link({ puzzle }));
  await shows(puzzle);
  await expect(page).toHaveURL(/#\/play$/);
  const other = await context.newPage();
  await other.goto(page.url());
  await player(other).shows(puzzle);
  await page.clock.fastForward("10:00");
  await other.keyboard.press(answer(first));
  await shows(cells);
  await expect(page.getByRole("timer")).toHaveText(/^1\d:\d\d$/);
  await expect(page.locator(".play-spoken")).toHaveText(new RegExp(`: ${answer(first)}$`));
  await other.close();

  await button("Restart").click();
  await square(first).click();
  await page.evaluate(() => {
    for (let move = 0; move <= 1000; move++)
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "23"[move % 2], bubbles: true }));
  });
  await page.getByText("Earlier games").click();
  await page.getByRole("button", { name: /: 1 of \d+ filled/ }).click();
  await shows(cells);
});

test("hints grow, mend mistakes, and go on from what is struck out", async ({ page, open }) => {
  const { square, button, hint, shows, small } = player(page);
  const { puzzle, answer } = made("--level", "hard");
  const steps = nativeRecords(["hint", "-", "--all"], { input: puzzle });
  const singles = steps.slice(
    0,
    steps.findIndex(({ place }) => !place),
  );
  const cells = changed(puzzle, Object.fromEntries(singles.map(({ place }) => [place.square, place.value])));
  const input = JSON.stringify({ puzzle, cells });
  const [step] = nativeRecords(["hint", "-"], { input });
  const [{ options }] = nativeRecords(["hint", "-", "--options"], { input });
  const lost = step.eliminate[0].square;
  await open(link({ puzzle, cells }));
  await shows(cells);

  await test.step("a wrong entry that breaks no rule", async () => {
    await square(lost).click();
    await button(String(step.eliminate[0].value)).click();
    await button("Hint").click();
    await expect(hint).toHaveText("There is a mistake to mend first.");
    await expect(page.locator(".play .mark-mistake")).toHaveCount(0);
    await button("Show me").click();
    await expect(square(lost)).toHaveAccessibleName(/wrong$/);
    await button("Mend it").click();
    await shows(cells);
  });

  await test.step("the answer struck out", async () => {
    await page.getByLabel("Show candidates").check();
    await expect(small(lost)).toHaveText(options[lost].map(String));
    await button("Strike out").click();
    await small(lost).getByText(answer(lost)).click();
    await expect(square(lost)).toHaveAccessibleName(new RegExp(`struck out ${answer(lost)}$`));
    await page.keyboard.press("h");
    await expect(hint).toHaveText("You have struck out a candidate that is needed.");
    await page.keyboard.type("hh");
    await expect(small(lost, ".struck")).toHaveCount(0);
  });

  await test.step("an elimination that is struck out by hand is not offered again", async () => {
    await button("Hint").click();
    await expect(page.locator(".in-area")).toHaveCount(step.look_at.length);
    await expect(page.locator(".hinted")).toHaveCount(0);
    await button("Why?").click();
    await expect(page.locator(".hinted")).toHaveCount(step.eliminate.length);
    await expect(hint.locator("b")).toHaveText(step.how.match(/r\d+c\d+/g));
    await expectUsable(page);
    let selected = lost;
    for (const each of step.eliminate) {
      await expect(hint).toBeVisible();
      // A click in the selected square would strike out the candidate under it.
      if (each.square !== selected) await square(each.square).click();
      selected = each.square;
      await button(String(each.value)).click();
    }
    await expect(hint).toBeHidden();
    await page.getByLabel("Show candidates").uncheck();
    await expect(page.locator(".play-small > .struck")).toHaveCount(step.eliminate.length);
    await expect(square(lost)).toHaveAccessibleName(/empty, struck out \d/);
    await expect(page.locator(".play-pad .noted")).toHaveCount(0);

    const struck = step.eliminate.map(({ square, value }) => `${square}=${value}`);
    for (let next; !next?.place;) {
      [next] = nativeRecords(["hint", "-", "--struck", struck.join()], { input });
      await button("Hint").click();
      await button("Why?").click();
      await expect(hint.locator("b")).toHaveText(next.how.match(/r\d+c\d+/g));
      await button("Do it").click();
      struck.push(...next.eliminate.map(({ square, value }) => `${square}=${value}`));
      if (next.place) await shows(changed(cells, { [next.place.square]: next.place.value }));
    }
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("the largest board and another kind are played, saved and opened again", async ({ page, open }) => {
    const { square, button, heading, shows } = player(page);
    const large = made("--size", 16, "--level", "easy");
    await open(link({ puzzle: large.puzzle }));
    await shows(large.puzzle);
    expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(330);
    for (const name of ["G", "Erase", "Hint"]) await expect(button(name)).toBeInViewport({ ratio: 1 });

    await expect(page.getByText("1 to 9 and A to G")).toBeVisible();

    const [tapped, ...typed] = large.blanks;
    await square(tapped).tap();
    await button("G").tap();
    for (const [index, keys] of ["12", "10", "b", "17"].entries()) {
      await square(typed[index]).tap();
      await page.keyboard.type(keys);
    }
    const entries = { [tapped]: "G", [typed[0]]: "C", [typed[1]]: "A", [typed[2]]: "B" };
    await shows(changed(large.puzzle, { ...entries, [typed[3]]: 7 }));
    for (let step = 0; step < 4; step++) await button("Undo").tap();
    const cells = changed(large.puzzle, { [tapped]: "G", [typed[0]]: "C" });
    await shows(cells);
    await button("Zoom").tap();
    expect((await square(tapped).boundingBox()).width).toBeGreaterThanOrEqual(44);
    await square("r16c16").tap();
    await button("Hint").tap();
    await button("Show me").tap();
    await expect(page.locator(".play .mark-mistake").first()).toBeInViewport({ ratio: 0.9 });
    await expectUsable(page);
    const workbook = await downloadBy(button("Save workbook"));
    expect(nativeRecords(["check", workbook])).toMatchObject([{ puzzle: large.puzzle, cells }]);
    await expect(page.getByText(/^Saved.*not your notes/)).toBeVisible();

    const blocks = made("--kind", "doppelblock", "--size", 4, "--level", "easy");
    await open(link({ puzzle: blocks.puzzle }));
    await expect(heading).toHaveText(/Doppelblock 4×4/);
    await expect(page.getByText("Your last game is kept.")).toBeVisible();
    for (const name of blocks.blanks) {
      await square(name).tap();
      await button(blocks.answer(name).replace("#", "block")).tap();
    }
    await expect(page.locator(".play-finish")).toBeInViewport();
    expect(nativeRecords(["check", await downloadBy(button("Save workbook"))])).toMatchObject([
      { puzzle: blocks.puzzle, status: "solved" },
    ]);

    await page.getByText("Your own puzzle, or a saved game").tap();
    await chooseBy(button("Choose a file"), workbook);
    await shows(cells);
    await expect(page.getByRole("grid")).toBeInViewport();
  });
});

test("links, pasted puzzles and files open, or say why not", async ({ page, open, folder, context }) => {
  const { square, button, heading, shows } = player(page);
  const { puzzle, solution, blanks, answer } = made("--size", 6, "--box", "3x2", "--level", "easy");
  const squares = puzzle.split(":")[0];
  const cells = changed(squares, { [blanks[0]]: answer(blanks[0]) });
  await open(link({ puzzle }));
  await shows(squares);
  await square(blanks[0]).click();
  await page.keyboard.press(answer(blanks[0]));

  await test.step("a copied link opens the same game, and a bad one leaves it alone", async () => {
    await button("Copy link").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    await page.getByText("Your own puzzle, or a saved game").click();
    await page.getByLabel("Paste a puzzle").press("Control+v");
    const copied = await page.getByLabel("Paste a puzzle").inputValue();
    expect(copied).toContain(link({ puzzle, cells }));
    for (const [bad, said] of [
      [puzzle.slice(0, 30), "holds no puzzle"],
      [`11${".".repeat(14)}`, "has no solution"],
      ["<img src=x>", "holds no puzzle"],
      [`1234${".".repeat(12)}`, "more than one solution"],
      [solution, "nothing to play"],
    ]) {
      await open(link({ puzzle: bad }));
      await expect(page.getByText(said)).toBeInViewport();
      await shows(cells);
    }
    await open(link({ puzzle, cells: cells.slice(0, 9) }));
    await expect(page.getByText("The entries could not be read")).toBeInViewport();
    await shows(squares);
    await button("Go back to it").click();
    await shows(cells);
    await button("Restart").click();

    const other = await context.newPage();
    await other.goto(copied);
    await player(other).shows(cells);
    await other.close();
  });

  await test.step("pasted cells, and a choice among a book's puzzles", async () => {
    const own = made("--level", "medium").puzzle;
    const rows = own.match(/.{9}/g).map((row: string) => [...row].join("\t").replaceAll(".", ""));
    await page.getByLabel("Paste a puzzle").fill("hello");
    await button("Play this puzzle").click();
    await expect(page.getByText(/no puzzle found/)).toBeVisible();
    await page.getByLabel("Paste a puzzle").fill(rows.join("\n"));
    await button("Play this puzzle").click();
    await shows(own);
    await expect(heading).toHaveText(/9×9 · Medium/);

    const book = join(folder, "book.xlsx");
    native(["generate", "--size", 8, "--count", 3, "--seed", 1, "-o", book]);
    await chooseBy(button("Choose a file"), book);
    await expect(page.getByText("This is puzzle 1 of 3.")).toBeInViewport();
    await expect(page.getByLabel("Which puzzle").getByRole("option")).toHaveCount(3);
    await page.getByLabel("Which puzzle").selectOption({ index: 2 });
    await shows(nativeRecords(["convert", book])[2].puzzle);
  });

  await test.step("only levels that exist are offered, and a slow puzzle can be cancelled", async () => {
    for (const [kind, size, count] of [
      ["sudoku", 4, 3],
      ["sudoku", 6, 5],
      ["doppelblock", 3, 1],
      ["doppelblock", 4, 2],
      ["doppelblock", 5, 4],
      ["doppelblock", 6, 4],
    ] as const) {
      await page.getByLabel("Kind of puzzle").selectOption(kind);
      await page.getByLabel("Size").selectOption(String(size));
      const levels = page.getByLabel("Level").getByRole("option");
      await expect(levels).toHaveCount(count);
      const level = (await levels.allTextContents()).join();
      expect(native(["generate", "--kind", kind, "--size", size, "--level", level, "--seed", 1]).status).toBe(0);
    }
    // However quickly this puzzle turns up, the job is still in hand when Cancel is pressed.
    await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
    await page.getByLabel("Size").selectOption("10");
    await button("New game").click();
    await button("Cancel").click();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await expect(heading).toHaveText(/Sudoku 8×8/);
  });
});
