import type { JSX } from "preact";
import type { Choice } from "../../lib/choices";
import { kinds } from "../../lib/kinds";
import { t } from "../../lib/words";
import { CheckField, MoreOptions, SelectField, TextField } from "../../ui/fields";
import type { Reading } from "./reading";

const BOX_SIDES = [2, 3, 4];

function boxChoices(): Choice[] {
  const shapes = BOX_SIDES.flatMap((rows) => BOX_SIDES.map((columns) => ({ rows, columns, size: rows * columns })));
  return shapes
    .sort((a, b) => a.size - b.size)
    .map((shape) => ({
      value: `${shape.rows}x${shape.columns}`,
      label: t("{rows}x{columns}: {rows} rows by {columns} columns, in a {size}×{size} grid", shape),
    }));
}

interface ReadingOptionsProps {
  reading: Reading;
  onChange: (changes: Partial<Reading>) => void;
}

export function ReadingOptions({ reading, onChange }: ReadingOptionsProps): JSX.Element {
  const automatic = { value: "", label: t("Work it out") };
  const isChanged = reading.kind || reading.box || reading.symbols || reading["all-given"];
  return (
    <MoreOptions label={isChanged ? t("How the grids are read (changed)") : t("How the grids are read")}>
      <SelectField
        option="kind"
        choices={[automatic, ...kinds()]}
        value={reading.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <SelectField
        option="box"
        choices={[automatic, ...boxChoices()]}
        value={reading.box}
        onChange={(box) => onChange({ box })}
      />
      <TextField
        option="symbols"
        // TRANSLATORS: keep letters, shapes, colours, animals, fruit and vehicles in English: they are typed.
        hint={t(
          "If the grids hold no digits, type letters, shapes, colours, animals, fruit or vehicles, or a list such as C,A,T,S.",
        )}
        value={reading.symbols}
        onChange={(symbols) => onChange({ symbols })}
      />
      <CheckField
        option="all-given"
        hint={t("Otherwise bold type, colour or locking may tell the givens from what was typed in.")}
        value={reading["all-given"]}
        onChange={(isOn) => onChange({ "all-given": isOn })}
      />
    </MoreOptions>
  );
}
