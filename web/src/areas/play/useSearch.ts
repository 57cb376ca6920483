/** One search for a game at a time, with progress and Cancel. A search may take several jobs. */
import { useCallback, useRef, useState } from "preact/hooks";
import { Code, JUST_STARTED, type JobRequest, type Message, type Progress } from "../../engine/job";
import { run, type LaneName } from "../../engine/run";
import type { Game } from "./game";
import { NoGame, type Search } from "./sources";

/** Says where the search's messages belong. */
export type Origin = "new" | "link" | "own";

interface SearchState {
  origin?: Origin;
  progress?: Progress;
  /** Of a search that came to nothing. */
  messages: Message[];
  /** What was left out or guessed in the game that was found. */
  remarks?: Message[];
}

export interface GameSearch extends SearchState {
  /** Cancels any earlier search. Undefined if it came to nothing. */
  start: (origin: Origin, find: (search: Search) => Promise<Game>) => Promise<Game | undefined>;
  /** Also forgets what the last search said. */
  cancel: () => void;
}

function searchInto(messages: Message[], signal: AbortSignal): Search {
  return {
    say: (...said) => messages.push(...said),
    async run<Item>(request: JobRequest, lane?: LaneName) {
      const outcome = await run<Item>(request, { lane, signal });
      if (outcome.status === "failed") messages.push(...outcome.messages);
      if (outcome.status === "failed" || signal.aborted) throw new NoGame();
      return outcome;
    },
  };
}

export function useSearch(): GameSearch {
  const [state, setState] = useState<SearchState>({ messages: [] });
  const latest = useRef<AbortController | undefined>(undefined);

  const start = useCallback<GameSearch["start"]>(async (origin, find) => {
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    const messages: Message[] = [];
    setState({ origin, progress: JUST_STARTED, messages: [] });
    try {
      const game = await find(searchInto(messages, signal));
      setState({ messages: [], remarks: messages.filter(({ code }) => code !== Code.seed) });
      return game;
    } catch (error) {
      if (!signal.aborted) setState({ origin, messages });
      if (error instanceof NoGame) return undefined;
      throw error;
    }
  }, []);

  const cancel = useCallback(() => {
    latest.current?.abort();
    setState({ messages: [] });
  }, []);
  return { ...state, start, cancel };
}
