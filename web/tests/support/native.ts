/** The native program, which makes the tests' inputs and judges the page's downloads. */
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { BUILD } from "./places";

export function native(args: (string | number)[], options: { input?: string; cwd?: string } = {}) {
  const { status, stdout, stderr, error } = spawnSync(join(BUILD, "sheetdoku"), args.map(String), {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  if (error) throw error;
  return { status, stdout, stderr };
}

export function nativeRecords(args: (string | number)[], options: { input?: string; cwd?: string } = {}) {
  const lines = native([...args, "--json"], options).stdout.split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** The text of each page. */
export function pdfPages(path: string) {
  return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}
