/** What is said of the game as it goes: the hint, the finish, and each move for a screen reader. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t, tn } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Messages";
import { timeText } from "./Clock";
import { areSameMarks, marksAt, progressOf, type Game } from "./game";
import { hintText, type Hint } from "./hint";
import { titleOf } from "./titles";
import { describeSquare, marksOf, type Scene } from "./view";

const SQUARE_NAME = /\b(r\d+c\d+)\b/;

function linesOf(name: string): { row: string; column: string } {
  const [row = "", column = ""] = name.match(/\d+/g) ?? [];
  return { row, column };
}

function placeOf(name: string): string {
  return t("row {row}, column {column}", linesOf(name));
}

/** The library names a square "r4c5", which a screen reader would garble. */
function withSquaresSpelt(text: string): (string | JSX.Element)[] {
  return text.split(SQUARE_NAME).map((part, index) =>
    index % 2 ? (
      <span key={index} title={placeOf(part)}>
        <b aria-hidden="true">{part}</b>
        <span class="visually-hidden">{placeOf(part)}</span>
      </span>
    ) : (
      part
    ),
  );
}

function HintNotice({ hint, onClose }: { hint: Hint; onClose: () => void }): JSX.Element {
  const text = hintText(hint);
  const example = SQUARE_NAME.exec(text)?.[0];
  return (
    <div class="notice note play-hint">
      <Icon name="hint" />
      <div>
        <p>{withSquaresSpelt(text)}</p>
        {example && (
          <p class="hint" aria-hidden="true">
            {/* TRANSLATORS: {name} is a square, such as r4c5. */}
            {t("{name} is row {row}, column {column}.", { name: example, ...linesOf(example) })}
          </p>
        )}
      </div>
      <button type="button" class="button quiet" aria-label={t("Close the hint")} onClick={onClose}>
        <Icon name="cross" />
      </button>
    </div>
  );
}

function finishText({ hints, milliseconds }: Game, showsClock: boolean): string {
  const time = { time: timeText(milliseconds) };
  if (!showsClock)
    return hints ? tn("You took {count} hint.", "You took {count} hints.", hints) : t("You needed no hints.");
  if (!hints) return t("You took {time}, and needed no hints.", time);
  return tn("You took {time}, with {count} hint.", "You took {time}, with {count} hints.", hints, time);
}

export function Finish({ scene }: { scene: Scene }): JSX.Element {
  return (
    <div class="play-finish">
      <Icon name="tick" />
      <h2>{t("Solved. Well done!")}</h2>
      <p>{finishText(scene.game, scene.helps.showsClock)}</p>
    </div>
  );
}

export function Remarks({ scene, onCloseHint }: { scene: Scene; onCloseHint: () => void }): JSX.Element {
  const { filled, blanks } = progressOf(scene.game);
  const { hint, standing } = scene;
  return (
    <div class="messages play-remarks" role="status">
      {hint && <HintNotice hint={hint} onClose={onCloseHint} />}
      {!hint && filled === blanks && standing.isCurrent && !standing.isSolved && (
        <Notice tone="warning">{t("Every square is filled, but something is wrong. A hint will find it.")}</Notice>
      )}
    </div>
  );
}

function changeText(scene: Scene, before: Game): string | undefined {
  const { game } = scene;
  if (game.id !== before.id) return t("Now playing: {title}.", { title: titleOf(game.puzzle) });
  const changed = game.marks.flatMap((marks, square) => (areSameMarks(marks, marksAt(before, square)) ? [] : [square]));
  const [square] = changed;
  if (square === undefined) return undefined;
  if (changed.length > 1) return tn("{count} square changed.", "{count} squares changed.", changed.length);
  return describeSquare(scene, square, marksOf(scene).get(scene.drawing.squares[square]?.name ?? ""));
}

/** Waits for the library's word on a move, so that a conflict is heard with it. */
export function SpokenMove({ scene }: { scene: Scene }): JSX.Element {
  const [text, setText] = useState("");
  const told = useRef(scene.game);
  useEffect(() => {
    if (!scene.standing.isCurrent) return;
    const change = changeText(scene, told.current);
    told.current = scene.game;
    if (change) setText(change);
  }, [scene]);
  return (
    <p class="visually-hidden play-spoken" role="status">
      {text}
    </p>
  );
}
