import type { JSX } from "preact";
import example from "../../../../samples/half-played.xlsx";
import type { NamedFile } from "../../engine/job";
import { t } from "../../lib/words";
import { CalcAddin } from "../../ui/CalcAddin";

/** Stands where the results will. */
export function Introduction({ onExample }: { onExample: (file: NamedFile) => void }): JSX.Element {
  return (
    <section class="stack check-introduction">
      <h2>{t("What you get")}</h2>
      <ul>
        <li>{t("Every grid, wherever it stands in the file, with its wrong squares marked.")}</li>
        <li>{t("A warning for a puzzle that has no solution, has several, or comes twice.")}</li>
        <li>{t("A hint that gives away only as much as you ask for.")}</li>
        <li>{t("A copy of your workbook with the faults in colour, or with the answers filled in.")}</li>
      </ul>
      <div class="row">
        <button type="button" class="button" onClick={() => onExample({ name: "half-played.xlsx", bytes: example })}>
          {t("Try an example")}
        </button>
      </div>
      <CalcAddin />
    </section>
  );
}
