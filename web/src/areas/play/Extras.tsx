/** What is looked at now and then: the helps, the games that were left, and how to play. */
import type { JSX } from "preact";
import { pictureChoices } from "../../lib/symbols";
import { t, tc } from "../../lib/words";
import { CheckField, MoreOptions, SelectField } from "../../ui/fields";
import { progressOf, type Game, type Puzzle } from "./game";
import { titleOf } from "./titles";
import { takesPictures } from "./usePictures";
import type { Helps } from "./view";

export function HelpChoices({
  puzzle,
  helps,
  onChange,
}: {
  puzzle: Puzzle;
  helps: Helps;
  onChange: (changes: Partial<Helps>) => void;
}): JSX.Element {
  const labels: [Exclude<keyof Helps, "pictures">, string][] = [
    ["showsCandidates", t("Show candidates")],
    ["showsConflicts", t("Show conflicts")],
    ["showsMistakes", t("Show mistakes")],
    ["showsClock", t("Show the clock")],
  ];
  return (
    <div class="play-helps">
      {labels.map(([help, label]) => (
        <CheckField key={help} label={label} value={helps[help]} onChange={(isOn) => onChange({ [help]: isOn })} />
      ))}
      {takesPictures(puzzle) && (
        <SelectField
          // TRANSLATORS: labels a list: digits, animals, fruit or vehicles.
          label={t("Play with")}
          choices={[{ value: "", label: t("Digits") }, ...pictureChoices()]}
          value={helps.pictures}
          onChange={(pictures) => onChange({ pictures })}
        />
      )}
    </div>
  );
}

export function EarlierGames({ games, onOpen }: { games: Game[]; onOpen: (game: Game) => void }): JSX.Element | null {
  if (!games.length) return null;
  return (
    <MoreOptions label={t("Earlier games")}>
      {games.map((game) => (
        <button key={game.id} type="button" class="link" onClick={() => onOpen(game)}>
          {t("{title}: {filled} of {blanks} filled", { title: titleOf(game.puzzle), ...progressOf(game) })}
        </button>
      ))}
    </MoreOptions>
  );
}

function keysOf({ drawing: { symbols } }: Puzzle): [keys: string, meaning: string][] {
  const lettered = symbols.findIndex(({ text, solid }) => !solid && !/\d/.test(text));
  const letter = symbols[lettered]?.text;
  const only = (applies: unknown, ...row: [string, string]) => (applies ? [row] : []);
  return [
    [tc("keyboard", "Arrows"), t("Move about")],
    [tc("keyboard", "Digits"), t("Write in the square")],
    ...only(
      letter,
      tc("keyboard", "Letters"),
      // TRANSLATORS: "the same" is what digits do: they write in the square.
      t("The same; or type {number} for {letter}, and so on", { number: lettered + 1, letter: letter ?? "" }),
    ),
    ...only(
      symbols.some(({ solid }) => solid),
      tc("keyboard", "X or #"),
      t("Make a block"),
    ),
    [tc("keyboard", "Delete"), t("Erase")],
    [tc("keyboard", "N"), t("Notes or striking out, on and off")],
    [t("Shift and a digit"), t("Note or strike out just that one")],
    [tc("keyboard", "H"), t("A hint; again for why; again to do it")],
    [t("Ctrl+Z, Ctrl+Y"), t("Undo and redo, even a new game")],
  ];
}

export function HowToPlay({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  return (
    <MoreOptions label={t("How to play")}>
      <p>
        {t(
          "Choose a square, and then what goes in it. Candidates are what the rules still allow there. With them shown, “Strike out” crosses one off or puts it back. Without them, “Notes” lets you keep your own.",
        )}
      </p>
      <p>
        {t(
          "A conflict, in a ring, breaks a rule. A mistake, with a stroke through it, is not the answer, though it may break no rule yet.",
        )}
      </p>
      <table class="table">
        <tbody>
          {keysOf(puzzle).map(([keys, meaning]) => (
            <tr key={keys}>
              <th scope="row">{keys}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </MoreOptions>
  );
}
