import type { JSX } from "preact";
import { levelChoices } from "../lib/choices";
import { useField } from "./fields";

/** A number for each level, as typed. It stands for two options, and shows the errors of both. */
export function LevelCounts(props: {
  label?: string;
  hint?: string;
  value: Record<string, string>;
  onChange: (counts: Record<string, string>) => void;
}): JSX.Element {
  const counts = useField({ option: "count", label: props.label, hint: props.hint });
  const levels = useField({ option: "level", label: counts.label });
  return (
    <fieldset id={counts.control.id} class="field" tabIndex={-1}>
      <legend>{counts.label}</legend>
      <div id={levels.control.id} class="level-counts" tabIndex={-1}>
        {levelChoices().map(({ value, label }) => (
          <label key={value}>
            {label}
            <input
              type="text"
              inputMode="numeric"
              autocomplete="off"
              placeholder="0"
              aria-describedby={`${counts.control["aria-describedby"]} ${levels.control["aria-describedby"]}`}
              value={props.value[value] ?? ""}
              onInput={(event) => props.onChange({ ...props.value, [value]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      {counts.notes}
      {levels.notes}
    </fieldset>
  );
}
