/** Which lesson is to be made, and the job that makes it. */
import { Code, errorMessage, type JobRequest, type Message } from "../../../engine/job";
import { kindNamed } from "../../../lib/kinds";
import { RULES, type LessonRecord } from "../../../lib/useLessons";
import { t, tc } from "../../../lib/words";
import { lookProblem, usualLook, withLook, type LookFiles, type LookSettings } from "../look";

export interface Settings extends LookSettings {
  lesson: string;
  count: string;
  hasAnswers: boolean;
}

export function usualSettings(): Settings {
  return {
    ...usualLook(),
    lesson: RULES,
    count: "",
    hasAnswers: true,
  };
}

export function labels(): Record<string, string> {
  return { count: t("Practice puzzles"), "no-answers": t("The teacher’s answers at the end") };
}

function fileName({ kind, size }: Settings, { title }: LessonRecord): string {
  return `${tc("file name", "{title}, {kind} {size}x{size}", { title, kind: kindNamed(kind).label, size })}.pdf`;
}

/** Without a seed the preview and the download would differ. */
export function problemsOf(settings: Settings, files: LookFiles, seed: string): Message[] {
  const noSeed = errorMessage(Code.usage, t("Type a number, or press “Different puzzles”."), "seed");
  return [lookProblem(settings, files) ?? [], seed.trim() ? [] : noSeed].flat();
}

export function lessonRequest(settings: Settings, files: LookFiles, lesson: LessonRecord, seed: string): JobRequest {
  const options = {
    kind: settings.kind,
    size: settings.size,
    count: settings.count.trim(),
    "no-answers": !settings.hasAnswers,
    seed,
    output: fileName(settings, lesson),
  };
  const preferredStyle = lesson.name === RULES ? "children" : "modern";
  return withLook({ job: "lesson", inputs: [lesson.name], labels: labels(), preferredStyle, options }, settings, files);
}
