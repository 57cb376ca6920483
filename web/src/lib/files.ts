/** Files in and out of the page. */
import { zipSync } from "fflate";
import type { Bytes, NamedFile } from "../engine/job";

const MEDIA_TYPES: Record<string, string> = {
  pdf: "application/pdf",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  zip: "application/zip",
  csv: "text/csv",
  txt: "text/plain",
  png: "image/png",
  svg: "image/svg+xml",
};

/** Long enough for any browser to have asked where to save it. */
const DOWNLOAD_LIFE_MS = 10 * 60 * 1000;

export function textFile(name: string, text: string): NamedFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

/** Without its folders. */
export function baseName(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

/** In lower case, without the dot. */
export function ending(name: string): string {
  return /\.([^./]*)$/.exec(name)?.[1]?.toLowerCase() ?? "";
}

/** For a file's name: as 2031-01-31, by the local clock. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

export function blobOf(file: NamedFile): Blob {
  return new Blob([file.bytes], { type: MEDIA_TYPES[ending(file.name)] ?? "application/octet-stream" });
}

/** Marked as from DOS, a name would be garbled by unzip, although it is flagged as UTF-8. */
const AS_FROM_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** Workbooks, PDFs and PNGs are compressed already. */
export function zipped(name: string, files: readonly NamedFile[]): NamedFile {
  const entries = Object.fromEntries(files.map((file) => [file.name, file.bytes]));
  return { name: `${name}.zip`, bytes: zipSync(entries, { level: 0, ...AS_FROM_UNIX }) as Bytes };
}

export function download(file: NamedFile): void {
  const href = URL.createObjectURL(blobOf(file));
  Object.assign(document.createElement("a"), { href, download: baseName(file.name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}
