import type { JSX } from "preact";
import { t } from "../../lib/words";

export function About(): JSX.Element {
  return <h1>{t("About")}</h1>;
}
