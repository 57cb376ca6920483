/** Lets the user say where the puzzle is, on a view of the sheet or by typing. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/words";
import { ChoiceField, SelectField, TextField } from "../../ui/fields";
import { Notice } from "../../ui/Messages";
import { parsePlace, placeName } from "./addresses";
import type { Places, Subject } from "./reading";
import { useSheets, type SheetRecord } from "./sheets";
import { SheetView } from "./SheetView";

/** More sheets than this go in a list. */
const MOST_TABS = 6;
const TARGETS = ["range", "entry"] as const;
type Target = (typeof TARGETS)[number];

interface PickerProps {
  subject: Subject;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
  onPick: (places: Places) => void;
}

function sheetNamed(sheets: SheetRecord[], name: string | undefined): SheetRecord | undefined {
  return sheets.find(({ sheet }) => sheet.toLowerCase() === name?.toLowerCase());
}

function SheetTabs(props: { sheets: SheetRecord[]; value: string; onChange: (name: string) => void }): JSX.Element {
  const choices = props.sheets.map(({ sheet, hidden }) => ({
    value: sheet,
    label: hidden ? t("{sheet} (hidden)", { sheet }) : sheet,
  }));
  const Field = choices.length > MOST_TABS ? SelectField : ChoiceField;
  return <Field option="sheet" choices={choices} value={props.value} onChange={props.onChange} />;
}

export function Picker({ subject, isOpen, onToggle, onPick }: PickerProps): JSX.Element {
  const { file, reading } = subject;
  const [typed, setTyped] = useState({ range: reading.range, entry: reading.entry });
  const [target, setTarget] = useState<Target>("range");
  const [tab, setTab] = useState(parsePlace(reading.range)?.sheet ?? reading.sheet);
  useEffect(() => setTyped({ range: reading.range, entry: reading.entry }), [reading.range, reading.entry]);
  const read = useSheets(isOpen ? file : undefined);
  const sheets = read?.sheets ?? [];
  const sheet = sheetNamed(sheets, tab) ?? sheets.find(({ used, hidden }) => used && !hidden) ?? sheets[0];
  const hasTabs = sheets.length > 1;

  const outlines = TARGETS.map((each) => {
    const place = parsePlace(typed[each]);
    const isHere = place?.sheet === undefined || sheetNamed(sheets, place.sheet) === sheet;
    return { range: isHere ? place?.range : undefined, class: `check-outline-${each}`, isActive: each === target };
  });

  function type(each: Target, text: string): void {
    setTyped({ ...typed, [each]: text });
    setTarget(each);
    setTab(sheetNamed(sheets, parsePlace(text)?.sheet)?.sheet ?? tab);
  }

  /** A range with no sheet of its own is outlined on the one in view, so that is the one to read. */
  function onSheet(text: string): string {
    const place = parsePlace(text);
    return place && hasTabs && sheet ? placeName(place.sheet ?? sheet.sheet, place.range) : text.trim();
  }

  const isWholeSheet = hasTabs && !typed.range.trim() && !typed.entry.trim();
  function submit(event: Event): void {
    event.preventDefault();
    onPick({ sheet: (isWholeSheet && sheet?.sheet) || "", range: onSheet(typed.range), entry: onSheet(typed.entry) });
  }

  return (
    <details class="more check-picker" open={isOpen} onToggle={(event) => onToggle(event.currentTarget.open)}>
      <summary>{t("Not what you meant? Pick the cells yourself")}</summary>
      <form class="card stack" onSubmit={submit}>
        <ChoiceField
          label={t("What to pick")}
          choices={[
            { value: "range", label: t("The puzzle") },
            { value: "entry", label: t("The player’s grid") },
          ]}
          value={target}
          onChange={(value) => setTarget(value as Target)}
        />
        {hasTabs && sheet && <SheetTabs sheets={sheets} value={sheet.sheet} onChange={setTab} />}
        {!read && <p class="check-sheet check-placeholder">{t("Opening the sheet…")}</p>}
        {read?.messages.map(({ text }) => (
          <Notice key={text} tone="error">
            {text}
          </Notice>
        ))}
        {sheet && (
          <div class="stack tight">
            <SheetView
              key={sheet.sheet}
              file={file}
              sheet={sheet}
              outlines={outlines}
              onRange={(range) => type(target, placeName(hasTabs ? sheet.sheet : "", range))}
            />
          </div>
        )}
        <div class="fields">
          <TextField
            option="range"
            hint={t("Such as B2:J10. It has a solid outline.")}
            value={typed.range}
            onChange={(text) => type("range", text)}
          />
          <TextField
            option="entry"
            hint={t("Only if the answers were typed in a second grid. It has a dashed outline.")}
            value={typed.entry}
            onChange={(text) => type("entry", text)}
          />
        </div>
        <div class="row">
          <button type="submit" class="button primary">
            {isWholeSheet ? t("Check this sheet alone") : t("Check these cells")}
          </button>
        </div>
      </form>
    </details>
  );
}
