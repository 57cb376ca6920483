/** What one pupil gets that the rest of the class does not. */
import type { JSX } from "preact";
import { sizeChoices } from "../../../lib/choices";
import { kindNamed, kinds } from "../../../lib/kinds";
import { languageChoices } from "../../../lib/languages";
import { t, tc } from "../../../lib/words";
import { SelectField, TextField } from "../../../ui/fields";
import type { Need, Row } from "./pupils";

interface NeedsProps {
  row: Row;
  pupil: string;
  /** Unset where it is not known. */
  classKind?: string;
  onChange: (changes: Partial<Row>) => void;
}

function sizesOf(kind: string | undefined): number[] {
  if (kind) return kindNamed(kind).sizes;
  return [...new Set(kinds().flatMap(({ sizes }) => sizes))].sort((a, b) => a - b);
}

export function NeedsFields({ row, pupil, classKind, onChange }: NeedsProps): JSX.Element {
  // TRANSLATORS: the same as the rest of the class. It stands in a narrow list: 10 letters at most.
  const asClass = { value: "", label: t("As class") };
  const bound = (need: Need) => ({
    value: row[need] ?? "",
    onChange: (value: string) => onChange({ [need]: value, unknown: { ...row.unknown, [need]: undefined } }),
  });
  const yesOrNo = [
    { value: "yes", label: t("Yes") },
    { value: "no", label: t("No") },
  ];
  return (
    <div class="class-needs" role="group" aria-label={t("Just for {pupil}", { pupil })}>
      <SelectField label={t("Kind")} choices={[asClass, ...kinds()]} {...bound("kind")} />
      <SelectField
        label={t("Size")}
        choices={[asClass, ...sizeChoices(sizesOf(row.kind || classKind))]}
        {...bound("size")}
      />
      <TextField label={tc("how many", "Puzzles")} isNumber placeholder={asClass.label} {...bound("count")} />
      <SelectField label={t("Large print")} choices={[asClass, ...yesOrNo]} {...bound("largePrint")} />
      <SelectField label={t("Language")} choices={[asClass, ...languageChoices()]} {...bound("language")} />
    </div>
  );
}
