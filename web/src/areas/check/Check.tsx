import type { JSX } from "preact";
import { t } from "../../lib/words";

export function Check(): JSX.Element {
  return <h1>{t("Check a workbook")}</h1>;
}
