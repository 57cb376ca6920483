/** A table's sheets, and the cells round the part of one that is in view. Nothing else of it is held. */
import { useMemo, useRef } from "preact/hooks";
import type { Message, NamedFile } from "../../engine/job";
import type { Side } from "../../engine/records";
import { useLiveJob } from "../../engine/useJob";
import { rangeName, SHEET_COLUMNS, SHEET_ROWS, type Cell, type Range } from "./addresses";

/** A window is three such steps each way, with the view's corner in the middle one. */
const STEP_ROWS = 64;
const STEP_COLUMNS = 32;

export interface SheetRecord {
  type: "sheet";
  sheet: string;
  used: string | null;
  hidden: boolean;
}

export interface CellRecord {
  type: "empty" | "number" | "text" | "other" | "uncalculated" | "own";
  cell: string;
  text: string;
  bold: boolean;
  shaded: boolean;
  fill: string | null;
  borders: Record<Side, number>;
}

export interface SheetWindow {
  range: Range;
  cells: ReadonlyMap<string, CellRecord>;
  /** Weights differ between types of file, so a heavy border is one that is heavier than this. */
  lightestBorder: number;
}

/** Undefined while the file is being read. */
export function useSheets(file: NamedFile | undefined): { sheets: SheetRecord[]; messages: Message[] } | undefined {
  const request = useMemo(() => file && { job: "cells", inputs: [file], options: { json: true, range: "A1" } }, [file]);
  const { outcome } = useLiveJob<SheetRecord | CellRecord>(request, "long");
  return outcome && { sheets: outcome.records.filter((each) => each.type === "sheet"), messages: outcome.messages };
}

function windowAt(rowStep: number, columnStep: number): Range {
  return {
    top: Math.max(rowStep - 1, 0) * STEP_ROWS,
    left: Math.max(columnStep - 1, 0) * STEP_COLUMNS,
    bottom: Math.min((rowStep + 2) * STEP_ROWS, SHEET_ROWS) - 1,
    right: Math.min((columnStep + 2) * STEP_COLUMNS, SHEET_COLUMNS) - 1,
  };
}

function windowOf(range: Range, records: (SheetRecord | CellRecord)[]): SheetWindow {
  const cells = records.filter((each) => each.type !== "sheet");
  const weights = new Set(cells.flatMap(({ borders }) => Object.values(borders)).filter(Boolean));
  return { range, cells: new Map(cells.map((cell) => [cell.cell, cell])), lightestBorder: Math.min(...weights) };
}

/** While the view scrolls, the last window of this file and sheet stands until the next has come. */
export function useSheetWindow(file: NamedFile, sheet: string, corner: Cell): SheetWindow | undefined {
  const rowStep = Math.floor(corner.row / STEP_ROWS);
  const columnStep = Math.floor(corner.column / STEP_COLUMNS);
  const range = useMemo(() => windowAt(rowStep, columnStep), [rowStep, columnStep]);
  const request = useMemo(
    () => ({ job: "cells", inputs: [file], options: { json: true, sheet, range: rangeName(range) } }),
    [file, sheet, range],
  );
  const { outcome } = useLiveJob<SheetRecord | CellRecord>(request, "long");
  const current = useMemo(() => outcome?.status === "done" && windowOf(range, outcome.records), [outcome, range]);
  const last = useRef<{ file: NamedFile; sheet: string; window: SheetWindow } | undefined>(undefined);
  if (current) last.current = { file, sheet, window: current };
  return last.current?.file === file && last.current.sheet === sheet ? last.current.window : undefined;
}
