/** The fields for a book of the user's own puzzles. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { kindNamed, kinds } from "../../lib/kinds";
import { t } from "../../lib/words";
import { bind, CheckField, SelectField, TextAreaField, TextField, useField } from "../../ui/fields";
import { useForm } from "../../ui/Form";
import { FileListField } from "../../ui/FileListField";
import { LevelField } from "./LevelField";
import { kindInUse, MOVES, ownLabels } from "./requests";
import type { ChoiceProps } from "./settings";

/** It comes with the first faulty puzzle, and then stays, so that it does not vanish from under the keyboard. */
export function SkipField({ work, changeWork }: ChoiceProps): JSX.Element | null {
  const hadFaults = useRef(false);
  const { messages } = useForm();
  hadFaults.current ||= work.skipsFaulty || messages.some(({ option }) => option === "skip-faulty");
  return hadFaults.current ? <CheckField option="skip-faulty" {...bind(work, changeWork, "skipsFaulty")} /> : null;
}

export function OwnPuzzles(props: ChoiceProps): JSX.Element {
  const { settings, change, work, changeWork } = props;
  const treatments = [
    { value: "convert", label: t("Print them as they are") },
    { value: "shuffle", label: t("Make look-alikes of each") },
    { value: "mask", label: t("Turn finished grids into puzzles") },
  ];
  const hints: Record<string, string> = {
    shuffle: t("Each looks new, and is just as hard."),
    mask: t("Every square of your grids must be filled in."),
  };
  return (
    <>
      <FileListField
        label={t("A workbook or a list")}
        multiple
        files={props.files.own}
        onChange={props.changeFiles.own}
      />
      <TextAreaField
        label={t("Or paste puzzles")}
        rows={3}
        hint={t("A puzzle on each line, or rows of cells. Use . or 0 for a blank.")}
        {...bind(work, changeWork, "pasted")}
      />
      <SkipField {...props} />
      <SelectField
        label={t("What to do with them")}
        choices={treatments}
        hint={hints[settings.treatment]}
        {...bind(settings, change, "treatment")}
      />
      {settings.treatment === "shuffle" && (
        <TextField option="count" label={ownLabels(props).count} isNumber {...bind(settings, change, "shuffles")} />
      )}
      {settings.treatment === "mask" && <LevelField {...props} />}
    </>
  );
}

export function MoveFields({ settings: { barredMoves }, change }: ChoiceProps): JSX.Element {
  const { label, control, notes } = useField({ option: "only" });
  const names: Record<(typeof MOVES)[number], string> = {
    bands: t("Swap rows of boxes"),
    stacks: t("Swap columns of boxes"),
    rows: t("Swap rows"),
    columns: t("Swap columns"),
    mirror: t("Mirror the grid"),
    rotate: t("Turn the grid"),
    digits: t("Swap the digits"),
  };
  const allow = (move: string, isAllowed: boolean) =>
    change({ barredMoves: isAllowed ? barredMoves.filter((other) => other !== move) : [...barredMoves, move] });
  return (
    <fieldset {...control} class="field" tabIndex={-1}>
      <legend>{label}</legend>
      {MOVES.map((move) => (
        <CheckField
          key={move}
          label={names[move]}
          value={!barredMoves.includes(move)}
          onChange={(isOn) => allow(move, isOn)}
        />
      ))}
      {notes}
    </fieldset>
  );
}

export function ReadingFields({ settings, work, changeWork }: ChoiceProps): JSX.Element {
  // TRANSLATORS: a choice: the program finds this out itself.
  const found = { value: "", label: t("Work it out") };
  const boxes = Object.values(kindNamed(kindInUse(settings, work)).tallBoxes ?? {}).flatMap((tall) => {
    const [long = "", short = ""] = tall.split("x");
    const box = (rows: string, columns: string) => ({
      value: `${rows}x${columns}`,
      label: t("{rows} high, {columns} wide", { rows, columns }),
    });
    return [box(short, long), box(long, short)];
  });
  return (
    <>
      <div class="fields">
        <TextField option="sheet" placeholder={t("Every sheet")} {...bind(work, changeWork, "sheet")} />
        <TextField option="range" placeholder={t("Such as B2:J10")} {...bind(work, changeWork, "range")} />
        <SelectField
          option="kind"
          choices={[found, ...kinds()]}
          value={work.readKind}
          onChange={(readKind) => changeWork({ readKind, box: "" })}
        />
        {boxes.length > 0 && (
          <SelectField option="box" choices={[found, ...boxes]} {...bind(work, changeWork, "box")} />
        )}
      </div>
      <TextField option="number" placeholder={t("Every puzzle")} isNumber {...bind(work, changeWork, "number")} />
      <CheckField option="all-given" {...bind(work, changeWork, "allGiven")} />
    </>
  );
}
