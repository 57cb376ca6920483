import type { JSX } from "preact";
import { t } from "../../lib/words";

export function Home(): JSX.Element {
  return <h1>{t("Home")}</h1>;
}
