import type { JSX } from "preact";
import { t } from "../lib/words";

/** The add-in needs the installed library, so the page can only tell of it. */
export function CalcAddin(): JSX.Element {
  return (
    <section class="stack tight">
      <h2>{t("A Sudoku menu for LibreOffice Calc")}</h2>
      <p>
        {t(
          "The sheetdoku add-in makes, checks and solves puzzles in the sheet that you have open, and gives hints there. It comes with sheetdoku’s package for Debian and Ubuntu.",
        )}
      </p>
    </section>
  );
}
