/** The pupils who will get puzzles, to be corrected; and the rows that were left out, to be put back. */
import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { levelChoices } from "../../../lib/choices";
import { t, tc, tn } from "../../../lib/words";
import { Icon } from "../../../ui/Icon";
import { NeedsFields } from "./NeedsFields";
import {
  emptyRow,
  hasNeeds,
  NEEDS,
  reasonInWords,
  REMOVED,
  renamed,
  withoutPastNamesakes,
  type Need,
  type Row,
} from "./pupils";

const LONGEST_NAME = 200;
/** More rows than this that were left out begin folded away. */
const MOST_UNFOLDED = 8;

interface Edits {
  change(row: Row, changes: Partial<Row>): void;
  add(): void;
  remove(row: Row): void;
  restore(row: Row): void;
}

function unknownInWords(need: Need, text: string): string {
  return {
    kind: t("Your list has “{text}”, which is no kind of puzzle. Choose one.", { text }),
    size: t("Your list has “{text}”, which is no size. Choose one.", { text }),
    count: t("Your list has “{text}”, which is no number of puzzles. Type one.", { text }),
    largePrint: t("Your list has “{text}” for large print. Choose Yes or No.", { text }),
    language: t("Your list has “{text}”, which is none of the languages here. Choose one.", { text }),
  }[need];
}

function doubtsAbout(row: Row): string[] {
  const level = row.unknownLevel;
  return [
    ...(row.reason ? [reasonInWords(row.reason)] : []),
    ...(level ? [t("Your list has “{level}”, which is no level. Choose one, or add it to the name.", { level })] : []),
    ...NEEDS.flatMap((need) => (row.unknown?.[need] ? unknownInWords(need, row.unknown[need]) : [])),
  ];
}

interface RowProps {
  row: Row;
  number: number;
  classKind?: string;
  edits: { current: Edits };
}

function NameCell({ row, number, edits }: RowProps): JSX.Element {
  const details = [row.email, row.id].filter(Boolean).join(" · ");
  const notesId = useId();
  return (
    <td>
      <input
        type="text"
        dir={row.name ? "auto" : undefined}
        autocomplete="off"
        spellcheck={false}
        maxLength={LONGEST_NAME}
        aria-label={t("Name of pupil {number}", { number })}
        aria-describedby={notesId}
        placeholder={t("Type a name")}
        value={row.name}
        onInput={(event) => edits.current.change(row, renamed(row, event.currentTarget.value))}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && edits.current.add()}
      />
      <div id={notesId}>
        {details && (
          <p class="hint">
            <bdi>{details}</bdi>
          </p>
        )}
        {doubtsAbout(row).map((doubt) => (
          <p key={doubt} class="class-doubt">
            <Icon name="warning" /> {doubt}
          </p>
        ))}
      </div>
    </td>
  );
}

