/** A puzzle that the user pastes, or a game in a file. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { NamedFile } from "../../engine/job";
import { textFile } from "../../lib/files";
import { useStored } from "../../lib/stored";
import { t, tc } from "../../lib/words";
import { address } from "../../shell/route";
import { DropZone } from "../../ui/DropZone";
import { EncodingField, inUtf8 } from "../../ui/EncodingField";
import { SelectField, TextAreaField } from "../../ui/fields";
import type { Game } from "./game";
import { gamesIn, linkedGame, listedGame, NoGame, note, type Listed, type Search } from "./sources";

const MOST_LISTED = 1000;
const OWN_LINK = /^\S*#\/play\?(\S+)$/;

function labelOf({ record }: Listed, index: number): string {
  const { sheet, range, line = 0, filled, blanks } = record;
  const place = range ? `${sheet} ${range}`.trim() : t("line {line}", { line });
  return t("{number}. {place}: {filled} of {blanks} filled", { number: index + 1, place, filled, blanks });
}

interface OwnPuzzleProps {
  onOpen: (find: (search: Search) => Promise<Game>) => void;
  /** What comes of opening. It stands between the two ways to do so. */
  children: ComponentChildren;
}

export function OwnPuzzle({ onOpen, children }: OwnPuzzleProps): JSX.Element {
  const [{ text }, change] = useStored("tab", "play.pasted", { text: "" });
  const [source, setSource] = useState<{ file?: NamedFile; encoding: string }>({ encoding: "" });
  const [list, setList] = useState<{ games: Listed[]; chosen: number }>({ games: [], chosen: 0 });
  const [isTextMissing, setIsTextMissing] = useState(false);

  function read(file: NamedFile | undefined, encoding = ""): void {
    setSource({ file, encoding });
    setList({ games: [], chosen: 0 });
    if (!file) return;
    onOpen(async (search) => {
      const games = await gamesIn(search, inUtf8(file, encoding));
      const chosen = Math.max(
        games.slice(0, MOST_LISTED).findIndex(({ cells }) => cells),
        0,
      );
      setList({ games, chosen });
      if (!games[chosen]) throw new NoGame();
      if (games.length > 1) {
        const values = { number: chosen + 1, count: games.length };
        search.say(note(t("This is puzzle {number} of {count}. “Which puzzle”, below, opens another.", values)));
      }
      return listedGame(search, games[chosen]);
    });
  }

  function choose(chosen: number): void {
    const listed = list.games[chosen];
    setList({ ...list, chosen });
    if (listed) onOpen((search) => listedGame(search, listed));
  }

  function playText(): void {
    const query = new URLSearchParams(OWN_LINK.exec(text.trim())?.[1]);
    const puzzle = query.get("puzzle");
    setIsTextMissing(!text.trim());
    read(puzzle || !text.trim() ? undefined : textFile(tc("file name", "Pasted text"), text));
    if (puzzle) onOpen((search) => linkedGame(search, puzzle, query.get("cells") ?? undefined));
  }

  return (
    <>
      <TextAreaField
        label={t("Paste a puzzle")}
        hint={t("Cells from a spreadsheet, a link, or rows of digits with a dot or 0 for each blank.")}
        error={isTextMissing && !text.trim() ? t("Paste or type a puzzle first.") : undefined}
        rows={4}
        value={text}
        onChange={(text) => change({ text })}
      />
      <button type="button" class="button" onClick={playText}>
        {t("Play this puzzle")}
      </button>
      {children}
      <DropZone
        compact
        label={t("Or open a saved game")}
        accept=".xlsx,.xlsm,.ods,.csv,.txt,.sdk,.sdm,.ss"
        onFiles={([file]) => read(file)}
      />
      <EncodingField value={source.encoding} onChange={(encoding) => read(source.file, encoding)} />
      {list.games.length > 1 && (
        <SelectField
          label={t("Which puzzle")}
          hint={
            list.games.length > MOST_LISTED
              ? t("Only the first {count} are listed.", { count: MOST_LISTED })
              : undefined
          }
          choices={list.games
            .slice(0, MOST_LISTED)
            .map((listed, index) => ({ value: String(index), label: labelOf(listed, index) }))}
          value={String(list.chosen)}
          onChange={(chosen) => choose(Number(chosen))}
        />
      )}
      <a class="hint" href={address("check")}>
        {t("If your grid is not found, point it out in “Check a workbook”.")}
      </a>
    </>
  );
}
