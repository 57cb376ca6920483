import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { levelLabel } from "../../../lib/choices";
import { RULES, type LessonRecord } from "../../../lib/useLessons";
import { t } from "../../../lib/words";

/** In the order in which they are taught. */
export function LessonList(props: {
  lessons: readonly LessonRecord[];
  chosen?: LessonRecord;
  onChoose: (lesson: string) => void;
}): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field" role="radiogroup">
      <legend>{t("Lesson")}</legend>
      <div class="class-lessons">
        {props.lessons.map(({ name: lesson, title, level }) => (
          <label key={lesson}>
            <input
              type="radio"
              name={name}
              checked={lesson === props.chosen?.name}
              onChange={() => props.onChoose(lesson)}
            />
            {title} {level && lesson !== RULES && <span class="hint">{levelLabel(level)}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
