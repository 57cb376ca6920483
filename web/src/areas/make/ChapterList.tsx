/** A book's chapters as rows, each folded to a line or two, to add, move and remove. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { NamedFile } from "../../engine/job";
import { levelLabel } from "../../lib/choices";
import { kindNamed } from "../../lib/kinds";
import { t } from "../../lib/words";
import { uncover } from "../../ui/Form";
import { Icon, type IconName } from "../../ui/Icon";
import { ChapterFields } from "./ChapterFields";
import { freeId, NEW_PUZZLES, NO_NEW_PUZZLES, usualChapters, type Chapter } from "./chapters";
import { SkipField } from "./OwnPuzzles";
import { PlanButtons } from "./PlanButtons";
import type { ChoiceProps } from "./settings";

function describe({ file, kind, size, level, count }: Chapter): string {
  if (file) return t("From {name}", { name: file });
  // TRANSLATORS: a chapter, such as "12 Easy · Sudoku 9×9". {count} is its number of puzzles.
  return t("{count} {level} · {kind} {size}×{size}", {
    kind: kindNamed(kind).label,
    size,
    level: levelLabel(level),
    count,
  });
}

/** At either end it stays in reach, so that the keyboard does not lose its place. */
function Tool(props: { icon: IconName; label: string; isBarred: boolean; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class={`button quiet make-${props.icon}`}
      aria-label={props.label}
      title={props.label}
      aria-disabled={props.isBarred}
      onClick={() => props.isBarred || props.onClick()}
    >
      <Icon name={props.icon} />
    </button>
  );
}

interface RowProps extends ChoiceProps {
  chapter: Chapter;
  /** Changes the chapters, and then puts the keyboard on what the selector finds in the row of that index. */
  rearrange: (chapters: Chapter[], index: number, selector: string) => void;
}

function Row({ chapter, settings: { chapters }, change, files, changeFiles, rearrange }: RowProps): JSX.Element {
  const index = chapters.indexOf(chapter);
  const number = index + 1;
  const others = chapters.filter((each) => each !== chapter);
  const placed = (one: Chapter, at: number) => [...others.slice(0, at), one, ...others.slice(at)];
  const onChange = (changes: Partial<Chapter>) => change({ chapters: placed({ ...chapter, ...changes }, index) });

  function onFile(file: NamedFile | undefined): void {
    const kept = files.chapters.filter(({ name }) => name !== file?.name && others.some((each) => each.file === name));
    changeFiles.chapters(file ? [...kept, file] : kept);
    onChange(file ? { ...(!chapter.file && NO_NEW_PUZZLES), file: file.name } : { ...NEW_PUZZLES, file: "" });
  }

  const move = (icon: "up" | "down", label: string, to: number) => (
    <Tool
      icon={icon}
      label={label}
      isBarred={!chapters[to]}
      onClick={() => rearrange(placed(chapter, to), to, `.make-${icon}`)}
    />
  );
  return (
    <li>
      <details aria-label={t("Chapter {number}", { number })}>
        <summary>
          <strong>
            <bdi>{chapter.name.trim() || t("Chapter {number}", { number })}</bdi>
          </strong>
          <span class="hint">{describe(chapter)}</span>
        </summary>
        <ChapterFields chapter={chapter} onChange={onChange} onFile={onFile} />
      </details>
      <div class="make-chapter-tools">
        {move("up", t("Move chapter {number} up", { number }), index - 1)}
        {move("down", t("Move chapter {number} down", { number }), index + 1)}
        <Tool
          icon="cross"
          label={t("Remove chapter {number}", { number })}
          isBarred={!others.length}
          onClick={() => rearrange(others, Math.min(index, others.length - 1), "summary")}
        />
      </div>
    </li>
  );
}

export function ChapterList(props: ChoiceProps): JSX.Element {
  const { chapters } = props.settings;
  const list = useRef<HTMLOListElement>(null);
  const awaited = useRef<{ index: number; selector: string } | undefined>(undefined);
  useLayoutEffect(() => {
    if (!awaited.current) return;
    const control = list.current?.children[awaited.current.index]?.querySelector<HTMLElement>(awaited.current.selector);
    if (control instanceof HTMLInputElement) uncover(control);
    control?.focus();
    awaited.current = undefined;
  }, [chapters]);

  function rearrange(changed: Chapter[], index: number, selector: string): void {
    awaited.current = { index, selector };
    props.change({ chapters: changed });
  }

  /** It is like the last, since the next is often only harder. */
  function add(): void {
    const id = freeId(chapters);
    const added = [...usualChapters().slice(0, 1), ...chapters.filter(({ file }) => !file)]
      .slice(-1)
      .map((last) => ({ ...last, id, name: "" }));
    for (const row of list.current?.querySelectorAll("details") ?? []) row.open = false;
    rearrange([...chapters, ...added], chapters.length, "input");
  }

  return (
    <div class="stack tight">
      <ol ref={list} class="make-chapters" aria-label={t("Chapters")}>
        {chapters.map((chapter) => (
          <Row key={chapter.id} {...props} chapter={chapter} rearrange={rearrange} />
        ))}
      </ol>
      <button type="button" class="button" onClick={add}>
        <Icon name="plus" /> {t("Add a chapter")}
      </button>
      <SkipField {...props} />
      <PlanButtons {...props} />
    </div>
  );
}
