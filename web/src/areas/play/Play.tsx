/** The area Play: the game in hand, and the ways to get another. */
import type { JSX } from "preact";
import { useStored } from "../../lib/stored";
import { t } from "../../lib/words";
import type { AreaProps } from "../../shell/route";
import { MoreOptions } from "../../ui/fields";
import { Form } from "../../ui/Form";
import { JobProgress } from "../../ui/JobProgress";
import { Messages, Notice } from "../../ui/Messages";
import { EarlierGames, HelpChoices, HowToPlay } from "./Extras";
import { newGame, type Game } from "./game";
import { GameInHand } from "./GameInHand";
import { earlierGames } from "./history";
import { NewGame } from "./NewGame";
import { OwnPuzzle } from "./OwnPuzzle";
import { Sharing } from "./Sharing";
import { generatedGame } from "./sources";
import { useHistory } from "./useHistory";
import { useOpening, type Opening } from "./useOpening";
import type { Origin } from "./useSearch";
import type { Helps } from "./view";
import "./play.css";

const USUAL_HELPS: Helps = { showsCandidates: false, showsConflicts: true, showsMistakes: false, showsClock: true };

/** The progress and the messages of a search, where it was begun. */
function Searching(props: { opening: Opening; origin: Origin; label: string; children?: JSX.Element }): JSX.Element {
  const { search } = props.opening;
  const isHere = search.origin === props.origin;
  return (
    <Form messages={isHere ? search.messages : []}>
      {props.children}
      {isHere && <JobProgress job={search} label={props.label} />}
      <Messages />
    </Form>
  );
}

function Starting({ opening, game }: { opening: Opening; game?: Game }): JSX.Element {
  const { left } = opening;
  return (
    <NewGame
      onNew={(order) => void opening.find("new", (search) => generatedGame(search, order))}
      onRestart={game && (() => opening.open(newGame(game.puzzle)))}
    >
      <Searching opening={opening} origin="new" label={t("Making a puzzle…")} />
      <div class="messages" role="status">
        {left && (
          <Notice tone="note">
            {t("Your last game is kept.")}{" "}
            <button type="button" class="link" onClick={() => opening.open(left)}>
              {t("Go back to it")}
            </button>
          </Notice>
        )}
      </div>
    </NewGame>
  );
}

export function Play({ route, isActive }: AreaProps): JSX.Element {
  const [history, keeper] = useHistory();
  const [helps, changeHelps] = useStored("device", "play.helps", USUAL_HELPS);
  const opening = useOpening(history, keeper, route);

  const ownPuzzle = (
    <MoreOptions label={t("Your own puzzle, or a saved game")}>
      <Searching opening={opening} origin="own" label={t("Reading…")}>
        <OwnPuzzle onOpen={(how) => void opening.find("own", how)} />
      </Searching>
    </MoreOptions>
  );

  return (
    <div class="play stack">
      <Searching opening={opening} origin="link" label={t("Opening the link…")} />
      {history ? (
        <GameInHand history={history} keeper={keeper} helps={helps} isActive={isActive}>
          <Starting opening={opening} game={history.game} />
          <HelpChoices helps={helps} onChange={changeHelps} />
          <Sharing game={history.game} />
          <div>
            <HowToPlay puzzle={history.game.puzzle} />
            <EarlierGames games={earlierGames(history)} onOpen={opening.open} />
            {ownPuzzle}
          </div>
        </GameInHand>
      ) : (
        <div class="play-side">
          <h1>{t("Play")}</h1>
          <Starting opening={opening} />
          {ownPuzzle}
        </div>
      )}
    </div>
  );
}
