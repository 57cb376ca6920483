/** What each key means. */
import type { Drawing } from "../../engine/records";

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

function destination(event: KeyboardEvent, size: number, square: number): number | undefined {
  const [row, column] = [Math.floor(square / size), square % size];
  const last = size - 1;
  const isFar = event.ctrlKey || event.metaKey;
  const places: Record<string, [number, number]> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, last), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, last)],
    Home: [isFar ? 0 : row, 0],
    End: [isFar ? last : row, last],
    PageUp: [0, column],
    PageDown: [last, column],
  };
  // Away from the board, these still scroll the page.
  const isOnBoard = (event.target as Element).matches("[role=gridcell]");
  const place = isOnBoard || event.key.startsWith("Arrow") ? places[event.key] : undefined;
  return place && place[0] * size + place[1];
}

function valueTyped(drawing: Drawing, key: string): number {
  return drawing.symbols.findIndex(({ text, solid }) => text.toLowerCase() === key || (solid && key === SOLID_KEY)) + 1;
}

/** Shift asks for the other mode, except where it is how the digit is typed, as on a French keyboard. */
function valueCommand(event: KeyboardEvent, drawing: Drawing): Command | undefined {
  const value = valueTyped(drawing, event.key.toLowerCase());
  if (value) return { type: "value", value, isOtherMode: event.shiftKey && /^[a-z]$/i.test(event.key) };
  if (event.key === "0") return { type: "value", value: 0, isOtherMode: false };
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  if (digit === "0") return { type: "value", value: 0, isOtherMode: event.shiftKey };
  const byPlace = digit ? valueTyped(drawing, digit) : 0;
  return byPlace ? { type: "value", value: byPlace, isOtherMode: event.shiftKey } : undefined;
}

export function commandOf(event: KeyboardEvent, drawing: Drawing, selected: number): Command | undefined {
  const key = event.key.toLowerCase();
  // Some keyboards type # with AltGr, which is reported as Ctrl and Alt, or with a Mac's Option.
  if (event.altKey) return valueTyped(drawing, key) && !/\w/.test(key) ? valueCommand(event, drawing) : undefined;
  const square = destination(event, drawing.size, selected);
  if (square !== undefined) return event.metaKey && key.startsWith("arrow") ? undefined : { type: "go", square };
  if (!event.ctrlKey && !event.metaKey) return valueCommand(event, drawing) ?? NAMED_KEYS[key];
  if (key === "z") return { type: event.shiftKey ? "redo" : "undo" };
  return key === "y" ? { type: "redo" } : undefined;
}
