import type { JSX } from "preact";
import { t } from "../../lib/words";

export function Make(): JSX.Element {
  return <h1>{t("Make puzzles")}</h1>;
}
