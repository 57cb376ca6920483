/** A hint that grows: where to look, then why, and then it is done for the player. */
import { t, tc } from "../../lib/words";
import { bit, cellsOf, marksAt, squareNamed, type Game, type Marks } from "./game";
import { mark, type History } from "./history";
import { valueOf, type Candidate, type StepRecord } from "./jobs";

export interface Hint {
  /** The game when the hint was asked for. */
  asked: Game;
  step: StepRecord;
  isExplained: boolean;
}

export function isMistake(step: StepRecord): boolean {
  return step.technique === "mistake";
}

/** The set of the values that a list has for one square. */
export function valuesAt(game: Game, list: Candidate[], square: number): number {
  const name = game.puzzle.drawing.squares[square]?.name;
  return list.reduce((set, each) => (each.square === name ? set | bit(valueOf(game.puzzle, each.value)) : set), 0);
}

/** A hint stays while the player strikes its candidates out one by one, and goes once it is done or may be untrue. */
export function stillHolds({ asked, step }: Hint, game: Game): boolean {
  if (asked.id !== game.id || cellsOf(asked) !== cellsOf(game)) return false;
  const isStruck = ({ square, value }: Candidate) =>
    marksAt(game, squareNamed(game, square)).struck & bit(valueOf(game.puzzle, value));
  if (step.restore.length) return step.restore.some(isStruck);
  const hasRestored = asked.marks.some(({ struck }, square) => struck & ~marksAt(game, square).struck);
  return !hasRestored && !(step.eliminate.length && step.eliminate.every(isStruck));
}

export function hintText({ step, isExplained }: Hint): string {
  if (isExplained) return step.how ?? step.text;
  if (step.restore.length) return t("You have struck out a candidate that is needed.");
  if (isMistake(step)) return t("There is a mistake to mend first.");
  return step.where ?? t("No technique that sheetdoku knows goes further from here. It can give a square away.");
}

/** What the next press of the hint's button does. */
export function nextLabel(hint: Hint | undefined): string {
  if (!hint) return tc("small button", "Hint");
  if (!hint.isExplained) return hint.step.how ? tc("small button", "Why?") : tc("small button", "Show me");
  return isMistake(hint.step) ? tc("small button", "Mend it") : tc("small button", "Do it");
}

/** The squares that carrying it out changes. `mistakes` are the wrong entries. */
export function targetsOf(step: StepRecord, mistakes: string[]): string[] {
  const candidates = [...(step.place ? [step.place] : []), ...step.eliminate, ...step.restore];
  return candidates.length ? candidates.map(({ square }) => square) : mistakes;
}

export function carryOut(history: History, step: StepRecord, mistakes: string[]): History {
  const { game } = history;
  const squares = targetsOf(step, mistakes).map((name) => squareNamed(game, name));
  return mark(history, squares, ({ notes, struck }, square): Marks => {
    const lost = valuesAt(game, step.eliminate, square);
    const isPlaced = step.place && squareNamed(game, step.place.square) === square;
    return {
      value: step.place && isPlaced ? valueOf(game.puzzle, step.place.value) : 0,
      notes: notes & ~lost,
      struck: (struck | lost) & ~valuesAt(game, step.restore, square),
    };
  });
}
