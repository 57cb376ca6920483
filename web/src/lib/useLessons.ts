/** The library's lessons for a kind and size. All but the first are the techniques that a puzzle can be made to need. */
import { useMemo, useRef } from "preact/hooks";
import { useLiveJob } from "../engine/useJob";
import { levelLabel, type Choice } from "./choices";
import { t } from "./words";

export const RULES = "rules";

/** docs/lessons.md describes its fields. */
export interface LessonRecord {
  name: string;
  title: string;
  level: string | null;
  idea: string;
}

/** While the library is asked, they are the earlier ones, so that a list does not empty under the keyboard. */
export function useLessons(kind: string, size: string): { lessons: LessonRecord[]; areCurrent: boolean } {
  const request = useMemo(() => ({ job: "lesson", options: { kind, size, json: true } }), [kind, size]);
  const { outcome } = useLiveJob<LessonRecord>(request);
  const latest = useRef<LessonRecord[]>([]);
  if (outcome) latest.current = outcome.records;
  return { lessons: latest.current, areCurrent: Boolean(outcome) };
}

export function lessonChoice({ name, title, level }: LessonRecord): Choice {
  const hasLevel = level && name !== RULES;
  return { value: name, label: hasLevel ? t("{title} ({level})", { title, level: levelLabel(level) }) : title };
}
