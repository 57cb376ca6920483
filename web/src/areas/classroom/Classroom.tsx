import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useFileList } from "../../lib/tabFiles";
import { t, tc } from "../../lib/words";
import { address, type AreaProps } from "../../shell/route";
import "./classroom.css";
import { HandOut } from "./handOut/HandOut";
import { KEY_NAME } from "./handOut/madeClass";
import { Lessons } from "./lessons/Lessons";
import { Mark } from "./mark/Mark";

export function Classroom({ route, isActive }: AreaProps): JSX.Element {
  const parts = [
    { part: "lessons", name: t("Lessons") },
    // TRANSLATORS: a verb: to give pupils their puzzles.
    { part: "", name: tc("part of Classroom", "Hand out") },
    // TRANSLATORS: a verb: to grade pupils’ work.
    { part: "mark", name: tc("part of Classroom", "Mark") },
  ];
  const shown = parts.find(({ part }) => part === route.part)?.part ?? "";
  // Lessons and Mark run jobs as they open, which need not hold up the other parts.
  const opened = useRef(new Set<string>()).current.add(shown);
  const made = useFileList("classroom.made");
  const madeKey = useMemo(() => made.files.find(({ name }) => name === KEY_NAME), [made.files]);
  return (
    <div class="stack">
      <div class="class-head">
        <h1>{t("Classroom")}</h1>
        <nav class="choices" aria-label={t("Classroom")}>
          {parts.map(({ part, name }) => (
            <a
              key={part}
              href={address(part ? `classroom/${part}` : "classroom")}
              aria-current={part === shown ? "page" : undefined}
            >
              {name}
            </a>
          ))}
        </nav>
      </div>
      <div hidden={shown !== "lessons"}>
        {opened.has("lessons") && <Lessons isActive={isActive && shown === "lessons"} />}
      </div>
      <div hidden={shown !== ""}>{opened.has("") && <HandOut made={made} />}</div>
      <div hidden={shown !== "mark"}>{opened.has("mark") && <Mark madeKey={madeKey} />}</div>
    </div>
  );
}
