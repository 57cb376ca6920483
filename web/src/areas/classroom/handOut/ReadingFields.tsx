/** The sheet, the columns and the encoding of a class list, for when the library asks or chose wrongly. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { NamedFile } from "../../../engine/job";
import { useLiveJob } from "../../../engine/useJob";
import type { Choice } from "../../../lib/choices";
import { listText, t, tc } from "../../../lib/words";
import { EncodingField, inUtf8 } from "../../../ui/EncodingField";
import { MoreOptions, SelectField } from "../../../ui/fields";
import type { ClassList, ReadingChoices } from "./useClassList";

const SAMPLED_RANGE = "A1:CZ12";
const SAMPLES_SHOWN = 3;
const MOST_JOINED = 4;
/** For a list that is no table to the `cells` job, as one in Markdown is not. */
const BARE_LETTERS = [..."ABCDEFGH"];

interface CellRecord {
  type: string;
  sheet: string;
  hidden?: boolean;
  cell?: string;
  text?: string;
}

function useTopCells(source: NamedFile, encoding: string): CellRecord[] {
  const request = useMemo(() => {
    // A workbook is known by its content, and with this ending plain text is cut into columns too.
    const table = { ...inUtf8(source, encoding), name: "list.csv" };
    return { job: "cells", inputs: [table], options: { json: true, range: SAMPLED_RANGE } };
  }, [source, encoding]);
  return useLiveJob<CellRecord>(request).outcome?.records ?? [];
}

function columnChoices(cells: readonly CellRecord[]): Choice[] {
  const samples = new Map<string, string[]>();
  for (const { cell, text } of cells) {
    const letter = cell?.replace(/\d+$/, "");
    if (letter && text) samples.set(letter, [...(samples.get(letter) ?? []), text]);
  }
  if (!samples.size) return BARE_LETTERS.map((letter) => ({ value: letter, label: t("Column {letter}", { letter }) }));
  return [...samples]
    .sort(([one], [other]) => one.length - other.length || one.localeCompare(other))
    .map(([letter, texts]) => ({
      value: letter,
      label: t("{letter}: {samples}…", { letter, samples: listText(texts.slice(0, SAMPLES_SHOWN)) }),
    }));
}

function ColumnFields(props: {
  choices: Choice[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}): JSX.Element {
  const { chosen } = props;
  const fields = [...chosen, ""]
    .slice(0, MOST_JOINED)
    .map((letter, index) => (
      <SelectField
        key={index}
        option={index ? undefined : "name-column"}
        label={index ? t("Part {number} of the name", { number: index + 1 }) : undefined}
        choices={[{ value: "", label: index ? tc("further column", "None") : t("Find it for me") }, ...props.choices]}
        value={letter}
        onChange={(value) =>
          props.onChange(
            value ? [...chosen.slice(0, index), value, ...chosen.slice(index + 1)] : chosen.slice(0, index),
          )
        }
      />
    ));
  return <>{fields}</>;
}

export function ReadingFields(props: {
  list: ClassList;
  source: NamedFile;
  onChange: (choices: ReadingChoices) => void;
}): JSX.Element {
  const { choices, sheetRead } = props.list;
  const cells = useTopCells(props.source, choices.encoding);
  const sheets = cells.filter(({ type, hidden }) => type === "sheet" && !hidden).map(({ sheet }) => sheet);
  const sheet = choices.sheet || sheetRead || (cells.find(({ text }) => text)?.sheet ?? "");
  return (
    <>
      <EncodingField value={choices.encoding} onChange={(encoding) => props.onChange({ ...choices, encoding })} />
      <MoreOptions label={t("Choose where the names are")}>
        <div class="fields">
          {sheets.length > 1 && (
            <SelectField
              option="sheet"
              choices={sheets.map((name) => ({ value: name, label: name }))}
              value={sheet}
              onChange={(name) => props.onChange({ ...choices, sheet: name, columns: [] })}
            />
          )}
          <ColumnFields
            choices={columnChoices(cells.filter((cell) => cell.sheet === sheet))}
            chosen={choices.columns}
            onChange={(columns) => props.onChange({ ...choices, sheet, columns })}
          />
        </div>
        {!props.list.isAsking && <p class="hint">{t("The list is then read afresh, without your corrections.")}</p>}
      </MoreOptions>
    </>
  );
}
