/** The board and all that is used while playing on it. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t, tc } from "../../lib/words";
import { breadthOf } from "../../ui/Board";
import { Form } from "../../ui/Form";
import { Messages } from "../../ui/Messages";
import { Clock, useClock } from "./Clock";
import { drawingOf, progressOf } from "./game";
import { redo, undo, type History } from "./history";
import { commandOf, type Command } from "./keys";
import { rulesOf, titleOf } from "./titles";
import { Pad } from "./Pad";
import { focusSelected, PlayBoard } from "./PlayBoard";
import { Finish, Remarks, SpokenMove } from "./Remarks";
import { Tools } from "./Tools";
import { useHint } from "./useHint";
import type { Keeper } from "./useHistory";
import { useKeys } from "./useKeys";
import { usePencil } from "./usePencil";
import { picturesOf, usePictures } from "./usePictures";
import { useStanding } from "./useStanding";
import type { Helps, Scene } from "./view";

/** On a phone, the squares of a broader board are smaller than a fingertip, or their labels hard to read. */
const MOST_COMFORTABLE_BREADTH = 9;

/** A board begins enlarged if it would leave a square fewer pixels of the screen's shorter side. */
const FEWEST_PIXELS = 21;

interface GameProps {
  history: History;
  keeper: Keeper;
  helps: Helps;
  isActive: boolean;
  /** Stands under the tools. */
  children: ComponentChildren;
}

export function GameInHand({ history, keeper, helps, isActive, children }: GameProps): JSX.Element {
  const { game } = history;
  const standing = useStanding(game);
  const pictures = picturesOf(game.puzzle, helps.pictures);
  const symbols = usePictures(game.puzzle, pictures);
  const hinting = useHint(game, standing, keeper, pictures);
  const pencil = usePencil(game, keeper, helps.showsCandidates, hinting.hint);
  const [wantsEnlarged, setWantsEnlarged] = useState<boolean | undefined>(undefined);
  const scene: Scene = { game, drawing: { ...drawingOf(game), symbols }, standing, helps, hint: hinting.hint };
  const canEnlarge = breadthOf(scene.drawing) > MOST_COMFORTABLE_BREADTH;
  const isTiny = Math.min(innerWidth, innerHeight) / scene.drawing.size < FEWEST_PIXELS;
  const isEnlarged = canEnlarge && (wantsEnlarged ?? isTiny);

  const { filled, blanks } = progressOf(game);
  const mayBeSolved = filled === blanks && (standing.isSolved || !standing.isCurrent);
  const isInPlay = isActive && !mayBeSolved;
  useClock(keeper, isInPlay);

  function obey(command: Command): void {
    if (command.type === "go") {
      focusSelected();
      pencil.select(command.square);
    } else if (command.type === "undo") keeper.update(undo);
    else if (command.type === "redo") keeper.update(redo);
    else if (standing.isSolved) return;
    else if (command.type === "value") pencil.type(command.value, command.isOtherMode);
    else if (command.type === "erase") pencil.erase();
    else if (command.type === "notes") pencil.toggleNoting();
    else if (command.type === "hint") hinting.advance();
    else hinting.close();
  }

  useKeys(isActive, (event) => {
    const command = commandOf(event, game.puzzle.drawing, pencil.selected);
    if (!command) return;
    event.preventDefault();
    obey(command);
  });

  function closeHint(): void {
    hinting.close();
    focusSelected();
  }

  return (
    <div class="play-game">
      <div class="play-main">
        <div class="play-heading">
          <h1>
            <span class="visually-hidden">{tc("area", "Play")} </span>
            {titleOf(game.puzzle)}
          </h1>
          {canEnlarge && (
            <button
              type="button"
              class="button play-enlarge"
              aria-pressed={isEnlarged}
              onClick={() => setWantsEnlarged(!isEnlarged)}
            >
              {t("Zoom")}
            </button>
          )}
          {helps.showsClock && <Clock keeper={keeper} isInPlay={isInPlay} />}
        </div>
        <PlayBoard scene={scene} pencil={pencil} isEnlarged={isEnlarged} />
        <SpokenMove scene={scene} />
      </div>
      <div class="play-side">
        <div class="messages" role="status">
          {standing.isSolved && <Finish scene={scene} />}
        </div>
        {!standing.isSolved && <Pad scene={scene} pencil={pencil} />}
        <Tools scene={scene} history={history} keeper={keeper} pencil={pencil} onHint={hinting.advance} />
        <Remarks scene={scene} onCloseHint={closeHint} />
        {!scene.hint && !standing.isSolved && (
          <p class="hint play-rules">
            {rulesOf(game.puzzle)} {pictures && t("Each picture stands for the digit on its key.")}
          </p>
        )}
        <Form messages={[...standing.errors, ...hinting.errors]}>
          <Messages />
        </Form>
        {children}
      </div>
    </div>
  );
}
