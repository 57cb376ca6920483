/** The page in the languages that come with it. */
import { execFileSync } from "node:child_process";
import { downloadBy, expect, test } from "./support/fixtures";
import { pdfPages } from "./support/native";
import { translator } from "./support/wording";

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the page begins in German, says who translated it, and remembers another choice", async ({ page, open }) => {
    const say = translator("--language", "de");
    await open();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(say("What would you like to do?"));
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(page.getByText(say("This translation is model-made, and no person has reviewed it."))).toBeVisible();
    await page.getByLabel(say("Language of this site")).selectOption("العربية");
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ar");
  });
});

for (const [language, script, font] of [
  ["ja", /\p{sc=Hiragana}|\p{sc=Katakana}|\p{sc=Han}/u, "IPAexGothic"],
  ["zh", /\p{sc=Han}/u, "WenQuanYi"],
  ["ar", /\p{sc=Arabic}/u, "DejaVuSans"],
] as const)
  test(`the English page prints a sheet in ${language}, with the font for it`, async ({ page, open }) => {
    await open("make");
    await page.getByLabel("Language", { exact: true }).selectOption(language);
    const pdf = await downloadBy(page.getByRole("button", { name: "Download PDF" }));
    expect(pdfPages(pdf)[0]).toMatch(script);
    expect(execFileSync("pdffonts", [pdf], { encoding: "utf8" })).toContain(font);
  });
