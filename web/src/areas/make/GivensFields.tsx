/** The fields that decide how many givens a puzzle has, and where. */
import type { JSX } from "preact";
import { sizeChoices, symmetryChoices } from "../../lib/choices";
import { kindNamed } from "../../lib/kinds";
import { t, tc } from "../../lib/words";
import { bind, CheckField, ChoiceField, SelectField, TextField } from "../../ui/fields";
import { FileListField } from "../../ui/FileListField";
import { PatternField } from "./PatternField";
import { drawnPattern, fixesGivens, isOwn, offers, ownLabels, patternSource } from "./requests";
import type { ChoiceProps, Settings } from "./settings";

export function offersBoxes(settings: Settings): boolean {
  return !isOwn(settings) && Boolean(kindNamed(settings.kind).tallBoxes?.[settings.size]);
}

function BoxField({ settings, change }: ChoiceProps): JSX.Element {
  const choices = [
    { value: "wide", label: tc("boxes", "Wide") },
    { value: "tall", label: tc("boxes", "Tall") },
  ];
  const value = settings.hasTallBoxes ? "tall" : "wide";
  return (
    <ChoiceField
      option="box"
      choices={choices}
      value={value}
      onChange={(box) => change({ hasTallBoxes: box === "tall" })}
    />
  );
}

function WithoutPattern(props: ChoiceProps): JSX.Element {
  const { settings, change } = props;
  return (
    <>
      <div class="fields">
        <TextField
          option="clues"
          label={ownLabels(props).clues}
          placeholder={tc("number", "Usual")}
          isNumber
          {...bind(settings, change, "clues")}
        />
        {offers(props, "symmetry") && (
          <SelectField option="symmetry" choices={symmetryChoices()} {...bind(settings, change, "symmetry")} />
        )}
      </div>
      {offers(props, "balanced") && <CheckField option="balanced" {...bind(settings, change, "isBalanced")} />}
      {offers(props, "minimal") && <CheckField option="minimal" {...bind(settings, change, "isMinimal")} />}
    </>
  );
}

function WithPattern(props: ChoiceProps): JSX.Element {
  const { settings, change } = props;
  if (settings.patternSource === "file")
    return (
      <FileListField
        option="pattern"
        hint={t("A grid with 1 for a given and 0 for a blank.")}
        files={props.files.pattern}
        onChange={props.changeFiles.pattern}
      />
    );
  const sizes = sizeChoices(kindNamed(settings.kind).sizes);
  return (
    <>
      {isOwn(settings) && (
        <SelectField label={t("Size of the pattern")} choices={sizes} {...bind(settings, change, "size")} />
      )}
      <PatternField
        size={Number(settings.size)}
        value={drawnPattern(settings)}
        onChange={(drawnPattern) => change({ drawnPattern })}
      />
    </>
  );
}

export function GivensFields(props: ChoiceProps): JSX.Element {
  const { settings, change } = props;
  const sources = [
    { value: "", label: t("Anywhere") },
    { value: "drawn", label: t("In a pattern that I draw") },
    { value: "file", label: t("In a pattern from a file") },
  ];
  return (
    <>
      {offersBoxes(settings) && <BoxField {...props} />}
      {offers(props, "pattern") && (
        <SelectField label={t("Where the givens go")} choices={sources} {...bind(settings, change, "patternSource")} />
      )}
      {patternSource(props) ? <WithPattern {...props} /> : offers(props, "clues") && <WithoutPattern {...props} />}
      {patternSource(props) && isOwn(settings) && <CheckField option="repair" {...bind(settings, change, "repairs")} />}
      {fixesGivens(props) && (
        <CheckField
          label={t("Accept any level")}
          hint={t("With the givens fixed, some levels are rare or impossible.")}
          {...bind(settings, change, "acceptsAnyLevel")}
        />
      )}
    </>
  );
}
