/** The selected square, and what writing in it does. Nothing here waits for the library or for the screen. */
import { useRef, useState } from "preact/hooks";
import { bit, type Game, type Marks } from "./game";
import { valuesAt, type Hint } from "./hint";
import { mark, undo, type History } from "./history";
import type { Keeper } from "./useHistory";

/** A digit that follows another so soon may make a larger value with it. */
const SECOND_DIGIT_MS = 1000;

export interface Pencil {
  selected: number;
  /** Values go into the notes, or are struck out of the candidates. */
  isNoting: boolean;
  select: (square: number) => void;
  toggleNoting: () => void;
  write: (value: number, isOtherMode?: boolean) => void;
  /** As write(), but 1 and then 2 make 12 where there is such a value. 0 alone erases. */
  type: (digit: number, isOtherMode?: boolean) => void;
  erase: () => void;
}

interface FirstDigit {
  digit: number;
  square: number;
  at: number;
  /** The steps before it and after it; the same if it changed nothing. */
  before: History["past"];
  after: History["past"];
}

function firstBlank(game: Game): number {
  return Math.max(
    game.puzzle.drawing.squares.findIndex(({ given }, square) => !given && !game.marks[square]?.value),
    0,
  );
}

export function usePencil(game: Game, keeper: Keeper, isAutomatic: boolean, hint: Hint | undefined): Pencil {
  const [choice, setChoice] = useState({ line: game.puzzle.line, square: firstBlank(game) });
  const [isNoting, setIsNoting] = useState(false);
  const first = useRef<FirstDigit | undefined>(undefined);
  const select = (square: number) => setChoice({ line: game.puzzle.line, square });
  const selected = choice.line === game.puzzle.line ? choice.square : firstBlank(game);
  if (choice.line !== game.puzzle.line) {
    select(selected);
    setIsNoting(false);
  }

  function noted(marks: Marks, value: number): Marks {
    if (marks.value) return marks;
    const hinted = hint?.isExplained ? valuesAt(game, [...hint.step.eliminate, ...hint.step.restore], selected) : 0;
    // A hint shows the candidates that it is about even among the player's own notes.
    if (hinted & bit(value)) return { ...marks, struck: marks.struck ^ bit(value), notes: marks.notes & ~bit(value) };
    if (isAutomatic) return { ...marks, struck: marks.struck ^ bit(value) };
    return { ...marks, notes: marks.notes ^ bit(value), struck: marks.struck & ~bit(value) };
  }

  function erased(marks: Marks): Marks {
    if (marks.value) return { ...marks, value: 0 };
    return { ...marks, struck: 0, notes: isAutomatic ? marks.notes : 0 };
  }

  function written(history: History, value: number, isOtherMode: boolean): History {
    return mark(history, [selected], (marks) => {
      if (!value) return erased(marks);
      return isNoting !== isOtherMode ? noted(marks, value) : { ...marks, value };
    });
  }

  function type(digit: number, isOtherMode = false): void {
    keeper.update((history) => {
      const earlier = first.current;
      const now = performance.now();
      const follows =
        earlier?.square === selected && earlier.after === history.past && now - earlier.at < SECOND_DIGIT_MS;
      const joined = follows ? Number(`${earlier.digit}${digit}`) : Infinity;
      const symbol = history.game.puzzle.drawing.symbols[joined - 1];
      if (follows && earlier.digit && symbol && !symbol.solid) {
        first.current = undefined;
        return written(
          earlier.before === earlier.after ? history : { ...undo(history), future: [] },
          joined,
          isOtherMode,
        );
      }
      const changed = written(history, digit, isOtherMode);
      first.current = { digit, square: selected, at: now, before: history.past, after: changed.past };
      return changed;
    });
  }

  const write = (value: number, isOtherMode = false) =>
    void keeper.update((history) => written(history, value, isOtherMode));
  return {
    selected,
    isNoting,
    select,
    toggleNoting: () => setIsNoting((was) => !was),
    write,
    type,
    erase: () => write(0),
  };
}
