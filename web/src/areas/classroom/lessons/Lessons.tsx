/** A handout that teaches the rules, or one technique. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { JobRequest, Outcome } from "../../../engine/job";
import { useJob } from "../../../engine/useJob";
import { paperChoices } from "../../../lib/choices";
import { download } from "../../../lib/files";
import { drawSeed } from "../../../lib/seeds";
import { useStored } from "../../../lib/stored";
import { lessonChoice, useLessons } from "../../../lib/useLessons";
import { t, tc } from "../../../lib/words";
import { bind, CheckField, MoreOptions, SelectField, TextField } from "../../../ui/fields";
import { Form } from "../../../ui/Form";
import { Icon } from "../../../ui/Icon";
import { JobProgress } from "../../../ui/JobProgress";
import { LanguageField } from "../../../ui/LanguageField";
import { Messages } from "../../../ui/Messages";
import { KindFields } from "../KindFields";
import { LookFields, useLookFiles } from "../LookFields";
import { LessonPreview, useLessonPreview } from "./LessonPreview";
import { labels, lessonRequest, problemsOf, usualSettings, type Settings } from "./settings";

function PageFields(props: { settings: Settings; change: (changes: Partial<Settings>) => void }): JSX.Element {
  const { settings, change } = props;
  return (
    <>
      <TextField option="title" placeholder={t("The lesson’s name")} {...bind(settings, change, "title")} />
      <div class="fields">
        <TextField
          option="count"
          label={labels().count}
          isNumber
          placeholder={tc("number", "Usual")}
          {...bind(settings, change, "count")}
        />
        <SelectField option="paper" choices={paperChoices()} {...bind(settings, change, "paper")} />
      </div>
      <div class="stack tight">
        <CheckField option="large-print" {...bind(settings, change, "isLargePrint")} />
        <CheckField option="no-answers" label={labels()["no-answers"]} {...bind(settings, change, "hasAnswers")} />
      </div>
    </>
  );
}

/** While it runs the button stays in reach, so that the keyboard does not lose its place. */
function useDownload(handout: JobRequest | undefined) {
  const job = useJob();
  const [latest, setLatest] = useState<{ handout: JobRequest; outcome: Outcome }>();
  const isBarred = !handout || Boolean(job.progress);
  async function save(): Promise<void> {
    if (isBarred) return;
    const outcome = await job.start(handout);
    outcome.files.forEach(download);
    setLatest({ handout, outcome });
  }
  return { job, isBarred, save, outcome: latest?.handout === handout ? latest?.outcome : undefined };
}

export function Lessons({ isActive }: { isActive: boolean }): JSX.Element {
  const [settings, change] = useStored("device", "classroom.lesson", usualSettings());
  const [firstSeed] = useState(drawSeed);
  const [{ seed }, changeWork] = useStored("tab", "classroom.lesson", { seed: firstSeed });
  const [files, lists] = useLookFiles("classroom.lesson");
  const { lessons, areCurrent } = useLessons(settings.kind, settings.size);
  const chosen = lessons.find(({ name }) => name === settings.lesson) ?? lessons[0];
  const problems = useMemo(() => problemsOf(settings, files, seed), [settings, files, seed]);
  const handout = useMemo(
    () => (chosen && areCurrent && !problems.length ? lessonRequest(settings, files, chosen, seed.trim()) : undefined),
    [chosen, areCurrent, problems, settings, files, seed],
  );
  const preview = useLessonPreview(isActive ? handout : undefined, [settings.kind, settings.size, chosen?.name].join());
  const { job, isBarred, save, outcome } = useDownload(handout);
  const savedName = outcome?.files[0]?.name;

  return (
    <Form messages={[...problems, ...preview.messages, ...(outcome?.messages ?? [])]}>
      <div class="class-teaching">
        <section class="card stack">
          <h2>{t("What to teach")}</h2>
          <KindFields settings={settings} onChange={change} />
          <SelectField
            label={t("Lesson")}
            choices={lessons.map(lessonChoice)}
            value={chosen?.name ?? ""}
            onChange={(lesson) => change({ lesson })}
            hint={chosen?.idea}
          />
          <LanguageField {...bind(settings, change, "language")} />
          <div>
            <MoreOptions label={t("Pictures and font")}>
              <LookFields settings={settings} lists={lists} onChange={change} />
            </MoreOptions>
            <MoreOptions label={t("Title, paper and answers")}>
              <PageFields settings={settings} change={change} />
              <TextField
                option="seed"
                hint={t("With the same settings, this number gives the same handout again.")}
                isNumber
                value={seed}
                onChange={(typed) => changeWork({ seed: typed })}
              />
            </MoreOptions>
          </div>
        </section>
        <section class="stack tight" aria-label={t("The handout")}>
          <div class="row">
            <button type="button" class="button primary" aria-disabled={isBarred} onClick={() => void save()}>
              <Icon name="download" /> {t("Download the handout")}
            </button>
            <button type="button" class="button quiet" onClick={() => changeWork({ seed: drawSeed() })}>
              <Icon name="again" /> {t("Different puzzles")}
            </button>
          </div>
          <p class="hint" role="status">
            {savedName
              ? t("Downloaded “{name}”.", { name: savedName })
              : t("A worked example in pictures, exercises and puzzles to practise on.")}
          </p>
          <JobProgress job={job} label={t("Making the handout…")} />
          <Messages />
          {!problems.length && <LessonPreview state={preview} />}
        </section>
      </div>
    </Form>
  );
}
