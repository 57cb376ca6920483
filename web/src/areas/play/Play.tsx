import type { JSX } from "preact";
import { t } from "../../lib/words";

export function Play(): JSX.Element {
  return <h1>{t("Play")}</h1>;
}
