/** A book's workbook is its own source: the fields show what it holds, and the user's changes are kept apart. */
import { useMemo } from "preact/hooks";
import { useLiveJob } from "../../engine/useJob";
import { useStored } from "../../lib/stored";
import { settingsOf } from "./pageOptions";
import { isOwn } from "./requests";
import type { ChoiceProps, Choices, Settings } from "./settings";

/** docs/formats.md describes its fields. */
interface StoredRecord {
  stored: boolean;
  settings: Record<string, string>;
  introduction: string | null;
  chapters: { name: string | null; symbols: string | null }[];
}

/** The library takes stored settings only from one whole workbook. */
function sourceOf({ settings, work, files }: Choices) {
  const isWhole = !work.pasted.trim() && !work.sheet && !work.range.trim() && !work.number.trim();
  return isOwn(settings) && settings.treatment === "convert" && isWhole && files.own.length === 1
    ? files.own[0]
    : undefined;
}

function storedIn({ settings, introduction, chapters }: StoredRecord): Choices["stored"] {
  return {
    settings: { ...settingsOf(settings), introduction: introduction ?? "", namedIntroduction: "" },
    printed: [...Object.values(settings), ...chapters.flatMap(({ name, symbols }) => [name, symbols])].join(""),
  };
}

/** While `isReading`, it is not yet known whether the user's file is such a workbook. */
export function useSource(choices: ChoiceProps): { choices: ChoiceProps; isReading: boolean } {
  const file = sourceOf(choices);
  const request = useMemo(
    () => file && { job: "convert", inputs: [file], options: { settings: true, json: true } },
    [file],
  );
  const { outcome } = useLiveJob<StoredRecord>(request);
  const record = outcome?.records[0];
  const stored = useMemo(() => (record?.stored ? storedIn(record) : undefined), [record]);
  const [edits, changeEdits] = useStored("tab", "make.edits", { name: "", changes: {} as Partial<Settings> });
  if (!file || !stored) return { choices, isReading: Boolean(file && !outcome) };

  const edited = edits.name === file.name ? edits.changes : {};
  function change(changes: Partial<Settings>): void {
    const those = (areStored: boolean) =>
      Object.fromEntries(Object.entries(changes).filter(([name]) => name in (stored?.settings ?? {}) === areStored));
    changeEdits({ name: file?.name, changes: { ...edited, ...those(true) } });
    choices.change(those(false));
  }
  const settings = { ...choices.settings, ...stored.settings, ...edited };
  return { choices: { ...choices, settings, stored, change }, isReading: false };
}
