/** Which lesson is to be made, and the job that makes it. */
import { Code, errorMessage, type JobRequest, type Message } from "../../../engine/job";
import { usualPaper } from "../../../lib/choices";
import { kindNamed, kinds } from "../../../lib/kinds";
import { RULES, type LessonRecord } from "../../../lib/useLessons";
import { t } from "../../../lib/words";
import { lookProblem, omitsTiles, USUAL_LOOK, withLook, type LookFiles, type LookSettings } from "../look";

export interface Settings extends LookSettings {
  size: string;
  lesson: string;
  title: string;
  count: string;
  paper: string;
  isLargePrint: boolean;
  hasAnswers: boolean;
}

export function usualSettings(): Settings {
  const [kind] = kinds();
  return {
    ...USUAL_LOOK,
    kind: kind.value,
    size: String(kind.usualSize),
    lesson: RULES,
    title: "",
    count: "",
    paper: usualPaper(),
    isLargePrint: false,
    hasAnswers: true,
  };
}

export function labels(): Record<string, string> {
  return { count: t("Practice puzzles"), "no-answers": t("The teacher’s answers at the end") };
}

function fileName({ kind, size }: Settings, { title }: LessonRecord): string {
  return `${t("{title}, {kind} {size}x{size}", { title: title.replaceAll("/", " "), kind: kindNamed(kind).label, size })}.pdf`;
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
    title: settings.title.trim(),
    count: settings.count.trim(),
    paper: settings.paper,
    "large-print": settings.isLargePrint,
    "no-answers": !settings.hasAnswers,
    "no-tiles": omitsTiles(settings),
    seed,
    output: fileName(settings, lesson),
  };
  const preferredStyle = lesson.name === RULES ? "children" : "modern";
  return withLook({ job: "lesson", inputs: [lesson.name], labels: labels(), preferredStyle, options }, settings, files);
}
