/** Says which keys are in use, and takes more. Several make a term, in their order. */
import type { JSX } from "preact";
import type { NamedFile } from "../../../engine/job";
import { t } from "../../../lib/words";
import { DropZone } from "../../../ui/DropZone";
import { CheckField } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { madeKeyName, type KeyPicks, type Marking } from "./marking";

interface KeyProps {
  choice: Pick<Marking, "keys" | "used" | "outcome">;
  picks: KeyPicks;
  onPick: (changes: Partial<KeyPicks>) => void;
  onAdd: (keys: NamedFile[]) => void;
}

/** Most keys have one name, so it takes its week's title to tell one from the rest. */
function keyLabel(key: NamedFile, { used, outcome }: KeyProps["choice"]): string {
  const name = key.name === madeKeyName() ? t("The class that you have just made") : key.name;
  const week = outcome?.records.find((record) => used[record.week_number - 1] === key)?.week;
  return week && !key.name.includes(week) ? t("{week}: {name}", { week, name }) : name;
}

function keyHint([key, other]: readonly NamedFile[]): string {
  if (!key) return t("It is key.xlsx, in the zip that you made. It is also found among the files above.");
  if (other) return t("Each key is a week of the term. If a class gained a pupil, tick only its newer key.");
  return key.name === madeKeyName()
    ? t("Marking the class that you have just made. For another, add its key.")
    : t("Marking with {name}. Add more weeks’ keys to see a term.", { name: key.name });
}

function KeyList({ choice, picks, onPick }: KeyProps): JSX.Element {
  const { keys, used } = choice;
  const names = keys.map(({ name }) => name);
  function moveUp(index: number): void {
    const [earlier = "", moved = ""] = names.slice(index - 1);
    if (index) onPick({ order: [...names.slice(0, index - 1), moved, earlier, ...names.slice(index + 1)] });
  }
  return (
    <fieldset class="field">
      <legend>{t("Keys to mark with, the earliest first")}</legend>
      <ul class="class-list">
        {keys.map((key, index) => (
          <li key={key.name}>
            <CheckField
              label={keyLabel(key, choice)}
              value={picks.ticked[key.name] ?? used.includes(key)}
              onChange={(isTicked) => onPick({ ticked: { ...picks.ticked, [key.name]: isTicked } })}
            />
            <button
              type="button"
              class="button quiet"
              aria-label={t("Move up {name}", { name: key.name })}
              aria-disabled={!index}
              onClick={() => moveUp(index)}
            >
              <Icon name="up" />
            </button>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}

export function KeyChoice(props: KeyProps): JSX.Element {
  const { keys, used } = props.choice;
  return (
    <>
      <DropZone
        compact
        multiple
        option="key"
        accept=".xlsx,.xlsm,.ods,.zip"
        hint={keyHint(used)}
        onFiles={props.onAdd}
      />
      {(keys.length > 1 || keys.length > used.length) && <KeyList {...props} />}
    </>
  );
}
