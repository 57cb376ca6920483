/** Where the tests find what was built, and the browser. */
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BUILD = resolve(ROOT, process.env.BUILD ?? "build");
export const SITE = join(BUILD, "web");
export const PAGE_FILE = pathToFileURL(join(SITE, "index.html")).href;

export const CHROMIUM = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
};
