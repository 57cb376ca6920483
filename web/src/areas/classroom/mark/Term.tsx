/** Several weeks at a glance: the class's chart, and pupils by weeks. */
import type { JSX } from "preact";
import { levelLabel } from "../../../lib/choices";
import { percentText, t, tc } from "../../../lib/words";
import { Notice } from "../../../ui/Messages";
import { namesOf, type MarkRecord, type Week } from "./marking";

/** Of the pupils who have a mark, rounded down as their marks are. */
function averageOf({ pupils }: Week): number | undefined {
  const marks = pupils.flatMap(({ overall }) => overall.percentage ?? []);
  return marks.length ? Math.floor(marks.reduce((sum, mark) => sum + mark) / marks.length) : undefined;
}

function Chart({ weeks }: { weeks: readonly Week[] }): JSX.Element {
  return (
    <figure class="stack tight">
      <figcaption class="hint">{t("Squares right, on average, in the work that was marked")}</figcaption>
      <dl class="class-chart">
        {weeks.map((week) => {
          const average = averageOf(week);
          return (
            <div key={week.number}>
              <dt>
                <bdi>{week.name}</bdi>
              </dt>
              <dd style={{ "--share": (average ?? 0) / 100 }}>
                {average === undefined ? t("No marks") : percentText(average)}
              </dd>
            </div>
          );
        })}
      </dl>
    </figure>
  );
}

function WeekCell({ record }: { record?: MarkRecord }): JSX.Element {
  // TRANSLATORS: the pupil was given no puzzles in that week.
  if (!record) return <td class="hint">{t("Not set")}</td>;
  const { percentage } = record.overall;
  if (percentage === null)
    return <td class="hint">{record.unmarked_files.length ? t("Not marked") : tc("a pupil’s work", "Missing")}</td>;
  return (
    <td>
      {percentText(percentage)} <span class="hint">{levelLabel(record.level)}</span>
    </td>
  );
}

function PupilRow({ pupil, weeks }: { pupil: MarkRecord; weeks: readonly Week[] }): JSX.Element {
  const { term } = pupil;
  return (
    <tr>
      <th scope="row">
        <bdi>{pupil.pupil}</bdi>
        {term?.notes && <span class="hint">{term.notes}</span>}
      </th>
      {weeks.map(({ number, pupils }) => (
        <WeekCell key={number} record={pupils.find((each) => each.term?.pupil_number === term?.pupil_number)} />
      ))}
      <td>
        <strong>{typeof term?.average === "number" && percentText(term.average)}</strong>
      </td>
      <td>{term?.ready_for && <span class="badge success">{levelLabel(term.ready_for)}</span>}</td>
    </tr>
  );
}

export function Term({ weeks }: { weeks: readonly Week[] }): JSX.Element {
  const byNumber = new Map(
    weeks.flatMap(({ pupils }) => pupils.map((pupil) => [pupil.term?.pupil_number ?? 0, pupil])),
  );
  const pupils = [...byNumber].sort(([a], [b]) => a - b).map(([, pupil]) => pupil);
  const ready = pupils.filter(({ term }) => term?.ready);
  return (
    <>
      {/* TRANSLATORS: a school term. */}
      <h3>{t("The term")}</h3>
      <Notice tone={ready.length ? "success" : "note"}>
        <strong>
          {ready.length
            ? t("Ready for the next level: {names}.", { names: namesOf(ready) })
            : t("Nobody is ready for the next level yet.")}
        </strong>
        <p>{pupils[0]?.term?.rule}</p>
      </Notice>
      <Chart weeks={weeks} />
      <div class="class-term" role="region" aria-label={t("Pupils by weeks")} tabIndex={0}>
        <table class="table" aria-label={t("The term")}>
          <thead>
            <tr>
              <th scope="col">{t("Pupil")}</th>
              {weeks.map(({ number, name }) => (
                <th key={number} scope="col" class="class-week">
                  <bdi>{name}</bdi>
                </th>
              ))}
              <th scope="col">{t("Average")}</th>
              {/* TRANSLATORS: heads a column of levels. */}
              <th scope="col">{t("Ready for")}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <PupilRow key={pupil.term?.pupil_number} pupil={pupil} weeks={weeks} />
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
