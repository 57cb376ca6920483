import type { JSX } from "preact";
import { t } from "../../lib/words";

export function Classroom(): JSX.Element {
  return <h1>{t("Classroom")}</h1>;
}
