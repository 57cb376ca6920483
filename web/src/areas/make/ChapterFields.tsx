/** The fields of one chapter. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NamedFile } from "../../engine/job";
import { optionLabels } from "../../engine/labels";
import { TYPED, levelChoices, sizeChoices, symmetryChoices } from "../../lib/choices";
import { kindNamed, kinds } from "../../lib/kinds";
import { symbolSettings } from "../../lib/symbols";
import { t, tc } from "../../lib/words";
import { bind, MoreOptions, SelectField, TextField, type FieldProps } from "../../ui/fields";
import { fieldOf, takes, type Chapter, type Column } from "./chapters";
import { FileListField } from "../../ui/FileListField";
import { SymbolFields } from "../../ui/SymbolFields";
import { perPageChoices } from "./PageFields";

interface ChapterProps {
  chapter: Chapter;
  onChange: (changes: Partial<Chapter>) => void;
  onFile: (file: NamedFile | undefined) => void;
}

function field({ chapter, onChange }: ChapterProps, column: Column, label = optionLabels()[column]) {
  const props: FieldProps = { option: fieldOf(chapter, column), label };
  return { ...props, ...bind(chapter, onChange, column) };
}

/** They say what to make or, beside a file, which of its puzzles to take. */
function SortFields(props: ChapterProps): JSX.Element {
  const { chapter, onChange } = props;
  const any = chapter.file ? [{ value: "", label: tc("kind, size or level", "Any") }] : [];
  function onKind(kind: string): void {
    const symbols = takes({ ...chapter, kind }, "symbols") ? chapter.symbols : "";
    const size = chapter.file ? "" : String(kindNamed(kind).usualSize);
    onChange({ kind, size, symbols, operations: "", symmetry: "" });
  }
  return (
    <div class="fields">
      <SelectField {...field(props, "kind")} choices={[...any, ...kinds()]} onChange={onKind} />
      <SelectField {...field(props, "size")} choices={[...any, ...sizeChoices(kindNamed(chapter.kind).sizes)]} />
      <SelectField {...field(props, "level")} choices={[...any, ...levelChoices()]} />
      <TextField {...field(props, "count")} placeholder={chapter.file && tc("puzzles", "All")} isNumber />
    </div>
  );
}

function ChapterSymbols({ chapter, onChange }: ChapterProps): JSX.Element {
  const [isTyping, setIsTyping] = useState(false);
  const shown = isTyping ? { symbols: TYPED, typedSymbols: chapter.symbols } : symbolSettings(chapter.symbols);
  return (
    <SymbolFields
      option={fieldOf(chapter, "symbols")}
      usual={[
        { value: "", label: t("As in the book") },
        { value: "digits", label: t("Digits") },
      ]}
      settings={shown}
      change={({ symbols = TYPED, typedSymbols = "" }) => {
        setIsTyping(symbols === TYPED);
        onChange({ symbols: symbols === TYPED ? typedSymbols : symbols });
      }}
    />
  );
}

export function ChapterFields(props: ChapterProps): JSX.Element {
  const { chapter, onFile } = props;
  return (
    <div class="stack">
      <TextField {...field(props, "name", tc("of a chapter", "Name"))} placeholder={t("Named after its puzzles")} />
      <SortFields {...props} />
      <MoreOptions label={t("Layout, symbols or my own puzzles")}>
        <SelectField
          {...field(props, "perPage", optionLabels()["per-page"])}
          choices={perPageChoices(t("As in the book"))}
        />
        {takes(chapter, "symbols") && <ChapterSymbols {...props} />}
        {takes(chapter, "symmetry") && <SelectField {...field(props, "symmetry")} choices={symmetryChoices()} />}
        {takes(chapter, "operations") && (
          <TextField
            {...field(props, "operations")}
            placeholder={tc("operations", "All")}
            hint={t("Any of + - * and /.")}
          />
        )}
        <FileListField
          option={fieldOf(chapter, "file")}
          label={t("My own puzzles, in place of new ones")}
          files={chapter.file ? [{ name: chapter.file, bytes: new Uint8Array() }] : []}
          onChange={([file]) => onFile(file)}
        />
      </MoreOptions>
    </div>
  );
}
