/** Draws a grid from the library's drawing of it, and so knows no kind. It is as wide as what holds it. */
import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import type { Drawing, DrawnSymbol, Faults } from "../engine/records";
import { hasLabels, linesOf, spotOf, type PlacedSquare } from "../lib/squares";
import { t, tc } from "../lib/words";
import "./board.css";
import { marksInWords, SquareMarks } from "./SquareMarks";
import { SymbolFace } from "./SymbolFace";

/** Why a square stands out. Each has a shape of its own as well as a colour. */
export type Mark = "conflict" | "mistake" | "altered" | "unreadable" | "suspect" | "focus" | "reason";

/** By the names of squares. */
export type Marks = ReadonlyMap<string, Mark>;

function markWords(): Record<Mark, string> {
  return {
    conflict: t("breaks a rule"),
    mistake: tc("a square", "wrong"),
    altered: t("given was changed"),
    unreadable: tc("a square", "cannot be read"),
    suspect: t("given may be wrong"),
    focus: t("look here"),
    reason: t("part of the reason"),
  };
}

/** Where a square has several faults, the later of these shows. */
export function faultMarks(faults: Partial<Faults>): Map<string, Mark> {
  const marked = (names: string[] | undefined, mark: Mark) => (names ?? []).map((name) => [name, mark] as const);
  return new Map([
    ...marked(faults.suspects, "suspect"),
    ...marked(faults.mistakes, "mistake"),
    ...marked(faults.conflicts, "conflict"),
    ...marked(faults.altered, "altered"),
    ...marked(faults.unreadable, "unreadable"),
  ]);
}

export function symbolName(symbol: DrawnSymbol): string {
  return symbol.solid ? tc("a square", "block") : (symbol.label ?? symbol.text);
}

/** Those of them that are texts, one after another. */
export function clauses(parts: unknown[]): string {
  const texts = parts.filter((part) => typeof part === "string");
  // TRANSLATORS: joins the things that a screen reader says of one square.
  return texts.reduce((first, next) => t("{first}, {next}", { first, next }));
}

/** What a screen reader says of a square. */
export function squareDescription(drawing: Drawing, index: number, mark?: Mark): string {
  const square = drawing.squares[index];
  const symbol = drawing.symbols[(square?.value ?? 0) - 1];
  const values = {
    ...spotOf(drawing, index),
    value: symbol ? symbolName(symbol) : tc("a square", "empty"),
  };
  const place = t("Row {row}, column {column}: {value}", values);
  const traits = [square?.given && tc("a square", "given"), mark && markWords()[mark], ...marksInWords(drawing, index)];
  return clauses([place, ...traits]);
}

/** A square with a label, or with gaps around it, needs so many times the width of a plain one. */
const CROWDED_SQUARE = 1.4;

/** The room that a board needs to be read, in plain squares. */
export function breadthOf(drawing: Drawing): number {
  return drawing.size * (drawing.apart || hasLabels(drawing) ? CROWDED_SQUARE : 1);
}

interface BoardProps {
  drawing: Drawing;
  /** For a screen reader. */
  label: string;
  marks?: Marks;
  /** Makes it a grid to work in. A class is added to the square's own; anything else replaces. */
  squareProps?: (index: number) => HTMLAttributes<HTMLDivElement> & { class?: string };
  /** What to show in an empty square. */
  emptyContent?: (index: number) => ComponentChildren;
}

function Square({ square, ...board }: BoardProps & { square: PlacedSquare }): JSX.Element {
  const { index } = square;
  const column = square.column + (board.drawing.row_clues ? 1 : 0);
  const symbol = board.drawing.symbols[square.value - 1];
  const mark = board.marks?.get(square.name);
  const own = board.squareProps?.(index);
  const classes = [
    "square",
    ...square.walls.map((side) => `wall-${side}`),
    square.given && "given",
    square.tinted && "tinted",
    symbol?.solid && "solid",
    symbol?.fill && "filled",
    mark && `mark-${mark}`,
    own?.class,
  ];
  return (
    <div
      role={own ? "gridcell" : "cell"}
      aria-label={squareDescription(board.drawing, index, mark)}
      data-square={square.name}
      aria-colindex={column}
      style={{ gridColumn: String(column), "--fill": symbol?.fill }}
      {...own}
      class={classes.filter(Boolean).join(" ")}
    >
      <SquareMarks square={square} />
      {symbol ? (
        <span class="value">{!symbol.solid && <SymbolFace symbol={symbol} />}</span>
      ) : (
        board.emptyContent?.(index)
      )}
    </div>
  );
}

function Clue({ role, clue }: { role: "rowheader" | "columnheader"; clue?: number | null }): JSX.Element {
  return (
    <div role={role} class="clue">
      {clue ?? <span class="visually-hidden">{t("no clue")}</span>}
    </div>
  );
}

export function Board(props: BoardProps): JSX.Element {
  const { size, squares, symbols, apart, row_clues: rowClues, column_clues: columnClues } = props.drawing;
  const classes = [
    "board",
    apart && "apart",
    hasLabels(props.drawing) && "labelled",
    symbols.some(({ name }) => name) && "pictured",
    squares.some(({ dashes }) => dashes) ? "dashed" : squares.some(({ region, cage }) => region ?? cage) && "walled",
  ];
  const widest = Math.max(...symbols.map(({ text }) => [...text].length));
  return (
    <div
      class={classes.filter(Boolean).join(" ")}
      role={props.squareProps ? "grid" : "table"}
      aria-label={props.label}
      style={{ "--across": size + (rowClues ? 1 : 0), "--widest": widest }}
    >
      {columnClues && (
        <div role="row">
          {rowClues && <Clue role="columnheader" />}
          {columnClues.map((clue, column) => (
            <Clue key={column} role="columnheader" clue={clue} />
          ))}
        </div>
      )}
      {linesOf(props.drawing, "row").map((line, row) => (
        <div key={row} role="row">
          {rowClues && <Clue role="rowheader" clue={rowClues[row]} />}
          {line.map((square) => (
            <Square key={square.column} {...props} square={square} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** Explains the marks that are in use. */
export function Legend({ marks }: { marks: Iterable<Mark> }): JSX.Element | null {
  const used = [...new Set(marks)];
  if (!used.length) return null;
  return (
    <ul class="legend" aria-hidden="true">
      {used.map((mark) => (
        <li key={mark}>
          <span class={`square mark-${mark}`} />
          {markWords()[mark]}
        </li>
      ))}
    </ul>
  );
}
