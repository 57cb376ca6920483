/** The files that a book can be had as. */
import { useState } from "preact/hooks";
import { Code, errorMessage, type JobRequest, type Message } from "../../engine/job";
import type { Job } from "../../engine/useJob";
import { kindNamed } from "../../lib/kinds";
import { download, ending, zipped } from "../../lib/files";
import { t, tc } from "../../lib/words";
import { mostPuzzles, type BookFormat, type BookSize } from "./costs";
import { asLength, HELD_OPTIONS, textOptions, titleOf, type Options } from "./pageOptions";
import { isOwn, isPlanned, withOptions } from "./requests";
import type { Settings } from "./settings";

export type Format = BookFormat | "csv" | "txt" | "cover" | "png" | "svg";

const LONGEST_NAME = 60;
/** Those of the pages' options that sheets to play take too. */
const PLAY_OPTIONS = ["title", "language", "paper", "symbols", "start-number", "no-answers"];

export function fileStem(settings: Settings): string {
  const title = [...titleOf(settings).replace(/[\s\p{Cc}\\/:*?"<>|]+/gu, " ")].slice(0, LONGEST_NAME).join("");
  const { label: kind } = kindNamed(settings.kind);
  const usual =
    isOwn(settings) || isPlanned(settings)
      ? tc("file name", "My puzzles")
      : tc("file name", "{kind} {size}x{size}", { kind, size: settings.size });
  return title.replace(/^[. ]+|[. ]+$/g, "") || usual;
}

function isPicture(format: Format): boolean {
  return format === "png" || format === "svg";
}

/** The library refuses what only a cover would show, unless it makes one or a workbook keeps it. */
function withoutCover(book: JobRequest, { printer }: Settings): JobRequest {
  return withOptions(book, { "back-text": "", "cover-colour": "", ...(!printer && { stock: "" }) });
}

/** Sheets to play take nothing from a book's workbook, so they are told what the fields show. */
function forPlay(book: JobRequest, settings: Settings): JobRequest {
  const symbols = book.options?.symbols;
  const shown = { ...textOptions(settings, []), ...(typeof symbols === "string" && { symbols }) } as Options;
  const options = HELD_OPTIONS.map((option) => [option, PLAY_OPTIONS.includes(option) && shown[option]] as const);
  return withOptions(book, { ...Object.fromEntries(options), layout: "play" });
}

function requestFor(book: JobRequest, settings: Settings, format: Format, name: string): JobRequest {
  if (format === "cover") return withOptions(book, { cover: name });
  if (format === "xlsx")
    return withOptions(
      settings.layout === "book" ? withOptions(book, { plain: settings.isPlain }) : forPlay(book, settings),
      {
        output: name,
      },
    );
  // Lists and pictures have the book's order, and stop for a faulty puzzle, only when they are written beside the book.
  return withOptions(withoutCover(book, settings), {
    output: format === "pdf" ? name : [name, "book.pdf"],
    bom: format === "csv",
    width: isPicture(format) && asLength(settings.pictureWidth),
    dpi: format === "png" && settings.dpi.trim(),
  });
}

function refusalOf(format: Format, size: BookSize | undefined): Message | undefined {
  const most = size && mostPuzzles(format === "xlsx" ? format : "pdf", size.squares);
  if (!size || !most || size.count <= most) return undefined;
  const advice = t(
    "That is too large for a browser, which can put about {most} such puzzles in one file. Make several volumes, each with its own first number and the earlier ones as puzzles to avoid.",
    { most },
  );
  return errorMessage(Code.limit, advice);
}

export interface Downloads {
  job: Job<unknown>;
  start: (format: Format) => void;
  /** Of the latest download, for as long as the settings are those that it had. */
  messages: Message[];
  savedName?: string;
}

const NO_MESSAGES: Message[] = [];

/** A download goes on with the settings that it began with, whatever is changed meanwhile. */
export function useDownloads(
  job: Job<unknown>,
  book: JobRequest | undefined,
  settings: Settings,
  size?: BookSize,
): Downloads {
  const [latest, setLatest] = useState<{ book: JobRequest; messages: Message[]; savedName?: string }>();

  async function save(format: Format): Promise<void> {
    if (!book) return;
    const refusal = refusalOf(format, size);
    setLatest({ book, messages: refusal ? [refusal] : [] });
    if (refusal) return;
    const stem = fileStem(settings);
    const name = format === "cover" ? `${tc("file name", "{title} cover", { title: stem })}.pdf` : `${stem}.${format}`;
    const { files, messages } = await job.start(requestFor(book, settings, format, name));
    const pictures = files.filter((each) => isPicture(format) && ending(each.name) === format);
    const file = pictures.length
      ? zipped(tc("file name", "{title} pictures", { title: stem }), pictures)
      : files.find((each) => each.name === name);
    if (file) download(file);
    setLatest({ book, messages, savedName: file?.name });
  }

  const result = latest && latest.book === book ? latest : { messages: NO_MESSAGES };
  return { ...result, job, start: (format) => void save(format) };
}
