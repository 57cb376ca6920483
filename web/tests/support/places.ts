/** Where the tests find what was built, and the browser. They run in web/. */
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const ROOT = resolve("..");
export const BUILD = resolve(ROOT, process.env.BUILD ?? "build");
export const SITE = join(BUILD, "web");
export const PAGE_FILE = pathToFileURL(join(SITE, "index.html")).href;

export const CHROMIUM = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
};
