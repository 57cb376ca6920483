import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Outcome } from "../../engine/job";
import { t, tn } from "../../lib/words";
import { Banner } from "./CheckStatus";
import type { CheckedGrid } from "./reading";
import { isRepeat } from "./standing";

function headline(count: number, faulty: number): string {
  if (!faulty) return tn("{count} grid checked: nothing wrong", "{count} grids checked: nothing wrong", count);
  if (count === 1) return t("1 grid checked: something is wrong");
  // TRANSLATORS: {checked} is "12 grids checked".
  return tn("{checked}: {count} has something wrong", "{checked}: {count} have something wrong", faulty, {
    checked: tn("{count} grid checked", "{count} grids checked", count),
  });
}

function tally(grids: CheckedGrid[]): string[] {
  const sound = grids.filter((grid) => !grid.faulty);
  const having = (status: CheckedGrid["status"]) => sound.filter((grid) => grid.status === status).length;
  const counts = [
    // TRANSLATORS: this and the next two count grids.
    [having("solved"), (count: number) => tn("{count} solved", "{count} solved", count)],
    [having("in-progress"), (count: number) => tn("{count} right so far", "{count} right so far", count)],
    [having("unstarted"), (count: number) => tn("{count} not started", "{count} not started", count)],
    [grids.filter(isRepeat).length, (count: number) => tn("{count} repeat", "{count} repeats", count)],
  ] as const;
  return grids.length > 1 ? counts.filter(([count]) => count).map(([count, words]) => words(count)) : [];
}

export function Summary({ outcome }: { outcome: Outcome<CheckedGrid> }): JSX.Element {
  const grids = outcome.records;
  const faulty = useMemo(() => grids.filter((grid) => grid.faulty).length, [grids]);
  const details = useMemo(() => tally(grids), [grids]);
  // A grid that was missed or misread has no verdict to be wrong in.
  const isInDoubt = !faulty && outcome.status !== "done";
  const tone = faulty ? "error" : isInDoubt ? "warning" : "success";
  return (
    <Banner tone={tone}>
      <div>
        <h2>
          {isInDoubt
            ? tn(
                "{count} grid checked, but see the warning below",
                "{count} grids checked, but see the warning below",
                grids.length,
              )
            : headline(grids.length, faulty)}
        </h2>
        {details.length > 0 && <p>{details.join(" · ")}</p>}
      </div>
    </Banner>
  );
}
