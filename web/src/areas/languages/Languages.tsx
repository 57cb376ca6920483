/** Where the translations come from, and the user's own words in their place. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Code, errorMessage, errorsIn, type Message, type NamedFile } from "../../engine/job";
import { useJob } from "../../engine/useJob";
import { TYPED } from "../../lib/choices";
import { download } from "../../lib/files";
import { isShipped, languageChoices, wording, type OwnWords } from "../../lib/languages";
import { ENGLISH, t, type Catalogue } from "../../lib/words";
import { SelectField, TextField } from "../../ui/fields";
import { FileListField } from "../../ui/FileListField";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { JobProgress } from "../../ui/JobProgress";
import { Messages, Notice } from "../../ui/Messages";

const LANGUAGE_CODE = /^[a-z]{2,3}$/;

/** The library would lay a file without it over whichever language a job is in. */
const LANGUAGE_IN_HEADER = /("|\\n)Language: *\w/;

function StartingFile(): JSX.Element {
  const [chosen, setChosen] = useState(wording().language);
  const [typed, setTyped] = useState("");
  const [isRefused, setIsRefused] = useState(false);
  const job = useJob();
  const language = chosen === TYPED ? typed.trim().toLowerCase() : chosen;
  const advice = t("Two or three letters, such as pl for Polish.");

  async function save(): Promise<void> {
    setIsRefused(!LANGUAGE_CODE.test(language));
    if (!LANGUAGE_CODE.test(language)) return;
    (await job.start({ job: "words", options: { language, output: `${language}.po` } })).files.forEach(download);
  }

  return (
    <Form messages={errorsIn(job.outcome)}>
      <div class="fields">
        <SelectField
          label={t("Language to start from")}
          choices={[...languageChoices(), { value: TYPED, label: t("A new language…") }]}
          value={chosen}
          onChange={setChosen}
        />
        {chosen === TYPED && (
          <TextField
            label={t("The new language’s code")}
            {...(isRefused ? { error: advice } : { hint: advice })}
            value={typed}
            onChange={setTyped}
          />
        )}
      </div>
      <div class="row">
        <button type="button" class="button" onClick={() => void save()}>
          <Icon name="download" /> {t("Download the sentences")}
        </button>
      </div>
      <Messages />
    </Form>
  );
}

function OwnFile({ onOwn }: { onOwn: (own: OwnWords | undefined) => void }): JSX.Element {
  const job = useJob<Catalogue>();
  const [messages, setMessages] = useState<Message[]>([]);
  const { own } = wording();

  async function take([file]: readonly NamedFile[]): Promise<void> {
    setMessages([]);
    if (!file) return onOwn(undefined);
    // A language that only the earlier file adds is unknown to this job, whose messages are then in English.
    const speaks = isShipped(wording().language);
    const options = { words: file, language: undefined, ...(!speaks && { messages: ENGLISH }), json: true };
    const outcome = await job.start({ job: "words", options });
    const [catalogue] = outcome.records;
    const text = new TextDecoder().decode(file.bytes);
    if (catalogue && !LANGUAGE_IN_HEADER.test(text)) {
      const advice = t("{name} does not name its language. Start from a file that you download here.", {
        name: file.name,
      });
      return setMessages([errorMessage(Code.content, advice)]);
    }
    // Only the file can mend them, so they are shown in full, and not as a setting to change.
    setMessages(outcome.messages.map((message) => ({ ...message, option: undefined })));
    if (catalogue) onOwn({ name: file.name, text, language: catalogue.language });
  }

  const language = languageChoices().find(({ value }) => value === own?.language)?.label;
  return (
    <Form messages={messages}>
      <FileListField
        option="words"
        accept=".po"
        hint={t("This browser keeps the file, until you remove it.")}
        files={own ? [{ name: own.name, bytes: new Uint8Array() }] : []}
        onChange={(files) => void take(files)}
      />
      <JobProgress job={job} label={t("Reading…")} />
      <div class="messages" role="status">
        {language && (
          <Notice tone="success">
            {t("Your words are used on this page and in documents, wherever the language is {language}.", { language })}
          </Notice>
        )}
      </div>
      <Messages />
    </Form>
  );
}

export function Languages({ onOwn }: { onOwn: (own: OwnWords | undefined) => void }): JSX.Element {
  return (
    <div class="stack prose">
      <h1>{t("Languages and my own words")}</h1>
      <p>
        {t(
          "The translations are model-made, and no person has reviewed them. Read a document before you print many copies. You can change any sentence, or add a language.",
        )}
      </p>
      <h2>{t("1. Download the sentences")}</h2>
      <StartingFile />
      <h2>{t("2. Change them")}</h2>
      <p>
        {/* TRANSLATORS: keep .po, Poedit, msgstr and msgid as they are. */}
        {t(
          "Open the .po file in a text editor, or in a translation program such as Poedit. Write your words after msgstr, and leave msgid as it is. Keep every placeholder: these begin with a percent sign, or stand in brackets.",
        )}
      </p>
      <h2>{t("3. Add your file")}</h2>
      <OwnFile onOwn={onOwn} />
    </div>
  );
}
