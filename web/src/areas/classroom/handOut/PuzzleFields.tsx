/** The second step: the few choices that every class needs, and the rest folded away. */
import type { ComponentChildren, JSX } from "preact";
import { levelChoices, paperChoices, symmetryChoices, type Choice } from "../../../lib/choices";
import { kindNamed } from "../../../lib/kinds";
import type { FileList } from "../../../lib/tabFiles";
import { t, tc } from "../../../lib/words";
import { bind, CheckField, MoreOptions, SelectField, TextAreaField, TextField } from "../../../ui/fields";
import { FileListField } from "../../../ui/FileListField";
import { LanguageField } from "../../../ui/LanguageField";
import { LevelCounts } from "../../../ui/LevelCounts";
import { OperationsField } from "../../../ui/OperationsField";
import { TechniqueField } from "../../../ui/TechniqueField";
import { KindFields } from "../KindFields";
import { LookFields, type LookLists } from "../LookFields";
import { isMixed, labels, MIXED, type Settings } from "./settings";

interface SettingsProps {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
  lists: LookLists & { puzzles: FileList };
}

function bound<Name extends keyof Settings>({ settings, onChange }: SettingsProps, name: Name) {
  return bind(settings, onChange, name);
}

function helpChoices(): Choice[] {
  return [
    { value: "none", label: tc("help in a workbook", "None") },
    { value: "conflicts", label: t("Broken rules turn red") },
    { value: "missing", label: t("Also what each line lacks") },
    { value: "options", label: t("Also each square’s candidates") },
    { value: "warnings", label: t("Also warnings of dead ends") },
    { value: "hints", label: t("Also hints") },
  ];
}

function FurtherFields(props: SettingsProps): JSX.Element {
  const { settings } = props;
  const traits = kindNamed(settings.kind);
  const areNew = !props.lists.puzzles.files.length;
  const perPage = [
    // TRANSLATORS: a choice: as many on a page as suits them.
    { value: "", label: t("Best fit") },
    ...["1", "2", "4", "6"].map((value) => ({ value, label: value })),
  ];
  return (
    <>
      <CheckField
        option="same"
        hint={t("Equally hard for all pupils of a level, but no use to copy.")}
        {...bound(props, "isSame")}
      />
      <SelectField option="help-level" choices={helpChoices()} {...bound(props, "helpLevel")} />
      <div class="fields">
        <SelectField option="paper" choices={paperChoices()} {...bound(props, "paper")} />
        <SelectField option="per-page" choices={perPage} {...bound(props, "perPage")} />
      </div>
      <CheckField option="large-print" {...bound(props, "isLargePrint")} />
      {areNew && traits.options.includes("symmetry") && (
        <SelectField option="symmetry" choices={symmetryChoices()} {...bound(props, "symmetry")} />
      )}
      {areNew && traits.tallBoxes?.[settings.size] && (
        <CheckField option="box" label={t("Boxes stand upright")} {...bound(props, "hasTallBoxes")} />
      )}
    </>
  );
}

function NewPuzzleFields(props: SettingsProps): JSX.Element {
  const { settings, onChange } = props;
  const levels = settings.technique
    ? [{ value: settings.level, label: t("By technique") }]
    : [...levelChoices(), { value: MIXED, label: t("Several levels…") }];
  return (
    <>
      <KindFields settings={settings} onChange={onChange} />
      <OperationsField kind={settings.kind} {...bound(props, "operations")} />
      <div class="fields">
        <SelectField
          option={isMixed(settings) ? undefined : "level"}
          label={labels().level}
          choices={levels}
          disabled={Boolean(settings.technique)}
          {...bound(props, "level")}
        />
        {!isMixed(settings) && (
          <TextField option="count" label={labels().count} isNumber placeholder="1" {...bound(props, "count")} />
        )}
      </div>
      {isMixed(settings) && <LevelCounts label={labels().count} {...bound(props, "levelCounts")} />}
    </>
  );
}

function WordFields(props: SettingsProps): JSX.Element {
  const { settings, lists, onChange } = props;
  return (
    <>
      <TextField option="title" placeholder={t("Such as Week 3")} {...bound(props, "title")} />
      <TextAreaField
        option="instructions"
        hint={t("They stand at the top of every sheet.")}
        rows={2}
        {...bound(props, "instructions")}
      />
      <LookFields settings={settings} lists={lists} onChange={onChange} />
    </>
  );
}

/** A group says when it holds a setting, which may have been left there last week. */
function groupLabel(group: string, isChanged: unknown): string {
  // TRANSLATORS: {group} heads some settings, of which one is not as usual.
  return isChanged ? t("{group} (changed)", { group }) : group;
}

/** `children` are further fields, whose values are not remembered with the settings. */
export function PuzzleFields(props: SettingsProps & { children: ComponentChildren }): JSX.Element {
  const { settings, lists } = props;
  const [own] = lists.puzzles.files;
  const hasLook = settings.symbols || settings.isForDyslexia || lists.font.files.length;
  return (
    <>
      {own ? <p>{t("The puzzles are those of {name}.", { name: own.name })}</p> : <NewPuzzleFields {...props} />}
      <LanguageField {...bound(props, "language")} />
      <CheckField
        option="one-file"
        hint={t("For Google Classroom or Teams, which copy one file to everyone. Each pupil picks their name in it.")}
        {...bound(props, "isOneFile")}
      />
      <div>
        <MoreOptions
          label={groupLabel(
            t("Title, instructions, pictures and font"),
            settings.title || settings.instructions || hasLook,
          )}
        >
          <WordFields {...props} />
        </MoreOptions>
        <MoreOptions label={groupLabel(t("A technique, or my own puzzles"), settings.technique || own)}>
          {!own && <TechniqueField kind={settings.kind} size={settings.size} {...bound(props, "technique")} />}
          <FileListField option="puzzles" hint={t("A workbook or a list, in place of new ones.")} {...lists.puzzles} />
        </MoreOptions>
        <MoreOptions>
          <FurtherFields {...props} />
          {props.children}
        </MoreOptions>
      </div>
    </>
  );
}
