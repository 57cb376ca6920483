/** The area Play: the game in hand, and the ways to get another. */
import type { JSX } from "preact";
import type { Message } from "../../engine/job";
import { useStored } from "../../lib/stored";
import { t, tc } from "../../lib/words";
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
import { picturesOf } from "./usePictures";
import type { Origin } from "./useSearch";
import type { Helps } from "./view";
import "./play.css";

const USUAL_HELPS: Helps = {
  showsCandidates: false,
  showsConflicts: true,
  showsMistakes: false,
  showsClock: true,
  pictures: "",
};

function messagesFrom({ search }: Opening, origin: Origin): Message[] {
  return search.origin === origin ? search.messages : [];
}

/** The progress of a search and the messages of the <Form> around it, where the search was begun. */
function Searching({
  opening: { search },
  origin,
  label,
}: {
  opening: Opening;
  origin: Origin;
  label: string;
}): JSX.Element {
  return (
    <>
      {search.origin === origin && <JobProgress job={search} label={label} />}
      <Messages />
    </>
  );
}

/** Stands above the board, which is where the user looks once a game has opened or a link has failed to. */
function News({ opening }: { opening: Opening }): JSX.Element {
  const messages = opening.search.remarks ?? messagesFrom(opening, "link");
  return (
    <Form messages={messages}>
      <Searching opening={opening} origin="link" label={t("Opening the link…")} />
      {messages.length > 0 && (
        <button type="button" class="link play-dismiss" onClick={opening.search.cancel}>
          {t("Dismiss")}
        </button>
      )}
    </Form>
  );
}

function Starting({ opening, game }: { opening: Opening; game?: Game }): JSX.Element {
  const { left } = opening;
  return (
    <Form messages={messagesFrom(opening, "new")}>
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
    </Form>
  );
}

export function Play({ route, isActive }: AreaProps): JSX.Element {
  const [history, keeper] = useHistory();
  const [helps, changeHelps] = useStored("device", "play.helps", USUAL_HELPS);
  const opening = useOpening(history, keeper, route);

  const ownPuzzle = (
    <MoreOptions label={t("Your own puzzle, or a saved game")}>
      <Form messages={messagesFrom(opening, "own")}>
        <OwnPuzzle onOpen={(how) => void opening.find("own", how)}>
          <Searching opening={opening} origin="own" label={t("Reading…")} />
        </OwnPuzzle>
      </Form>
    </MoreOptions>
  );

  return (
    <div class="play stack tight">
      <News opening={opening} />
      {history ? (
        <GameInHand history={history} keeper={keeper} helps={helps} isActive={isActive}>
          <Starting opening={opening} game={history.game} />
          <HelpChoices puzzle={history.game.puzzle} helps={helps} onChange={changeHelps} />
          <Sharing game={history.game} pictures={picturesOf(history.game.puzzle, helps.pictures)} />
          <div>
            <HowToPlay puzzle={history.game.puzzle} />
            <EarlierGames games={earlierGames(history)} onOpen={opening.open} />
            {ownPuzzle}
          </div>
        </GameInHand>
      ) : (
        <div class="play-side">
          <h1>{tc("area", "Play")}</h1>
          <Starting opening={opening} />
          {ownPuzzle}
        </div>
      )}
    </div>
  );
}
