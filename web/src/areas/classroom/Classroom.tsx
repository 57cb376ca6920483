import type { JSX } from "preact";
import { t } from "../../lib/words";
import { address, type AreaProps } from "../../shell/route";
import "./classroom.css";
import { HandOut } from "./handOut/HandOut";
import { Mark } from "./mark/Mark";

export function Classroom({ route }: AreaProps): JSX.Element {
  const isMarking = route.part === "mark";
  return (
    <div class="stack">
      <div class="class-head">
        <h1>{t("Classroom")}</h1>
        <nav class="choices" aria-label={t("Classroom")}>
          <a href={address("classroom")} aria-current={isMarking ? undefined : "page"}>
            {t("Hand out")}
          </a>
          <a href={address("classroom/mark")} aria-current={isMarking ? "page" : undefined}>
            {t("Mark")}
          </a>
        </nav>
      </div>
      <div hidden={isMarking}>
        <HandOut />
      </div>
      <div hidden={!isMarking}>
        <Mark />
      </div>
    </div>
  );
}
