import type { JSX } from "preact";
import { t } from "../../lib/words";

export function Templates(): JSX.Element {
  return <h1>{t("Templates")}</h1>;
}
