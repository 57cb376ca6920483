/** A window on a sheet of any size, in which a range can be picked. */
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { NamedFile } from "../../engine/job";
import type { Side } from "../../engine/records";
import { t } from "../../lib/words";
import { cellName, columnName, holds, parsePlace, SHEET_COLUMNS, SHEET_ROWS, type Cell, type Range } from "./addresses";
import { useSheetWindow, type SheetRecord, type SheetWindow } from "./sheets";
import { useSelecting } from "./useSelecting";
import { CELL_SIDE, HEADING_WIDTH, useViewport, within } from "./useViewport";
import "./sheet.css";

/** A grid's last rows and columns may be blank, and so lie past all that the sheet has. */
const SPARE_CELLS = 32;
const SIDES: Side[] = ["top", "right", "bottom", "left"];
/** Out of 255. Text on a darker fill is white. */
const DARKEST_FOR_BLACK_TEXT = 118;

export interface Outline {
  range?: Range;
  class: string;
  /** The one that is being picked. */
  isActive: boolean;
}

interface SheetViewProps {
  file: NamedFile;
  sheet: SheetRecord;
  outlines: Outline[];
  onRange: (range: Range) => void;
}

function inkOn(fill: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16));
  return Math.hypot(0.46 * red, 0.85 * green, 0.27 * blue) < DARKEST_FOR_BLACK_TEXT ? "white" : "black";
}

function SheetCell(props: { cell: Cell; window?: SheetWindow; id?: string; isPicked: boolean }): JSX.Element {
  const { cell, window } = props;
  const name = cellName(cell);
  const found = window?.cells.get(name);
  const text = found?.type === "uncalculated" ? "?" : (found?.text ?? "");
  const lines = SIDES.filter((side) => found?.borders[side]);
  const hasRoom = !window?.cells.get(cellName({ ...cell, column: cell.column + 1 }))?.text;
  const classes = [
    ...lines.map((side) => `${found?.borders[side] === window?.lightestBorder ? "thin" : "heavy"}-${side}`),
    found?.bold && "bold",
    found?.shaded && "shaded",
    found?.type === "text" && hasRoom && "spills",
    !(window && holds(window.range, cell)) && "unread",
    props.id && "cursor",
  ];
  return (
    <td
      id={props.id}
      role="gridcell"
      aria-colindex={cell.column + 2}
      aria-selected={props.isPicked}
      aria-label={text ? t("{cell}: {text}", { cell: name, text }) : t("{cell}: empty", { cell: name })}
      data-cell={name}
      class={classes.filter(Boolean).join(" ")}
      style={found?.fill ? { background: found.fill, color: inkOn(found.fill) } : undefined}
    >
      {text && <span>{text}</span>}
    </td>
  );
}

/** Its ends are drawn just out of view where the range goes on, however far that is. */
function outlineStyle(range: Range, corner: Cell, far: Cell) {
  const rowEdge = (row: number) => (Math.min(Math.max(row, corner.row - 1), far.row + 2) - corner.row) * CELL_SIDE;
  const columnEdge = (column: number) =>
    (Math.min(Math.max(column, corner.column - 1), far.column + 2) - corner.column) * CELL_SIDE;
  const [top, left] = [rowEdge(range.top), columnEdge(range.left)];
  const [height, width] = [rowEdge(range.bottom + 1) - top, columnEdge(range.right + 1) - left];
  return { top: `${top}px`, left: `${left}px`, height: `${height}px`, width: `${width}px` };
}

function linesFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function SheetView({ file, sheet, outlines, onRange }: SheetViewProps): JSX.Element {
  const used = parsePlace(sheet.used ?? "")?.range ?? { top: 0, left: 0, bottom: 0, right: 0 };
  const last = within(
    { row: SHEET_ROWS - 1, column: SHEET_COLUMNS - 1 },
    { row: used.bottom + SPARE_CELLS, column: used.right + SPARE_CELLS },
  );
  const scroller = useRef<HTMLDivElement>(null);
  const view = useViewport(scroller, last);
  const { cursor, anchor, moveTo, handlers } = useSelecting(view, last, onRange);
  const { corner, reveal, rows: fitRows, columns: fitColumns } = view;
  const window = useSheetWindow(file, sheet.sheet, corner);
  const far = within(last, { row: corner.row + fitRows, column: corner.column + fitColumns });
  const columns = linesFrom(corner.column, far.column);
  const picked = outlines.find(({ isActive }) => isActive)?.range;
  const cursorId = useId();

  // The view opens on what the sheet has, and follows a range that is typed: at once, before the focus can come.
  const { top, left } = picked ?? used;
  const isMeasured = view.width > 0;
  useLayoutEffect(() => {
    if (!isMeasured || scroller.current?.contains(document.activeElement)) return;
    reveal({ row: top + Math.max(fitRows - 3, 0), column: left + Math.max(fitColumns - 3, 0) });
    reveal({ row: top, column: left });
    moveTo({ row: top, column: left });
  }, [isMeasured, top, left, reveal, moveTo, fitRows, fitColumns]);

  return (
    <>
      <div
        ref={scroller}
        class="check-sheet"
        onScroll={view.onScroll}
        style={{ "--cell": `${CELL_SIDE}px`, "--heading": `${HEADING_WIDTH}px` }}
      >
        <div style={{ width: `${view.width + view.scrollWidth}px`, height: `${view.height + view.scrollHeight}px` }}>
          <div class="check-sheet-view" style={{ width: `${view.width}px`, height: `${view.height}px` }}>
            <table
              {...handlers}
              role="grid"
              tabIndex={0}
              aria-label={t("The sheet. Move with the arrow keys, and press Enter on each of two opposite corners.")}
              aria-multiselectable
              aria-busy={!window}
              aria-rowcount={last.row + 2}
              aria-colcount={last.column + 2}
              aria-activedescendant={
                holds({ top: corner.row, left: corner.column, bottom: far.row, right: far.column }, cursor)
                  ? cursorId
                  : undefined
              }
            >
              <tbody>
                <tr aria-rowindex={1}>
                  <td class="corner" />
                  {columns.map((column) => (
                    <th key={column} scope="col">
                      {columnName(column)}
                    </th>
                  ))}
                </tr>
                {linesFrom(corner.row, far.row).map((row) => (
                  <tr key={row} aria-rowindex={row + 2}>
                    <th scope="row">{row + 1}</th>
                    {columns.map((column) => (
                      <SheetCell
                        key={column}
                        cell={{ row, column }}
                        window={window}
                        id={row === cursor.row && column === cursor.column ? cursorId : undefined}
                        isPicked={Boolean(picked && holds(picked, { row, column }))}
                      />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            <div class="check-outlines">
              {outlines.map(
                ({ range, class: name }) =>
                  range && <div key={name} class={name} style={outlineStyle(range, corner, far)} />,
              )}
            </div>
          </div>
        </div>
      </div>
      <p class="hint" role="status">
        {anchor
          ? t("From {cell}. Now choose the opposite corner.", { cell: cellName(anchor) })
          : picked
            ? t("{rows} by {columns} cells are picked.", {
                rows: picked.bottom - picked.top + 1,
                columns: picked.right - picked.left + 1,
              })
            : t("Drag over the squares, or tap two opposite corners. Leave out headings and clues.")}
      </p>
    </>
  );
}
