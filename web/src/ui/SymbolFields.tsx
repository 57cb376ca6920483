import type { JSX } from "preact";
import type { NamedFile } from "../engine/job";
import { TYPED, type Choice } from "../lib/choices";
import { baseName } from "../lib/files";
import { asPng } from "../lib/png";
import { namedSymbolChoices, OWN_PICTURES, type SymbolSettings } from "../lib/symbols";
import type { FileList } from "../lib/tabFiles";
import { t, tc } from "../lib/words";
import { bind, SelectField, TextField } from "./fields";
import { FileListField } from "./FileListField";

interface SymbolProps {
  option?: string;
  /** The first choices, if they are not just digits. */
  usual?: Choice[];
  settings: SymbolSettings;
  change: (changes: Partial<SymbolSettings>) => void;
  /** Where the user's own may be chosen. */
  pictures?: FileList;
}

/** The option's text has commas between the files' names. */
function asListedPng({ name, bytes }: NamedFile): Promise<NamedFile> {
  return asPng({ name: baseName(name).replaceAll(",", " "), bytes });
}

export function SymbolFields({ option = "symbols", usual, settings, change, pictures }: SymbolProps): JSX.Element {
  const choices = [
    ...(usual ?? [{ value: "", label: t("Digits") }]),
    ...namedSymbolChoices(),
    ...(pictures ? [{ value: OWN_PICTURES, label: t("My own pictures…") }] : []),
    { value: TYPED, label: tc("symbols", "My own…") },
  ];
  return (
    <>
      <SelectField
        option={[TYPED, OWN_PICTURES].includes(settings.symbols) ? undefined : option}
        label={t("Symbols")}
        choices={choices}
        {...bind(settings, change, "symbols")}
      />
      {settings.symbols === TYPED && (
        <TextField
          option={option}
          label={t("My symbols")}
          hint={t("One for each digit, with commas between, such as C,A,T,S for 4×4.")}
          {...bind(settings, change, "typedSymbols")}
        />
      )}
      {settings.symbols === OWN_PICTURES && pictures && (
        <FileListField
          option={option}
          label={t("My pictures")}
          hint={t("One for each digit: four for 4×4. Bold outlines print best.")}
          accept=".png,.jpg,.jpeg,.webp,.svg"
          multiple
          prepare={asListedPng}
          {...pictures}
        />
      )}
    </>
  );
}
