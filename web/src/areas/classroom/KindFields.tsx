import type { JSX } from "preact";
import { sizeChoices } from "../../lib/choices";
import { kindNamed, kinds } from "../../lib/kinds";
import { bind, SelectField } from "../../ui/fields";

interface Shape {
  kind: string;
  size: string;
}

export function KindFields(props: { settings: Shape; onChange: (changes: Partial<Shape>) => void }): JSX.Element {
  const { settings, onChange } = props;
  return (
    <div class="fields">
      <SelectField
        option="kind"
        choices={kinds()}
        value={settings.kind}
        onChange={(kind) => onChange({ kind, size: String(kindNamed(kind).usualSize) })}
      />
      <SelectField
        option="size"
        choices={sizeChoices(kindNamed(settings.kind).sizes)}
        {...bind(settings, onChange, "size")}
      />
    </div>
  );
}
