/** The board as a grid to work in: one stop for Tab, which follows the selected square. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasLabels } from "../../lib/squares";
import { t } from "../../lib/words";
import { Board } from "../../ui/Board";
import { SymbolFace } from "../../ui/SymbolFace";
import { bit, valuesIn } from "./game";
import type { Pencil } from "./usePencil";
import { areaOf, describeSquare, marksOf, pencillingOf, type Scene } from "./view";

function SmallSymbols({ scene, square, like }: { scene: Scene; square: number; like: number }): JSX.Element {
  const { live, struck, hinted } = pencillingOf(scene, square);
  const { symbols } = scene.drawing;
  // Under a label there is room for two rows.
  const across = Math.ceil(hasLabels(scene.drawing) ? symbols.length / 2 : Math.sqrt(symbols.length));
  return (
    <div
      class="play-small"
      style={{ "--small-across": across, "--small-down": Math.ceil(symbols.length / across) }}
      aria-hidden="true"
    >
      {valuesIn(scene.drawing, live | struck).map((value) => {
        const classes = [struck & bit(value) && "struck", hinted & bit(value) && "hinted", value === like && "like"];
        const symbol = symbols[value - 1];
        return (
          <span
            key={value}
            class={classes.filter(Boolean).join(" ")}
            data-value={value}
            style={{ gridArea: `${Math.ceil(value / across)} / ${((value - 1) % across) + 1}` }}
          >
            {symbol?.solid ? <i class="play-block" /> : symbol && <SymbolFace symbol={symbol} />}
          </span>
        );
      })}
    </div>
  );
}

/** Numbers the rows and columns as hints do. They stand right and below, where no clue does. */
function Rulers({ size }: { size: number }): JSX.Element {
  const numbers = Array.from({ length: size }, (_, line) => <span key={line}>{line + 1}</span>);
  return (
    <div aria-hidden="true">
      <div class="play-ruler rows">{numbers}</div>
      <div class="play-ruler columns">{[...numbers]}</div>
    </div>
  );
}

const HINTED = ".mark-focus, .mark-mistake";

/** Brings the first such square to the middle of an enlarged board, without moving the page. */
function centre(frame: HTMLElement | null, selector: string, evenIfSeen: boolean): void {
  const square = frame?.querySelector(selector)?.getBoundingClientRect();
  if (!frame || !square) return;
  const view = frame.getBoundingClientRect();
  const isSeen =
    square.left >= view.left && square.right <= view.right && square.top >= view.top && square.bottom <= view.bottom;
  if (isSeen && !evenIfSeen) return;
  frame.scrollBy(
    (square.left + square.right - view.left - view.right) / 2,
    (square.top + square.bottom - view.top - view.bottom) / 2,
  );
}

export function focusSelected(): void {
  document.querySelector<HTMLElement>(".play-board [aria-selected='true']")?.focus();
}

export function PlayBoard(props: { scene: Scene; pencil: Pencil; isEnlarged: boolean }): JSX.Element {
  const { scene, pencil, isEnlarged } = props;
  const { drawing, standing } = scene;
  const frame = useRef<HTMLDivElement>(null);
  const marks = marksOf(scene);
  const area = areaOf(scene.hint);
  const like = standing.isSolved ? 0 : (drawing.squares[pencil.selected]?.value ?? 0);

  useLayoutEffect(() => {
    if (frame.current?.contains(document.activeElement)) focusSelected();
    if (isEnlarged) centre(frame.current, "[aria-selected='true']", false);
  }, [pencil.selected, isEnlarged, drawing.size]);

  useLayoutEffect(() => {
    if (isEnlarged && scene.hint) centre(frame.current, scene.hint.isExplained ? HINTED : ".in-area", true);
  }, [scene.hint, isEnlarged]);

  /** A finger is too broad to pick one small symbol, and uses the pad. */
  function press(event: PointerEvent, square: number): void {
    const value = (event.target as Element).closest<HTMLElement>("[data-value]")?.dataset.value;
    const isAimed = event.pointerType === "mouse" && event.button === 0 && square === pencil.selected;
    if (value && isAimed && pencil.isNoting) pencil.write(Number(value));
  }

  const across = drawing.size + (drawing.row_clues ? 1 : 0);
  return (
    <div
      ref={frame}
      class={`play-board${isEnlarged ? " enlarged" : ""}${standing.isSolved ? " solved" : ""}`}
      style={{ "--size": drawing.size, "--lines": across }}
      data-settled={standing.isCurrent}
    >
      <div class={drawing.squares.length < drawing.size ** 2 ? "play-sheet gapped" : "play-sheet"}>
        <Board
          drawing={drawing}
          label={t("The puzzle")}
          marks={marks}
          emptyContent={(square) => <SmallSymbols scene={scene} square={square} like={like} />}
          squareProps={(square) => {
            const { name = "", value, given } = drawing.squares[square] ?? {};
            const isSelected = square === pencil.selected;
            return {
              class: [area.has(name) && "in-area", like && value === like && "like"].filter(Boolean).join(" "),
              tabIndex: isSelected ? 0 : -1,
              "aria-selected": isSelected,
              "aria-readonly": given,
              "aria-invalid": marks.get(name) === "conflict",
              "aria-label": describeSquare(scene, square, marks.get(name)),
              onFocus: () => pencil.select(square),
              onClick: () => pencil.select(square),
              onPointerDown: (event) => press(event, square),
            };
          }}
        />
        {scene.hint && <Rulers size={drawing.size} />}
      </div>
    </div>
  );
}
