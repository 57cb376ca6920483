/** The few choices that most people make. */
import type { JSX } from "preact";
import { TYPED, sizeChoices } from "../../lib/choices";
import { kindNamed, kinds } from "../../lib/kinds";
import { t } from "../../lib/words";
import { EncodingField } from "../../ui/EncodingField";
import { bind, ChoiceField, SelectField, TextField } from "../../ui/fields";
import { LanguageField } from "../../ui/LanguageField";
import { LevelCounts } from "../../ui/LevelCounts";
import { OperationsField } from "../../ui/OperationsField";
import { ChapterList } from "./ChapterList";
import { LevelField } from "./LevelField";
import { OwnPuzzles } from "./OwnPuzzles";
import { listedPapers, titleOf, titleSetting } from "./pageOptions";
import { choosesGivens, isLevelOpen, isOwn, isPlanned, kindInUse, ownLabels, techniqueOf } from "./requests";
import { usualSettings, type ChoiceProps } from "./settings";

const SHEET_PER_PAGE = ["1", "2", "3", "4", "6", "8", "9", "12"].map((value) => ({ value, label: value }));

function KindAndSize({ settings, change }: ChoiceProps): JSX.Element {
  function onKind(kind: string): void {
    const { usualSize, squares } = kindNamed(kind);
    const perPage = squares ? "1" : usualSettings().sheetPerPage;
    const keepsPerPage = squares === kindNamed(settings.kind).squares;
    change({ kind, size: String(usualSize), ...(!keepsPerPage && { sheetPerPage: perPage }) });
  }
  return (
    <div class="fields">
      <SelectField option="kind" choices={kinds()} value={settings.kind} onChange={onKind} />
      <SelectField
        option="size"
        choices={sizeChoices(kindNamed(settings.kind).sizes)}
        {...bind(settings, change, "size")}
      />
    </div>
  );
}

function SheetFields(props: ChoiceProps): JSX.Element {
  const { settings, change } = props;
  return (
    <>
      <div class="fields">
        <LevelField {...props} />
        <TextField option="count" label={ownLabels(props).count} isNumber {...bind(settings, change, "sheetPages")} />
      </div>
      <ChoiceField option="per-page" choices={SHEET_PER_PAGE} {...bind(settings, change, "sheetPerPage")} />
    </>
  );
}

function BookCounts(props: ChoiceProps): JSX.Element {
  const open = isLevelOpen(props) ? t("You accept any level, so only the total counts.") : undefined;
  return (
    <LevelCounts
      label={ownLabels(props).count}
      hint={techniqueOf(props.settings) ? t("The technique settles the level, so only the total counts.") : open}
      {...bind(props.settings, props.change, "levelCounts")}
    />
  );
}

function TitleFields({ settings, change }: ChoiceProps): JSX.Element {
  const hasTitle = Boolean(titleOf(settings));
  const hint = hasTitle
    ? undefined
    : t("A title adds front pages, and sorts the puzzles into a chapter for each level.");
  return (
    <>
      <TextField option="title" hint={hint} {...bind(settings, change, titleSetting(settings))} />
      {hasTitle && <TextField option="author" placeholder={t("Optional")} {...bind(settings, change, "author")} />}
    </>
  );
}

function PaperFields({ settings, change }: ChoiceProps): JSX.Element {
  const choices = [...listedPapers(), { value: TYPED, label: t("Another size…") }];
  const isTyped = settings.paper === TYPED;
  return (
    <>
      <SelectField
        option={isTyped ? undefined : "paper"}
        label={t("Paper")}
        choices={choices}
        {...bind(settings, change, "paper")}
      />
      {isTyped && (
        <TextField
          option="paper"
          label={t("Width and height")}
          // TRANSLATORS: keep the three examples as they are: they are typed.
          hint={t("Such as 6x9in, 148x210mm or 17x24cm.")}
          {...bind(settings, change, "typedPaper")}
        />
      )}
    </>
  );
}

function PlanChoice({ settings, change }: ChoiceProps): JSX.Element {
  const choices = [
    { value: "levels", label: t("One for each level") },
    { value: "plan", label: t("My own list") },
  ];
  return (
    <ChoiceField
      label={t("Chapters")}
      choices={choices}
      value={settings.hasPlan ? "plan" : "levels"}
      onChange={(value) => change({ hasPlan: value === "plan" })}
    />
  );
}

function PuzzleFields(props: ChoiceProps): JSX.Element {
  if (isOwn(props.settings)) return <OwnPuzzles {...props} />;
  return isPlanned(props.settings) ? <ChapterList {...props} /> : <KindAndSize {...props} />;
}

export function CommonFields(props: ChoiceProps): JSX.Element {
  const { settings, change, work, changeWork } = props;
  const products = [
    // TRANSLATORS: a worksheet to print, beside "A book".
    { value: "sheet", label: t("A sheet") },
    { value: "book", label: t("A book") },
    { value: "own", label: t("My own puzzles") },
  ];
  const styles = [
    { value: "classic", label: t("Classic") },
    { value: "modern", label: t("Modern") },
    { value: "children", label: t("For children") },
  ];
  return (
    <div class="card stack">
      <ChoiceField label={t("What to make")} choices={products} {...bind(settings, change, "product")} />
      {settings.product === "book" && <PlanChoice {...props} />}
      <PuzzleFields {...props} />
      {choosesGivens(settings) && (
        <OperationsField kind={kindInUse(settings, work)} {...bind(settings, change, "operations")} />
      )}
      {settings.product === "book" && !settings.hasPlan && <BookCounts {...props} />}
      {settings.product === "sheet" ? <SheetFields {...props} /> : <TitleFields {...props} />}
      <PaperFields {...props} />
      <ChoiceField option="style" choices={styles} {...bind(settings, change, "style")} />
      <LanguageField {...bind(settings, change, "language")} />
      <EncodingField {...bind(work, changeWork, "encoding")} />
    </div>
  );
}
