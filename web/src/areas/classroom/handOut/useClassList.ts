/** Where the class list is kept: in the tab, and on the device only if the teacher asks. */
import { useCallback, useMemo } from "preact/hooks";
import type { Message, NamedFile } from "../../../engine/job";
import { readStored, useStored, writeStored } from "../../../lib/stored";
import { useTabFiles } from "../../../lib/tabFiles";
import type { Row } from "./pupils";

const KEY = "classroom.pupils";

export interface ReadingChoices {
  encoding: string;
  sheet: string;
  columns: string[];
}

export const NO_CHOICES: ReadingChoices = { encoding: "", sheet: "", columns: [] };

interface ListFields {
  rows: Row[];
  /** Whether the place to paste or drop a list is shown, in place of the rows. */
  isAsking: boolean;
  text: string;
  choices: ReadingChoices;
  /** What the library said of the latest reading, and the sheet that it read. */
  messages: Message[];
  sheetRead: string;
  isRemembered: boolean;
}

const EMPTY: ListFields = {
  rows: [],
  isAsking: true,
  text: "",
  choices: NO_CHOICES,
  messages: [],
  sheetRead: "",
  isRemembered: false,
};

export interface ClassList extends ListFields {
  /** What was last read: a file, or the pasted text as one. */
  source?: NamedFile;
  setSource: (source: NamedFile | undefined) => void;
  change: (changes: Partial<ListFields>) => void;
  forget: () => void;
}

function rememberedRows(): Row[] | undefined {
  const rows = readStored("device", KEY);
  return Array.isArray(rows) ? (rows as Row[]) : undefined;
}

function remember(rows: readonly Row[] | undefined): void {
  writeStored(
    "device",
    KEY,
    rows?.filter((row) => row.isPupil),
  );
}

function firstFields(): ListFields {
  const rows = rememberedRows();
  return rows ? { ...EMPTY, rows, isAsking: false, isRemembered: true } : EMPTY;
}

export function useClassList(): ClassList {
  const [fields, changeFields] = useStored(
    "tab",
    KEY,
    useMemo(() => firstFields(), []),
  );
  const [[source], setSources] = useTabFiles("classroom.roster");
  // Another tab may have forgotten the names since.
  const isRemembered = fields.isRemembered && rememberedRows() !== undefined;

  function change(changes: Partial<ListFields>): void {
    if (changes.isRemembered !== undefined) remember(changes.isRemembered ? fields.rows : undefined);
    else if (changes.rows && isRemembered && rememberedRows()) remember(changes.rows);
    changeFields(changes);
  }

  const forget = useCallback(() => {
    remember(undefined);
    changeFields(EMPTY);
    setSources([]);
  }, [changeFields, setSources]);

  return { ...fields, isRemembered, source, setSource: (file) => setSources(file ? [file] : []), change, forget };
}
