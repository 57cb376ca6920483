/** Picks a range: by dragging, by Shift and the arrows, or by a tap, a click or Enter on each of two corners. */
import type { HTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { rangeBetween, type Cell, type Range } from "./addresses";
import { within, type Viewport } from "./useViewport";

interface Selecting {
  cursor: Cell;
  /** The first corner, while the second is awaited. */
  anchor?: Cell;
  moveTo: (cell: Cell) => void;
  handlers: HTMLAttributes<HTMLTableElement>;
}

function keyMove(key: string, pageRows: number): [number, number] | undefined {
  const moves: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-pageRows, 0],
    PageDown: [pageRows, 0],
    Home: [0, -Infinity],
    End: [0, Infinity],
  };
  return moves[key];
}

export function useSelecting(view: Viewport, last: Cell, onRange: (range: Range) => void): Selecting {
  const [cursor, moveTo] = useState<Cell>({ row: 0, column: 0 });
  const [anchor, setAnchor] = useState<Cell | undefined>(undefined);
  /** Where a drag, or a run of Shift and arrows, began. */
  const origin = useRef<Cell | undefined>(undefined);
  const hasDragged = useRef(false);

  function stretch(from: Cell, to: Cell): void {
    setAnchor(undefined);
    onRange(rangeBetween(from, to));
  }

  function markCorner(cell: Cell): void {
    origin.current = cell;
    onRange(rangeBetween(anchor ?? cell, cell));
    setAnchor(anchor ? undefined : cell);
  }

  function goTo(cell: Cell): void {
    moveTo(cell);
    view.reveal(cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = keyMove(event.key, view.rows);
    if (move) {
      const next = within(last, { row: cursor.row + move[0], column: cursor.column + move[1] });
      origin.current = event.shiftKey ? (origin.current ?? cursor) : undefined;
      if (origin.current) stretch(origin.current, next);
      else if (anchor) onRange(rangeBetween(anchor, next));
      goTo(next);
    } else if (event.key === "Enter" || event.key === " ") markCorner(cursor);
    else if (event.key === "Escape") setAnchor(undefined);
    else return;
    event.preventDefault();
  }

  const handlers: Selecting["handlers"] = {
    onKeyDown,
    onPointerDown(event) {
      hasDragged.current = false;
      // A finger that drags is scrolling.
      if (event.pointerType === "touch" || event.button) return;
      if (!event.shiftKey) origin.current = view.cellAt(event);
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const from = origin.current;
      if (!from || event.pointerType === "touch" || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const cell = view.cellAt(event);
      hasDragged.current ||= cell.row !== from.row || cell.column !== from.column;
      if (!hasDragged.current) return;
      stretch(from, cell);
      goTo(cell);
    },
    onClick(event) {
      if (hasDragged.current) return;
      const cell = view.cellAt(event);
      if (event.shiftKey) stretch(origin.current ?? cursor, cell);
      else markCorner(cell);
      moveTo(cell);
    },
  };
  return { cursor, anchor, moveTo, handlers };
}
