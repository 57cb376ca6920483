import { useEffect, useState } from "preact/hooks";
import { errorsIn, type Message } from "../../engine/job";
import { useJob } from "../../engine/useJob";
import type { Game } from "./game";
import { carryOut, isMistake, stillHolds, type Hint } from "./hint";
import { amend } from "./history";
import { hintRequest, type StepRecord } from "./jobs";
import type { Keeper } from "./useHistory";
import type { Standing } from "./useStanding";

export interface Hinting {
  hint?: Hint;
  errors: Message[];
  /** Asks for a hint, explains it, or carries it out. */
  advance: () => void;
  close: () => void;
}

export function useHint(game: Game, standing: Standing, keeper: Keeper, pictures: string): Hinting {
  const [given, setGiven] = useState<Hint | undefined>(undefined);
  const job = useJob<StepRecord>("quick");
  const hint = given && stillHolds(given, game) ? given : undefined;
  useEffect(() => {
    if (given && !hint) setGiven((latest) => (latest === given ? undefined : latest));
  }, [given, hint]);

  async function ask(): Promise<void> {
    const step = (await job.start(hintRequest(game, pictures))).records[0];
    if (!step) return;
    const asked = { asked: game, step, isExplained: false };
    keeper.update((history) =>
      stillHolds(asked, history.game) ? amend(history, { hints: history.game.hints + 1 }) : history,
    );
    setGiven(asked);
  }

  function advance(): void {
    if (!hint) void ask();
    else if (!hint.isExplained) setGiven({ ...hint, isExplained: true });
    else if (standing.isCurrent || !isMistake(hint.step))
      keeper.update((history) => carryOut(history, hint.step, standing.mistakes));
  }

  const errors = errorsIn(job.outcome);
  return { hint, errors, advance, close: () => setGiven(undefined) };
}
