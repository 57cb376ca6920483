/** Puts another game in hand: a new one, a link's, the user's own, or one that was left. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { address, type Route } from "../../shell/route";
import { cellsOf, type Game } from "./game";
import { earlierGames, type History } from "./history";
import { usualOrder } from "./NewGame";
import { generatedGame, linkedGame, type Search } from "./sources";
import type { Keeper } from "./useHistory";
import { useSearch, type GameSearch, type Origin } from "./useSearch";

export interface Opening {
  search: GameSearch;
  /** The begun game that the one in hand replaced, until the next move. */
  left?: Game;
  find: (origin: Origin, how: (search: Search) => Promise<Game>) => Promise<void>;
  open: (game: Game) => void;
}

function isSamePosition(a: Game, b: Game | undefined): boolean {
  return a.puzzle.line === b?.puzzle.line && cellsOf(a) === cellsOf(b);
}

export function useOpening(history: History | undefined, keeper: Keeper, route: Route): Opening {
  const [swap, setSwap] = useState<{ left?: Game; opened?: Game }>({});
  const search = useSearch();
  const { start, cancel } = search;
  const inHand = useRef(history?.game);
  inHand.current = history?.game;

  const replace = useCallback(
    (game: Game) => {
      setSwap({ left: inHand.current, opened: game });
      keeper.open(game);
      scrollTo(0, 0);
    },
    [keeper],
  );

  const find = useCallback<Opening["find"]>(
    async (origin, how) => {
      const game = await start(origin, how);
      // A link to the game in hand leaves it its notes and its time.
      if (game && !(origin === "link" && isSamePosition(game, inHand.current))) replace(game);
    },
    [start, replace],
  );

  const isArriving = useRef(true);
  useEffect(() => {
    const { query } = route;
    const link = location.hash;
    const follow = (search: Search) => linkedGame(search, query.get("puzzle") ?? "", query.get("cells") ?? undefined);
    // Left in the address, a link would take the game back at each reload.
    const forget = () => location.hash === link && location.replace(address("play"));
    if (query.has("puzzle") || query.has("cells")) {
      scrollTo(0, 0);
      void find("link", follow).then(forget);
    } else if (isArriving.current && !inHand.current) {
      void find("new", (search) => generatedGame(search, usualOrder()));
    }
    isArriving.current = false;
  }, [route, find]);

  function open(game: Game): void {
    cancel();
    replace(game);
  }

  const isUnplayed = history && swap.opened?.marks === history.game.marks;
  const left = isUnplayed ? earlierGames(history).find(({ id }) => id === swap.left?.id) : undefined;
  return { search, left, find, open };
}
