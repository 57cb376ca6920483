/** Plays the pupils of a class, and the programs that zip their work. */
import { unzipSync, zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "./support/fixtures";
import { native, nativeRecords } from "./support/native";

export function write(path: string, content: Uint8Array | string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Gives the names in it. */
export function unzipInto(zip: string, folder: string) {
  const files = Object.entries(unzipSync(readFileSync(zip)));
  for (const [name, bytes] of files) write(join(folder, name), bytes);
  const names = files.map(([name]) => name).sort();
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  expect(execFileSync("unzip", ["-Z1", zip], { env, encoding: "utf8" }).trimEnd().split("\n").sort()).toEqual(names);
  return names;
}

/** A name is a text of bytes, which the zip does not call UTF-8, as neither Windows nor macOS does. */
export function zipWithRawNames(path: string, files: [name: Buffer, bytes: Uint8Array][]) {
  const standIn = (name: Buffer, index: number) => `file${index}`.padEnd(name.length, "#");
  const entries = files.map(([name, bytes], index) => [standIn(name, index), bytes]);
  let zip = Buffer.from(zipSync(Object.fromEntries(entries))).toString("latin1");
  files.forEach(([name], index) => (zip = zip.replaceAll(standIn(name, index), () => name.toString("latin1"))));
  return write(path, Buffer.from(zip, "latin1"));
}

/** What the key says of each puzzle, as the native program reads it. */
export function tasksOf(week: string) {
  return nativeRecords(["mark", join(week, "pupils"), "--key", join(week, "key.xlsx")]);
}

export function solvedBy(week: string, pupil: string) {
  const path = join(dirname(week), `solved by ${pupil}.xlsx`);
  native(["solve", join(week, "pupils", `${pupil}.xlsx`), "-o", path, "--force"]);
  return readFileSync(path);
}

const TYPE_INTO_CELL = `
import openpyxl, sys
book = openpyxl.load_workbook(sys.argv[1])
book.worksheets[0][sys.argv[2]] = int(sys.argv[3])
book.save(sys.argv[4])`;

/** The pupil's workbook with a single entry, which is wrong; and the cell of that. */
export function botchedBy(week: string, pupil: string) {
  const blank = join(week, "pupils", `${pupil}.xlsx`);
  const [{ drawing }] = nativeRecords(["check", blank, "--drawing"]);
  const [{ solution }] = nativeRecords(["solve", blank]);
  const index = drawing.squares.findIndex((square: { value: number }) => !square.value);
  const cell: string = drawing.squares[index].name;
  const wrong = (Number(solution[index]) % drawing.size) + 1;
  const path = join(dirname(week), `botched by ${pupil}.xlsx`);
  execFileSync(process.env.PYTHON ?? "/usr/bin/python3", ["-c", TYPE_INTO_CELL, blank, cell, String(wrong), path]);
  return { bytes: readFileSync(path), cell };
}
