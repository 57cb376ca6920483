/** A handout that teaches the rules, or one technique. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../../../engine/job";
import { useJob } from "../../../engine/useJob";
import { paperChoices } from "../../../lib/choices";
import { download } from "../../../lib/files";
import { drawSeed } from "../../../lib/seeds";
import { useStored } from "../../../lib/stored";
import { useLessons } from "../../../lib/useLessons";
import { t } from "../../../lib/words";
import { bind, CheckField, MoreOptions, SelectField, TextField } from "../../../ui/fields";
import { Form } from "../../../ui/Form";
import { Icon } from "../../../ui/Icon";
import { JobProgress } from "../../../ui/JobProgress";
import { Messages } from "../../../ui/Messages";
import { KindFields } from "../KindFields";
import { lookProblem } from "../look";
import { LookFields, useLookFiles } from "../LookFields";
import { LessonList } from "./LessonList";
import { labels, lessonRequest, usualSettings, type Settings } from "./settings";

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
          placeholder={t("Usual")}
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

export function Lessons(): JSX.Element {
  const [settings, change] = useStored("device", "classroom.lesson", usualSettings());
  const [firstSeed] = useState(drawSeed);
  const [{ seed }, changeWork] = useStored("tab", "classroom.lesson", { seed: firstSeed });
  const [files, lists] = useLookFiles("classroom.lesson");
  const { lessons, areCurrent } = useLessons(settings.kind, settings.size);
  const chosen = lessons.find(({ lesson }) => lesson === settings.lesson) ?? lessons[0];
  const job = useJob();
  const [latest, setLatest] = useState<{ signature: string; messages: Message[]; savedName?: string }>();
  const signature = JSON.stringify([settings, seed, files.pictures.length, files.font.length]);
  const result = latest?.signature === signature ? latest : undefined;
  const isBarred = !chosen || !areCurrent || Boolean(job.progress);

  async function save(): Promise<void> {
    if (isBarred) return;
    const problem = lookProblem(settings, files);
    setLatest({ signature, messages: problem ? [problem] : [] });
    if (problem) return;
    const outcome = await job.start(lessonRequest(settings, files, chosen, seed.trim()));
    outcome.files.forEach(download);
    setLatest({ signature, messages: outcome.messages, savedName: outcome.files[0]?.name });
  }

  return (
    <Form messages={result?.messages ?? []}>
      <div class="class-teaching">
        <section class="card stack">
          <h2>{t("What to teach")}</h2>
          <KindFields settings={settings} onChange={change} />
          <LessonList lessons={lessons} chosen={chosen} onChoose={(lesson) => change({ lesson })} />
        </section>
        <section class="card stack">
          <h2>{chosen?.title ?? t("The handout")}</h2>
          {chosen && <p>{chosen.idea}</p>}
          <p class="hint">{t("The handout has a worked example in pictures, exercises and practice puzzles.")}</p>
          <div class="row">
            <button type="button" class="button primary" aria-disabled={isBarred} onClick={() => void save()}>
              <Icon name="download" /> {t("Download the handout")}
            </button>
            <button type="button" class="button quiet" onClick={() => changeWork({ seed: drawSeed() })}>
              <Icon name="again" /> {t("Different puzzles")}
            </button>
          </div>
          <JobProgress job={job} label={t("Making the handout…")} />
          <p class="hint" role="status">
            {result?.savedName && t("Downloaded “{name}”.", { name: result.savedName })}
          </p>
          <Messages />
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
      </div>
    </Form>
  );
}
