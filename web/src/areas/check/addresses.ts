/** Cells and ranges, counted from 0, and their A1 names. */

export const SHEET_ROWS = 1048576;
export const SHEET_COLUMNS = 16384;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export interface Cell {
  row: number;
  column: number;
}

/** Inclusive. */
export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export function columnName(column: number): string {
  const before = column < LETTERS.length ? "" : columnName(Math.floor(column / LETTERS.length) - 1);
  return before + LETTERS.charAt(column % LETTERS.length);
}

export function cellName({ row, column }: Cell): string {
  return `${columnName(column)}${row + 1}`;
}

export function parseCell(text: string): Cell | undefined {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?([1-9]\d*)$/.exec(text.trim().toUpperCase()) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * LETTERS.length + LETTERS.indexOf(letter) + 1, 0) - 1;
  const row = Number(digits) - 1;
  return row < SHEET_ROWS && column < SHEET_COLUMNS ? { row, column } : undefined;
}

export function rangeBetween(a: Cell, b: Cell): Range {
  return {
    top: Math.min(a.row, b.row),
    left: Math.min(a.column, b.column),
    bottom: Math.max(a.row, b.row),
    right: Math.max(a.column, b.column),
  };
}

export function holds(range: Range, { row, column }: Cell): boolean {
  return range.top <= row && row <= range.bottom && range.left <= column && column <= range.right;
}

export function rangeName({ top, left, bottom, right }: Range): string {
  return [...new Set([cellName({ row: top, column: left }), cellName({ row: bottom, column: right })])].join(":");
}

/** As a formula writes it. */
export function placeName(sheet: string, range: Range): string {
  const quoted = /^[\p{L}\p{N}_]*$/u.test(sheet) ? sheet : `'${sheet.replaceAll("'", "''")}'`;
  return [quoted, rangeName(range)].filter(Boolean).join("!");
}

/** For showing what was typed. The library is the judge of it. */
export function parsePlace(text: string): { sheet?: string; range: Range } | undefined {
  const [, quoted, plain, from = "", to = from] = /^(?:'(.*)'!|(.*)!)?([^:!]+)(?::([^:!]+))?$/.exec(text.trim()) ?? [];
  const [first, last] = [parseCell(from), parseCell(to)];
  return first && last && { sheet: quoted?.replaceAll("''", "'") ?? plain, range: rangeBetween(first, last) };
}
