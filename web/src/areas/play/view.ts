/** What the board and the pad show of a square, and what a screen reader hears of it. */
import type { Drawing } from "../../engine/records";
import { t } from "../../lib/words";
import { clauses, faultMarks, squareDescription, symbolName, type Mark } from "../../ui/Board";
import { marksAt, valuesIn, type Game } from "./game";
import { isMistake, targetsOf, valuesAt, type Hint } from "./hint";
import type { Standing } from "./useStanding";

export interface Helps {
  showsCandidates: boolean;
  showsConflicts: boolean;
  showsMistakes: boolean;
  showsClock: boolean;
  /** The name of a set, or "" for digits. */
  pictures: string;
}

export interface Scene {
  game: Game;
  /** With the entries. */
  drawing: Drawing;
  standing: Standing;
  helps: Helps;
  hint?: Hint;
}

/** The small symbols of an empty square, as sets of values. */
export interface Pencilling {
  areCandidates: boolean;
  live: number;
  /** Struck out by the player or a hint, and the notes that the rules rule out. */
  struck: number;
  /** Those that the hint would strike out or put back. */
  hinted: number;
}

export function pencillingOf({ game, standing, helps, hint }: Scene, square: number): Pencilling {
  const { notes, struck } = marksAt(game, square);
  const allowed = standing.allowed[square] ?? 0;
  const step = hint?.isExplained ? hint.step : undefined;
  const hinted = step ? valuesAt(game, [...step.eliminate, ...step.restore], square) : 0;
  const isInPattern = step?.eliminate.length && step.squares.includes(game.puzzle.drawing.squares[square]?.name ?? "");
  if (helps.showsCandidates || hinted || isInPattern)
    return { areCandidates: true, live: allowed & ~struck, struck: allowed & struck, hinted };
  const ruledOut = helps.showsConflicts && allowed ? notes & ~allowed : 0;
  return { areCandidates: false, live: notes & ~ruledOut, struck: ruledOut | (allowed & struck & ~notes), hinted };
}

export function marksOf({ standing, helps, hint }: Scene): Map<string, Mark> {
  const marks = faultMarks({
    conflicts: helps.showsConflicts ? standing.conflicts : [],
    mistakes: helps.showsMistakes ? standing.mistakes : [],
  });
  if (!hint?.isExplained) return marks;
  const { step } = hint;
  const target = isMistake(step) && !step.restore.length ? "mistake" : "focus";
  for (const name of step.squares) marks.set(name, "reason");
  for (const name of targetsOf(step, standing.mistakes)) marks.set(name, target);
  return marks;
}

/** The squares that a hint says to look at. It keeps a mistake's to itself until it is asked. */
export function areaOf(hint: Hint | undefined): Set<string> {
  return new Set(hint?.step.where ? hint.step.look_at : []);
}

function listed(drawing: Drawing, set: number): string {
  return valuesIn(drawing, set)
    .flatMap((value) => drawing.symbols[value - 1] ?? [])
    .map(symbolName)
    .join(" ");
}

export function describeSquare(scene: Scene, square: number, mark: Mark | undefined): string {
  const { drawing } = scene;
  const description = squareDescription(drawing, square, mark);
  if (drawing.squares[square]?.value) return description;
  const { areCandidates, live, struck } = pencillingOf(scene, square);
  const kept = { values: listed(drawing, live) };
  const lost = struck & (scene.standing.allowed[square] ?? 0);
  const broken = struck & ~lost;
  return clauses([
    description,
    live && (areCandidates ? t("candidates {values}", kept) : t("notes {values}", kept)),
    lost && t("struck out {values}", { values: listed(drawing, lost) }),
    broken && t("notes that break a rule {values}", { values: listed(drawing, broken) }),
  ]);
}
