/** Make puzzles: a sheet or a book, seen as it will be printed. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { JobRequest } from "../../engine/job";
import { useJob } from "../../engine/useJob";
import { squaresOf } from "../../lib/kinds";
import { t } from "../../lib/words";
import type { AreaProps } from "../../shell/route";
import { Form } from "../../ui/Form";
import { Messages } from "../../ui/Messages";
import { besideChapter, type Chapter } from "./chapters";
import { CommonFields } from "./CommonFields";
import type { BookSize } from "./costs";
import { DownloadBar, DownloadButton } from "./DownloadBar";
import { FurtherFields } from "./FurtherFields";
import "./make.css";
import { paperFor, titleOf } from "./pageOptions";
import { partAt } from "./Pager";
import { Preview } from "./Preview";
import { bookRequest, findProblems, isOwn, isPlanned, ownInputs, totalOrdered } from "./requests";
import { useChoices, type ChoiceProps, type Choices, type Settings } from "./settings";
import { useDownloads } from "./useDownloads";
import { COVER, usePreview, type Picture } from "./usePreview";
import { useSource } from "./useSource";

/** The same object for as long as it would make the same book. */
function useBook(choices: Choices, isPossible: boolean): JobRequest | undefined {
  const request = isPossible ? bookRequest(choices) : undefined;
  const { settings, work, files } = choices;
  const typed = [work.pasted, work.encoding, settings.drawnPattern, settings.introduction, settings.chapters];
  const described = JSON.stringify([request, typed], (name, value: unknown) => (name === "bytes" ? undefined : value));
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the request is judged by its contents, and its files by their sources
  return useMemo(() => request, [described, ...Object.values(files)]);
}

function sizeOf(settings: Settings, picture: Picture | undefined): BookSize | undefined {
  if (!isOwn(settings) && !isPlanned(settings))
    return { count: totalOrdered(settings), squares: squaresOf(settings.kind, settings.size) };
  if (!picture) return undefined;
  const { count, parts } = picture.record;
  const squares = parts.map((part) =>
    part.role === "puzzles" ? (part.count ?? 0) * squaresOf(part.kind ?? "", part.size ?? 0) : 0,
  );
  return { count, squares: squares.reduce((sum, each) => sum + each) / count };
}

const TITLE_PAGE_SETTINGS = ["title", "ownTitle", "author", "subtitle", "namedLogo"];
const EVERY_PAGE_SETTINGS = [
  "paper",
  "typedPaper",
  "isLargePrint",
  "style",
  "language",
  "namedFont",
  "printer",
  "isBooklet",
];

/** Those that are seen in one part of a book: its role, or the cover. */
const PARTS_OF_SETTINGS: Partial<Record<keyof Settings, string>> = {
  isbn: "copyright",
  year: "copyright",
  introduction: "introduction",
  namedIntroduction: "introduction",
  answersPerPage: "answers",
  stock: COVER,
  backText: COVER,
  coverColour: COVER,
};

/** Where the first chapter that was changed begins, or will if it is new. */
function pageOfChapter(changed: Chapter[], before: Chapter[], { record }: Picture): string {
  const parts = record.parts.filter(({ role }) => role === "puzzles");
  const index = changed.findIndex((chapter, at) => chapter !== before[at]);
  if (index < 0 || parts.length !== before.length) return "puzzles";
  return String(parts[index]?.first_page ?? (parts.at(-1)?.last_page ?? 0) + 1);
}

/** The page on which a change can be seen, if that is not the one that is shown. */
function pageToShow(changes: Partial<Settings>, before: Settings, shown: Picture | undefined): string | undefined {
  const names = Object.keys(changes) as (keyof Settings)[];
  const part = names.length === 1 && names[0] && PARTS_OF_SETTINGS[names[0]];
  if (part) return part;
  if (changes.chapters && shown) return pageOfChapter(changes.chapters, before.chapters, shown);
  if (names.some((name) => TITLE_PAGE_SETTINGS.includes(name))) return shown?.isCover ? undefined : "1";
  const isOnFrontPage = shown && (shown.isCover || !partAt(shown.record, shown.page)?.count);
  const isSeenAnywhere = names.every((name) => EVERY_PAGE_SETTINGS.includes(name));
  return changes.product || (isOnFrontPage && !isSeenAnywhere) ? "puzzles" : undefined;
}

export function Make({ isActive }: AreaProps): JSX.Element {
  const { choices, isReading } = useSource(useChoices());
  const { settings, changeWork } = choices;
  const problems = findProblems(choices);
  const awaitsPuzzles = isOwn(settings) && !ownInputs(choices).length;
  const book = useBook(choices, !problems.length && !awaitsPuzzles && !isReading);
  const downloadJob = useJob("long");
  const preview = usePreview(isActive ? book : undefined, choices, Boolean(downloadJob.progress));
  const size = book && sizeOf(settings, preview.picture);
  const downloads = useDownloads(downloadJob, book, settings, size);

  const props: ChoiceProps = {
    ...choices,
    change(changes) {
      const page = pageToShow(changes, settings, preview.picture);
      const { isBooklet } = changes;
      choices.change(isBooklet === undefined ? changes : { paper: paperFor(isBooklet, settings.paper), ...changes });
      if (page) changeWork({ page });
    },
  };

  const said = [...preview.messages, ...downloads.messages];
  const messages = isPlanned(settings) ? said.map((message) => besideChapter(message, settings.chapters)) : said;

  return (
    <Form messages={[...problems, ...messages]}>
      <div class="make">
        <div class="make-common stack">
          <h1>{t("Make puzzles")}</h1>
          <CommonFields {...props} />
        </div>
        <div class={preview.isDrawing ? "make-result make-stale" : "make-result"}>
          <DownloadBar {...props} downloads={downloads} size={size} record={preview.picture?.record} />
          <Messages />
          <Preview
            state={preview}
            asked={choices.work.page}
            onPage={(page) => changeWork({ page: String(page) })}
            coverButton={
              titleOf(settings) ? (
                <DownloadButton
                  downloads={downloads}
                  canDownload={Boolean(size)}
                  format="cover"
                  label={t("Download cover")}
                />
              ) : undefined
            }
            absence={
              awaitsPuzzles
                ? t("Add your puzzles, and their pages will appear here.")
                : isReading
                  ? t("Reading your file…")
                  : undefined
            }
          />
        </div>
        <FurtherFields {...props} downloads={downloads} canDownload={Boolean(size)} />
      </div>
    </Form>
  );
}
