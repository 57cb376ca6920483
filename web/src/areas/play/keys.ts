/** What each key means. */
import type { Drawing } from "../../engine/records";
import { linesOf, spotOf } from "../../lib/squares";

export type Command =
  | { type: "go"; square: number }
  /** 0 is the second digit of 10, or else erases. */
  | { type: "value"; value: number; isOtherMode: boolean }
  | { type: "erase" | "notes" | "hint" | "close" | "undo" | "redo" };

const NAMED_KEYS: Record<string, Command> = {
  backspace: { type: "erase" },
  delete: { type: "erase" },
  ".": { type: "erase" },
  n: { type: "notes" },
  h: { type: "hint" },
  escape: { type: "close" },
};

/** May be typed for a solid symbol, as in a workbook. */
const SOLID_KEY = "x";

/** An arrow goes to the next square of its line, across any gap. */
function destination(event: KeyboardEvent, drawing: Drawing, square: number): number | undefined {
  const spot = spotOf(drawing, square);
  const [row = [], column = []] = (["row", "column"] as const).map((direction) =>
    linesOf(drawing, direction)[spot[direction] - 1]?.map(({ index }) => index),
  );
  const step = (line: number[], by: number) => line[line.indexOf(square) + by] ?? square;
  const isFar = event.ctrlKey || event.metaKey;
  const places: Record<string, number | undefined> = {
    ArrowUp: step(column, -1),
    ArrowDown: step(column, 1),
    ArrowLeft: step(row, -1),
    ArrowRight: step(row, 1),
    Home: isFar ? 0 : row[0],
    End: isFar ? drawing.squares.length - 1 : row.at(-1),
    PageUp: column[0],
    PageDown: column.at(-1),
  };
  // Away from the board, these still scroll the page.
  const isOnBoard = (event.target as Element).matches("[role=gridcell]");
  return isOnBoard || event.key.startsWith("Arrow") ? places[event.key] : undefined;
}

function valueTyped(drawing: Drawing, key: string): number {
  return drawing.symbols.findIndex(({ text, solid }) => text.toLowerCase() === key || (solid && key === SOLID_KEY)) + 1;
}

/** In lower case. On a keyboard of another script, such as Arabic, a letter goes by its place. */
function keyOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\p{L}/u.test(key) && !/^\p{sc=Latin}/u.test(key);
  return ((isOtherScript && /^Key(.)$/.exec(code)?.[1]) || key).toLowerCase();
}

/** Shift asks for the other mode, except where it is how the digit is typed, as on a French keyboard. */
function valueCommand(event: KeyboardEvent, drawing: Drawing): Command | undefined {
  const value = valueTyped(drawing, keyOf(event));
  if (value) return { type: "value", value, isOtherMode: event.shiftKey && /^[a-z]$/i.test(event.key) };
  if (event.key === "0") return { type: "value", value: 0, isOtherMode: false };
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  if (digit === "0") return { type: "value", value: 0, isOtherMode: event.shiftKey };
  const byPlace = digit ? valueTyped(drawing, digit) : 0;
  return byPlace ? { type: "value", value: byPlace, isOtherMode: event.shiftKey } : undefined;
}

export function commandOf(event: KeyboardEvent, drawing: Drawing, selected: number): Command | undefined {
  const key = keyOf(event);
  // Some keyboards type # with AltGr, which is reported as Ctrl and Alt, or with a Mac's Option.
  if (event.altKey) return valueTyped(drawing, key) && !/\w/.test(key) ? valueCommand(event, drawing) : undefined;
  const square = destination(event, drawing, selected);
  if (square !== undefined) return event.metaKey && key.startsWith("arrow") ? undefined : { type: "go", square };
  if (!event.ctrlKey && !event.metaKey) return valueCommand(event, drawing) ?? NAMED_KEYS[key];
  if (key === "z") return { type: event.shiftKey ? "redo" : "undo" };
  return key === "y" ? { type: "redo" } : undefined;
}
