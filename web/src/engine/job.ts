/** A job of sheetdoku.h as plain data: what is asked, and what comes of it. */

export type Bytes = Uint8Array<ArrayBuffer>;

export interface NamedFile {
  name: string;
  bytes: Bytes;
}

/** Takes away a setting that an input holds. */
export const AWAY = [""] as const;

/** `undefined`, `false` and "" leave an option unset. A list gives an option that repeats each of its values. */
export type OptionValue = string | number | boolean | undefined | NamedFile | readonly (string | NamedFile)[];

export interface JobRequest {
  job: string;
  /** Files, or one of the job's input choices. No two different files of a job may share a name. */
  inputs?: readonly (NamedFile | string)[];
  /** Files that an input names. */
  named?: readonly NamedFile[];
  /** `language` is the page's unless it is here, where `undefined` leaves it to an input. */
  options?: Record<string, OptionValue>;
  /** Text inside the inputs that will be printed, such as pupils' names, for which fonts are loaded first. */
  printed?: string;
  /** The languages that it prints in, whether an option or an input sets them. Their fonts are loaded first too. */
  languages?: readonly string[];
  /** The style that it prints in, whether an option or an input sets that. Its fonts are loaded first too. */
  style?: string;
  /** In place of `style`: the one to print in if its fonts are within reach, and else Classic. */
  preferredStyle?: string;
  /** What messages call an option, where the field's label is not the usual one. */
  labels?: Record<string, string>;
}

/** SheetdokuStatus, in its order. */
export const STATUSES = ["done", "faults", "failed", "cancelled"] as const;
export type Status = (typeof STATUSES)[number];

/** SheetdokuCode. */
export const Code = {
  usage: 1,
  cannotRead: 2,
  encoding: 3,
  fileType: 4,
  damaged: 5,
  newerFormat: 6,
  content: 7,
  limit: 8,
  impossible: 9,
  gaveUp: 10,
  doesNotFit: 11,
  missingFont: 12,
  exists: 13,
  cannotWrite: 14,
  cancelled: 15,
  internal: 16,
  puzzle: 100,
  unreadable: 101,
  nothingFound: 102,
  notWritten: 103,
  notMarked: 104,
  wrote: 200,
  seed: 201,
  choice: 202,
  summary: 203,
  chart: 204,
} as const;

export interface Message {
  code: number;
  /** "failed" for an error, "faults" for something wrong in a file, "done" for a note. */
  status: Status;
  text: string;
  /** The option that would mend it. */
  option?: string;
}

export interface Progress {
  isSaving: boolean;
  /** From 0 to 1; 0 while it cannot be known. */
  share: number;
}

export const JUST_STARTED: Progress = { isSaving: false, share: 0 };

export interface Outcome<Item = unknown> {
  status: Status;
  /** The results, with the option `json`. */
  records: Item[];
  messages: Message[];
  files: NamedFile[];
}

export function emptyOutcome<Item>(status: Status, messages: Message[] = []): Outcome<Item> {
  return { status, records: [], messages, files: [] };
}

export function errorsIn(outcome: Outcome | undefined): Message[] {
  return outcome?.messages.filter(({ status }) => status === "failed") ?? [];
}

/** An error that the page itself finds, to be shown like the library's. */
export function errorMessage(code: number, text: string, option?: string): Message {
  return { code, status: "failed", text, option };
}
