/** Every test fails if the page throws, breaks its security policy, or asks for anything but its own files. */
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { startHost } from "./host";
import { PAGE_FILE } from "./places";

export { expect };

const OWN_FILE = /^(index\.html|offline\.js|manifest\.json|icon(-\d+\.png|\.svg)|fonts\/[\w-]+\.js)?$/;

export const test = base.extend<
  { open: (path?: string) => Promise<void>; folder: string },
  { origin: "file" | "host"; pageUrl: string }
>({
  origin: ["file", { option: true, scope: "worker" }],
  pageUrl: [
    async ({ origin }, use) => {
      const host = origin === "host" ? await startHost() : undefined;
      await use(host?.url ?? PAGE_FILE);
      host?.stop();
    },
    { scope: "worker" },
  ],
  context: async ({ context, pageUrl }, use) => {
    const site = new URL(".", pageUrl).href;
    const trouble: string[] = [];
    context.on("request", (request) => {
      const url = request.url().replace(/#.*/, "");
      const isOwn = request.method() === "GET" && url.startsWith(site) && OWN_FILE.test(url.slice(site.length));
      if (!isOwn && !/^(blob|data):/.test(url)) trouble.push(`request for ${url}`);
    });
    context.on("weberror", (error) => trouble.push(String(error.error().stack)));
    context.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load")) trouble.push(message.text());
    });
    await use(context);
    expect(trouble).toEqual([]);
  },
  /** open("classroom/mark") */
  open: ({ page, pageUrl }, use) => use(async (path = "") => void (await page.goto(`${pageUrl}#/${path}`))),
  /** An empty one for this test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  folder: ({}, use, info) => {
    mkdirSync(info.outputPath("files"), { recursive: true });
    return use(info.outputPath("files"));
  },
});

let downloads = 0;

/** Clicks, and gives the path of what that downloads, under the name that the page gave it. */
export async function downloadBy(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent("download", { timeout: 120_000 }), button.click()]);
  const path = join(test.info().outputPath(`download-${++downloads}`), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Clicks a button that asks for files, and chooses these. */
export async function chooseBy(button: Locator, paths: string | string[]) {
  const [chooser] = await Promise.all([button.page().waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles(paths);
}

/** As it stands: axe-core finds nothing serious in light or dark, it fits a phone's width, and it names no flag. */
export async function expectUsable(page: Page) {
  const size = page.viewportSize();
  for (const [colorScheme, viewport] of [
    ["dark", { width: 360, height: 740 }],
    ["light", size],
  ] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(viewport);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id} in ${colorScheme}: ${node.html}`))).toEqual(
      [],
    );
  }
  expect(await page.locator("main").innerText()).not.toMatch(/‹|\s--[a-z]/);
}
