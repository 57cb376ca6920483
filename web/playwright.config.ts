import { defineConfig } from "@playwright/test";
import { join } from "node:path";
import { BUILD, CHROMIUM } from "./tests/support/places";

export default defineConfig<object, { origin: "file" | "host" }>({
  testDir: "tests",
  outputDir: join(BUILD, "web-tests"),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: Number(process.env.WORKERS ?? 2),
  reporter: "list",
  forbidOnly: true,
  use: {
    launchOptions: CHROMIUM,
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "file", use: { origin: "file" } },
    { name: "host", use: { origin: "host" }, testIgnore: "browsers/**" },
  ],
});
