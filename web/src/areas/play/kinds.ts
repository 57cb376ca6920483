/** The little that Play says of each kind. A kind that is not listed is offered at every level, with no rules. */
import { kindNamed, levelChoices, levelLabel, type Choice } from "../../lib/choices";
import { t } from "../../lib/words";
import type { Puzzle } from "./game";

interface KindFacts {
  rules: (puzzle: Puzzle) => string;
  /** For the sizes that lack the harder levels. */
  hardestLevel: Record<number, string>;
}

const FACTS: Record<string, KindFacts> = {
  sudoku: {
    rules({ drawing }) {
      const last = drawing.symbols.at(-1)?.text ?? "";
      return /\d/.test(last)
        ? t("Fill every row, column and box with 1 to {last}, once each.", { last })
        : t("Fill every row, column and box with 1 to 9 and A to {last}, once each.", { last });
    },
    hardestLevel: { 4: "medium" },
  },
  doppelblock: {
    rules: ({ drawing }) =>
      t(
        "Every row and column holds two blocks, and each digit up to {last} once. A clue is the sum of the digits between that line’s blocks.",
        { last: drawing.symbols.at(-2)?.text ?? "" },
      ),
    hardestLevel: { 3: "beginner", 4: "easy", 5: "hard", 6: "hard" },
  },
};

export function rulesOf(puzzle: Puzzle): string | undefined {
  return FACTS[puzzle.kind]?.rules(puzzle);
}

export function levelsOf(kind: string, size: number): Choice[] {
  const levels = levelChoices();
  const hardest = levels.findIndex(({ value }) => value === FACTS[kind]?.hardestLevel[size]);
  return hardest < 0 ? levels : levels.slice(0, hardest + 1);
}

export function titleOf({ kind, level, drawing: { size } }: Puzzle): string {
  const values = { kind: kindNamed(kind).label, size };
  return level
    ? t("{kind} {size}×{size} · {level}", { ...values, level: levelLabel(level) })
    : t("{kind} {size}×{size}", values);
}
