/** Asks the library how the position stands after each move. Moves never wait for it. */
import { useEffect, useState } from "preact/hooks";
import { errorsIn, type Message } from "../../engine/job";
import { run } from "../../engine/run";
import { bit, cellsOf, type Game } from "./game";
import { standingRequest, valueOf, type StandingRecord } from "./jobs";

export interface Standing {
  /** False for the moment after a move, while the rest is still that of the position before. */
  isCurrent: boolean;
  isSolved: boolean;
  conflicts: string[];
  mistakes: string[];
  /** By square, the set of values that the rules allow. */
  allowed: number[];
  errors: Message[];
}

interface Answer {
  line: string;
  cells: string;
  record?: StandingRecord;
  errors: Message[];
}

export function useStanding(game: Game): Standing {
  const [answer, setAnswer] = useState<Answer | undefined>(undefined);
  const { line, drawing, cellsPrefix } = game.puzzle;
  const cells = cellsOf(game);

  useEffect(() => {
    const controller = new AbortController();
    void run<StandingRecord>(standingRequest(line, cells), { signal: controller.signal }).then((outcome) => {
      if (controller.signal.aborted) return;
      const errors = errorsIn(outcome);
      setAnswer({ line, cells, record: outcome.records.at(-1), errors });
    });
    return () => controller.abort();
  }, [line, cells]);

  const record = answer?.line === line ? answer.record : undefined;
  const isCurrent = !!record && answer?.cells === cells;
  const isUnchanged = (square: number) =>
    answer?.cells[cellsPrefix.length + square] === cells[cellsPrefix.length + square];
  const unchanged = new Set(drawing.squares.filter((_, square) => isUnchanged(square)).map(({ name }) => name));
  return {
    isCurrent,
    isSolved: isCurrent && record.status === "solved",
    conflicts: record?.conflicts.filter((name) => unchanged.has(name)) ?? [],
    mistakes: record?.mistakes.filter((name) => unchanged.has(name)) ?? [],
    allowed: drawing.squares.map(({ name }) =>
      (record?.options[name] ?? []).reduce<number>((set, value) => set | bit(valueOf(game.puzzle, value)), 0),
    ),
    errors: answer?.errors ?? [],
  };
}
