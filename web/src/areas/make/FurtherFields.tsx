/** Every other choice, folded away by subject. */
import type { ComponentType, JSX } from "preact";
import { t } from "../../lib/words";
import { bind, CheckField, ChoiceField, MoreOptions, TextField } from "../../ui/fields";
import { DownloadButton } from "./DownloadBar";
import { FileListField } from "../../ui/FileListField";
import { TechniqueField } from "../../ui/TechniqueField";
import { GivensFields, offersBoxes } from "./GivensFields";
import { Grades } from "./Grades";
import { MoveFields, ReadingFields } from "./OwnPuzzles";
import { PageFields, ShapeFields } from "./PageFields";
import { titleOf } from "./pageOptions";
import { CoverFields, FrontFields } from "./PublishingFields";
import { choosesGivens, isOwn, offers, offersTechnique, usesSeed } from "./requests";
import { usualSettings, type ChoiceProps, type Choices, type FileRole, type Settings } from "./settings";
import type { Downloads } from "./useDownloads";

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

function TechniqueFields({ settings, change }: ChoiceProps): JSX.Element {
  return <TechniqueField kind={settings.kind} size={settings.size} {...bind(settings, change, "technique")} />;
}

type FurtherProps = ChoiceProps & { downloads: Downloads; canDownload: boolean };

function FileFields({ settings, change, downloads, canDownload }: FurtherProps): JSX.Element {
  const layouts = [
    { value: "book", label: t("Pages to print") },
    { value: "play", label: t("Sheets to play") },
  ];
  const isForPlay = settings.layout === "play";
  const hint = isForPlay
    ? t("Each puzzle has a sheet of its own, with help, hints and a link to the next.")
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

function PictureFields({ settings, change, downloads, canDownload }: FurtherProps): JSX.Element {
  const formats = [
    { value: "png", label: t("PNG") },
    { value: "svg", label: t("SVG") },
  ];
  const isPng = settings.pictureFormat === "png";
  return (
    <>
      <ChoiceField
        label={t("Kind of picture")}
        choices={formats}
        hint={t("Each bare grid and its answer, in one zip, to place in a document. SVG is sharp at any size.")}
        {...bind(settings, change, "pictureFormat")}
      />
      <div class="fields">
        {/* TRANSLATORS: keep 90mm as it is: it is typed. */}
        <TextField option="width" placeholder={t("Such as 90mm")} {...bind(settings, change, "pictureWidth")} />
        {isPng && <TextField option="dpi" placeholder="300" isNumber {...bind(settings, change, "dpi")} />}
      </div>
      <DownloadButton
        downloads={downloads}
        canDownload={canDownload}
        format={isPng ? "png" : "svg"}
        label={t("Download pictures")}
      />
    </>
  );
}

interface Group {
  name: string;
  Fields: ComponentType<FurtherProps>;
  isOffered: boolean;
  /** Those of its settings that are remembered from one visit to the next. */
  remembers: (keyof Settings)[];
  files?: FileRole[];
}

function groupsFor(choices: Choices): Group[] {
  const { settings } = choices;
  const treatment = isOwn(settings) ? settings.treatment : undefined;
  const groups: Group[] = [
    {
      name: t("Answers, large print and symbols"),
      Fields: PageFields,
      isOffered: true,
      remembers: ["perPage", "answersPerPage", "hasAnswers", "isLargePrint", "symbols", "hasTiles", "startNumber"],
    },
    {
      name: t("A technique to practise"),
      Fields: TechniqueFields,
      isOffered: offersTechnique(settings),
      remembers: ["technique"],
    },
    {
      name: t("Subtitle, introduction and logo"),
      Fields: FrontFields,
      isOffered: Boolean(titleOf(settings)),
      remembers: ["subtitle", "isbn", "year", "introduction", "namedIntroduction", "namedLogo"],
      files: ["introduction", "logo"],
    },
    {
      name: t("Printer and cover"),
      Fields: CoverFields,
      isOffered: settings.product !== "sheet",
      remembers: ["printer", "stock", "backText", "coverColour"],
    },
    {
      name: t("Booklet, dates and font"),
      Fields: ShapeFields,
      isOffered: true,
      remembers: ["isBooklet", "firstDate", "namedFont"],
      files: ["font"],
    },
    {
      name: t("Givens and patterns"),
      Fields: GivensFields,
      isOffered: choosesGivens(settings) && (offers(choices, "clues") || offersBoxes(settings)),
      remembers: ["hasTallBoxes", "patternSource", "clues", "symmetry", "isBalanced", "isMinimal"],
    },
    {
      name: t("How look-alikes are made"),
      Fields: MoveFields,
      isOffered: treatment === "shuffle" && offers(choices, "only"),
      remembers: ["barredMoves"],
    },
    { name: t("The same again, or no repeats"), Fields: RepeatFields, isOffered: usesSeed(settings), remembers: [] },
    { name: t("How your files are read"), Fields: ReadingFields, isOffered: isOwn(settings), remembers: [] },
    { name: t("How hard they are"), Fields: Grades, isOffered: isOwn(settings) && treatment !== "mask", remembers: [] },
    { name: t("Workbook and lists"), Fields: FileFields, isOffered: true, remembers: ["layout", "isPlain"] },
    { name: t("Pictures of the grids"), Fields: PictureFields, isOffered: true, remembers: ["pictureWidth", "dpi"] },
  ];
  return groups.filter(({ isOffered }) => isOffered);
}

/** A group says when it holds a changed setting, which may have been left there weeks ago. */
export function FurtherFields(props: FurtherProps): JSX.Element {
  const usual = { ...usualSettings(), ...props.stored?.settings };
  const groups = groupsFor(props);
  const changedIn = (group: Group) =>
    group.remembers.filter((name) => String(props.settings[name]) !== String(usual[name]));
  const filesIn = (group: Group) => (group.files ?? []).filter((role) => props.files[role].length);
  function reset(): void {
    props.change(Object.fromEntries(groups.flatMap(changedIn).map((name) => [name, usual[name]])));
    for (const role of groups.flatMap(filesIn)) props.changeFiles[role]([]);
  }
  return (
    <section class="make-further card" aria-label={t("More options")}>
      {groups.map((group) => (
        <MoreOptions
          key={group.name}
          label={
            changedIn(group).length || filesIn(group).length
              ? t("{group} (changed)", { group: group.name })
              : group.name
          }
        >
          <group.Fields {...props} />
        </MoreOptions>
      ))}
      <p class="make-reset">
        <button type="button" class="link" onClick={reset}>
          {props.stored ? t("Put these options back to the book’s") : t("Put these options back to the usual")}
        </button>
      </p>
    </section>
  );
}
