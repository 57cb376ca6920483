/** A grid in which to tick the squares that are given. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, tn } from "../../lib/words";
import { useField } from "../../ui/fields";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function PatternField(props: { size: number; value: string; onChange: (value: string) => void }): JSX.Element {
  const { size, value, onChange } = props;
  const [visited, setVisited] = useState(0);
  const count = value.replaceAll("0", "").length;
  const hint = tn(
    "{count} square is given. Press a square to change it; the arrow keys move between them.",
    "{count} squares are given. Press a square to change it; the arrow keys move between them.",
    count,
  );
  const { label, control, notes } = useField({ option: "pattern", hint });
  const rowOf = (square: number) => Math.floor(square / size);

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const [row, column] = [rowOf(visited) + step[0], (visited % size) + step[1]].map((line) => (line + size) % size);
    event.currentTarget.querySelectorAll("input")[(row ?? 0) * size + (column ?? 0)]?.focus();
  }

  return (
    <fieldset {...control} class="field" tabIndex={-1}>
      <legend>{label}</legend>
      <div class="make-pattern" style={{ "--size": size }} onKeyDown={move}>
        {[...value].map((mark, square) => (
          <input
            key={square}
            type="checkbox"
            aria-label={t("Row {row}, column {column}", { row: rowOf(square) + 1, column: (square % size) + 1 })}
            tabIndex={square === visited % value.length ? 0 : -1}
            checked={mark === "1"}
            onFocus={() => setVisited(square)}
            onChange={() => onChange(value.slice(0, square) + (mark === "1" ? "0" : "1") + value.slice(square + 1))}
          />
        ))}
      </div>
      {notes}
      <button type="button" class="link" onClick={() => onChange("0".repeat(value.length))}>
        {t("Clear every square")}
      </button>
    </fieldset>
  );
}
