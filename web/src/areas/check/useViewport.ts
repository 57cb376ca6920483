/**
 * Which cells of a sheet are in view. As in a spreadsheet program, scrolling moves by whole cells under headings that
 * stay, so only those few cells are ever elements.
 */
import type { RefObject } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Cell } from "./addresses";

/** In pixels. Nine columns and the headings fit the narrowest phone. */
export const CELL_SIDE = 28;
export const HEADING_WIDTH = 44;
/** Browsers cap an element's height not far above this, so the rows of a longer sheet scroll by faster. */
const MOST_SCROLL = 8e6;

export interface Viewport {
  corner: Cell;
  /** How many whole cells fit. */
  rows: number;
  columns: number;
  /** Of the view, and how much further it can scroll, in pixels. */
  width: number;
  height: number;
  scrollWidth: number;
  scrollHeight: number;
  onScroll: () => void;
  /** Scrolls no further than it must. */
  reveal: (cell: Cell) => void;
  /** The cell under a pointer, or that would be there if the view were larger. */
  cellAt: (pointer: { clientX: number; clientY: number }) => Cell;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function within(last: Cell, { row, column }: Cell): Cell {
  return { row: clamp(row, 0, last.row), column: clamp(column, 0, last.column) };
}

/** `last` is the furthest cell that can be reached. */
export function useViewport(scroller: RefObject<HTMLElement | null>, last: Cell): Viewport {
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [corner, setCorner] = useState<Cell>({ row: 0, column: 0 });
  const rows = Math.max(Math.floor(height / CELL_SIDE) - 1, 1);
  const columns = Math.max(Math.floor((width - HEADING_WIDTH) / CELL_SIDE), 1);
  const rowStep = Math.min(CELL_SIDE, Math.floor(MOST_SCROLL / (last.row + 1)));

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      if (element.clientWidth) setSize({ width: element.clientWidth, height: element.clientHeight });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [scroller]);

  const scrolledCorner = useCallback((): Cell => {
    const { scrollTop = 0, scrollLeft = 0 } = scroller.current ?? {};
    return {
      row: Math.max(Math.round(scrollTop / rowStep), 0),
      column: Math.max(Math.round(scrollLeft / CELL_SIDE), 0),
    };
  }, [scroller, rowStep]);

  const reveal = useCallback(
    ({ row, column }: Cell) => {
      const now = scrolledCorner();
      scroller.current?.scrollTo(
        clamp(now.column, column - columns + 1, column) * CELL_SIDE,
        clamp(now.row, row - rows + 1, row) * rowStep,
      );
      setCorner(scrolledCorner());
    },
    [scroller, scrolledCorner, rows, columns, rowStep],
  );

  function cellAt({ clientX, clientY }: { clientX: number; clientY: number }): Cell {
    const { left = 0, top = 0 } = scroller.current?.getBoundingClientRect() ?? {};
    return within(last, {
      row: corner.row + clamp(Math.floor((clientY - top) / CELL_SIDE) - 1, -1, rows),
      column: corner.column + clamp(Math.floor((clientX - left - HEADING_WIDTH) / CELL_SIDE), -1, columns),
    });
  }

  return {
    ...{ corner, rows, columns, width, height, reveal, cellAt },
    scrollWidth: Math.max(last.column + 1 - columns, 0) * CELL_SIDE,
    scrollHeight: Math.max(last.row + 1 - rows, 0) * rowStep,
    onScroll: () => setCorner(scrolledCorner()),
  };
}