function PupilRow(props: RowProps): JSX.Element {
  const { row, number, classKind, edits } = props;
  // TRANSLATORS: stands in place of a name that is not yet typed.
  const pupil = row.name.trim() || t("pupil {number}", { number });
  const [showsNeeds, setShowsNeeds] = useState(hasNeeds(row));
  const needsLabel = t("Kind, size, number and print for {pupil}", { pupil });
  return (
    <>
      <tr data-key={row.key}>
        <NameCell {...props} />
        <td>
          <select
            aria-label={t("Level of {pupil}", { pupil })}
            value={row.level}
            onChange={(event) =>
              edits.current.change(row, { level: event.currentTarget.value, unknownLevel: undefined })
            }
          >
            <option value="">{t("As class")}</option>
            {levelChoices().map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </td>
        <td>
          <button
            type="button"
            class={hasNeeds(row) ? "button quiet class-has-needs" : "button quiet"}
            aria-label={needsLabel}
            title={needsLabel}
            aria-expanded={showsNeeds}
            onClick={() => setShowsNeeds(!showsNeeds)}
          >
            <Icon name="sliders" />
          </button>
          <button
            type="button"
            class="button quiet class-remove"
            aria-label={t("Take out {pupil}", { pupil })}
            title={t("Take out {pupil}", { pupil })}
            onClick={() => edits.current.remove(row)}
          >
            <Icon name="cross" />
          </button>
        </td>
      </tr>
      {showsNeeds && (
        <tr>
          <td colSpan={3}>
            <NeedsFields {...{ row, pupil, classKind }} onChange={(changes) => edits.current.change(row, changes)} />
          </td>
        </tr>
      )}
    </>
  );
}

/** A whole school may be listed, so a key that is typed redraws only its own row. */
function SteadyPupilRow({ row, number, classKind, edits }: RowProps): JSX.Element {
  return useMemo(() => <PupilRow {...{ row, number, classKind, edits }} />, [row, number, classKind, edits]);
}

function LeftOut({ rows, onRestore }: { rows: Row[]; onRestore: (row: Row) => void }): JSX.Element | null {
  if (!rows.length) return null;
  return (
    <details class="more" open={rows.length <= MOST_UNFOLDED}>
      <summary>{tn("{count} row is left out", "{count} rows are left out", rows.length)}</summary>
      <ul class="class-list">
        {rows.map((row) => {
          const name = row.name || t("Row {number}", { number: row.number ?? "" });
          return (
            <li key={row.key}>
              <div>
                <bdi>{name}</bdi>
                <p class="hint">{reasonInWords(row.reason ?? REMOVED)}</p>
              </div>
              <button
                type="button"
                class="button"
                aria-label={t("Put back {name}", { name })}
                onClick={() => onRestore(row)}
              >
                {t("Put back")}
              </button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

function editsOf(rows: readonly Row[], onChange: (rows: Row[], focus?: string) => void): Edits {
  const changed = (row: Row, changes: Partial<Row>) =>
    withoutPastNamesakes(rows.map((each) => (each === row ? { ...row, ...changes } : each)));
  const within = (row: Row, control: string) => `[data-key="${row.key}"] ${control}`;
  const pupils = rows.filter((row) => row.isPupil);
  return {
    change: (row, changes) => onChange(changed(row, changes)),
    restore: (row) => onChange(changed(row, { isPupil: true, reason: undefined }), within(row, "input")),
    add() {
      const unnamed = pupils.find(({ name }) => !name);
      const row = unnamed ?? emptyRow(rows);
      onChange(unnamed ? [...rows] : [...rows, row], within(row, "input"));
    },
    remove(row) {
      const next = pupils[pupils.indexOf(row) + 1];
      const rest = row.name ? changed(row, { isPupil: false, reason: REMOVED }) : rows.filter((each) => each !== row);
      onChange(rest, next ? within(next, ".class-remove") : ".class-add");
    },
  };
}

export function PupilTable(props: {
  label: string;
  rows: Row[];
  classKind?: string;
  onChange: (rows: Row[]) => void;
}): JSX.Element {
  const { rows } = props;
  const whole = useRef<HTMLDivElement>(null);
  const nextFocus = useRef<string | undefined>(undefined);
  const latest = editsOf(rows, (changed, focus) => {
    nextFocus.current = focus;
    props.onChange(changed);
  });
  const edits = useRef(latest);
  useLayoutEffect(() => {
    edits.current = latest;
    if (nextFocus.current) whole.current?.querySelector<HTMLElement>(nextFocus.current)?.focus();
    nextFocus.current = undefined;
  });
  return (
    <div ref={whole} class="stack tight">
      <table class="table class-pupil-table" aria-label={props.label}>
        <thead>
          <tr>
            <th scope="col">{tc("of a person", "Name")}</th>
            <th scope="col">{t("Level")}</th>
            <th scope="col">
              <span class="visually-hidden">{t("More, and take out")}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows
            .filter((row) => row.isPupil)
            .map((row, index) => (
              <SteadyPupilRow key={row.key} row={row} number={index + 1} classKind={props.classKind} edits={edits} />
            ))}
        </tbody>
      </table>
      <div class="row">
        <button type="button" class="button class-add" onClick={latest.add}>
          <Icon name="plus" /> {t("Add a pupil")}
        </button>
      </div>
      <LeftOut rows={rows.filter((row) => !row.isPupil)} onRestore={latest.restore} />
    </div>
  );
}
