/** Every other choice, folded away by subject. */
import type { JSX } from "preact";
import { t } from "../../lib/words";
import { CheckField, ChoiceField, MoreOptions, SelectField, TextField } from "../../ui/fields";
import { perPageChoices } from "./CommonFields";
import { DownloadButton } from "./DownloadBar";
import { FileListField } from "./FileListField";
import { GivensFields } from "./GivensFields";
import { Grades } from "./Grades";
import { traitsOf } from "./kindTraits";
import { MoveFields, ReadingFields } from "./OwnPuzzles";
import { choosesGivens, isOwn, offers, usesSeed } from "./requests";
import { bind, TYPED, type ChoiceProps } from "./settings";
import type { Downloads } from "./useDownloads";

function SymbolFields({ settings, change }: ChoiceProps): JSX.Element {
  const choices = [
    { value: "", label: t("Digits") },
    { value: "letters", label: t("Letters") },
    { value: "shapes", label: t("Shapes") },
    { value: "colours", label: t("Colours") },
    { value: TYPED, label: t("My own…") },
  ];
  const isTyped = settings.symbols === TYPED;
  return (
    <>
      <SelectField
        option={isTyped ? undefined : "symbols"}
        label={t("Symbols")}
        choices={choices}
        {...bind(settings, change, "symbols")}
      />
      {isTyped && (
        <TextField
          option="symbols"
          label={t("My symbols")}
          hint={t("One for each digit, with commas between, such as C,A,T,S for 4×4.")}
          {...bind(settings, change, "typedSymbols")}
        />
      )}
    </>
  );
}

function PageFields(props: ChoiceProps): JSX.Element {
  const { settings, change } = props;
  const perPage = [{ value: "", label: t("Best fit") }, ...perPageChoices()];
  return (
    <>
      {settings.product !== "sheet" && (
        <ChoiceField option="per-page" choices={perPage} {...bind(settings, change, "perPage")} />
      )}
      <div class="stack tight">
        <CheckField label={t("Answers at the end")} {...bind(settings, change, "hasAnswers")} />
        <CheckField option="large-print" {...bind(settings, change, "isLargePrint")} />
      </div>
      {offers(props, "symbols") && <SymbolFields {...props} />}
      <TextField option="start-number" placeholder="1" isNumber {...bind(settings, change, "startNumber")} />
    </>
  );
}

function BoxField({ settings, change }: ChoiceProps): JSX.Element | null {
  if (isOwn(settings) || !traitsOf(settings.kind).tallBoxes[settings.size]) return null;
  const choices = [
    { value: "wide", label: t("Wide") },
    { value: "tall", label: t("Tall") },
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

function RepeatFields({ settings, work, changeWork, files, changeFiles }: ChoiceProps): JSX.Element {
  const hint = t("Note it down: with the same settings, this number gives the same puzzles again.");
  return (
    <>
      <TextField option="seed" hint={hint} isNumber {...bind(work, changeWork, "seed")} />
      {!isOwn(settings) && (
        <FileListField
          option="avoid"
          multiple
          hint={t("The workbooks or lists of earlier books. None of their puzzles will come again.")}
          files={files.avoided}
          onChange={changeFiles.avoided}
        />
      )}
    </>
  );
}

type FurtherProps = ChoiceProps & { downloads: Downloads; canDownload: boolean };

function FileFields({ settings, change, downloads, canDownload }: FurtherProps): JSX.Element {
  const layouts = [
    { value: "book", label: t("Pages to print") },
    { value: "play", label: t("Sheets to play") },
  ];
  const isForPlay = settings.layout === "play";
  const hint = isForPlay
    ? t("Each puzzle has a sheet of its own, with help and hints.")
    : t("Laid out much like the PDF. A repeated digit turns red as one types.");
  return (
    <>
      <ChoiceField option="layout" choices={layouts} hint={hint} {...bind(settings, change, "layout")} />
      {!isForPlay && <CheckField option="plain" {...bind(settings, change, "isPlain")} />}
      <div class="row">
        <DownloadButton
          downloads={downloads}
          canDownload={canDownload}
          format="csv"
          label={t("List for a spreadsheet")}
        />
        <DownloadButton downloads={downloads} canDownload={canDownload} format="txt" label={t("List as text")} />
      </div>
    </>
  );
}

export function FurtherFields(props: FurtherProps): JSX.Element {
  const { settings } = props;
  const isShuffled = isOwn(settings) && settings.treatment === "shuffle";
  const groups: [isOffered: boolean, label: string, fields: JSX.Element][] = [
    [true, t("Answers, large print and symbols"), <PageFields {...props} />],
    [
      choosesGivens(settings),
      t("Givens and patterns"),
      <>
        <BoxField {...props} />
        <GivensFields {...props} />
      </>,
    ],
    [isShuffled && offers(props, "only"), t("How look-alikes are made"), <MoveFields {...props} />],
    [usesSeed(settings), t("The same again, or no repeats"), <RepeatFields {...props} />],
    [isOwn(settings), t("How your files are read"), <ReadingFields {...props} />],
    [isOwn(settings) && settings.treatment !== "mask", t("How hard they are"), <Grades {...props} />],
    [true, t("Workbook and lists"), <FileFields {...props} />],
  ];
  return (
    <section class="make-further card" aria-label={t("More options")}>
      {groups.map(
        ([isOffered, label, fields]) =>
          isOffered && (
            <MoreOptions key={label} label={label}>
              {fields}
            </MoreOptions>
          ),
      )}
    </section>
  );
}
