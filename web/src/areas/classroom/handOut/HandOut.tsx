import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useStored } from "../../../lib/stored";
import { useFileList, useTabFiles, type FileList } from "../../../lib/tabFiles";
import { t, tn } from "../../../lib/words";
import { TextField } from "../../../ui/fields";
import { Form } from "../../../ui/Form";
import { JobProgress } from "../../../ui/JobProgress";
import { Messages } from "../../../ui/Messages";
import { FileListField } from "../../../ui/FileListField";
import { useLookFiles } from "../LookFields";
import { Changes } from "./Changes";
import { Downloads } from "./Downloads";
import { PupilsStep } from "./PupilsStep";
import { namedPupils } from "./pupils";
import { PuzzleFields } from "./PuzzleFields";
import { drawClassSeed, usualSettings } from "./settings";
import { useClassList } from "./useClassList";
import { useMaking, type Making } from "./useMaking";

/** A class that was handed out and then gains a pupil must keep its puzzles, so new ones are made only when asked for. */
function MakeButtons(props: { making: Making; typedSeed: string; canMake: boolean; onMake: (seed: string) => void }) {
  const { files, lastSeed, newcomers } = props.making;
  const { typedSeed } = props;
  const button = (label: string, seed: () => string, isPrimary = true) => (
    <button
      type="button"
      class={isPrimary ? "button primary" : "button"}
      disabled={!props.canMake}
      onClick={() => props.onMake(seed())}
    >
      {label}
    </button>
  );
  if (newcomers.length)
    return (
      <>
        <div class="stack tight">
          {button(tn("Add the late pupil", "Add the {count} late pupils", newcomers.length), () => lastSeed)}
          <p class="hint">{t("Everyone else keeps their puzzles and their files.")}</p>
        </div>
        {!typedSeed && button(t("Make different puzzles"), drawClassSeed, false)}
      </>
    );
  if (typedSeed || !lastSeed) return files ? null : button(t("Make the puzzles"), () => typedSeed || drawClassSeed());
  return (
    <>
      {!files && (
        <div class="stack tight">
          {button(t("Update the files"), () => lastSeed)}
          <p class="hint">
            {t("Pupils keep the puzzles they had, unless their own row or the puzzles’ settings have changed.")}
          </p>
        </div>
      )}
      {button(t("Make different puzzles"), drawClassSeed, false)}
    </>
  );
}

function Result({ making, typedSeed, canMake }: { making: Making; typedSeed: string; canMake: boolean }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const { files, job, lastSeed } = making;
  function make(seed: string): void {
    const question = t("You have not saved the key to the puzzles that you downloaded. Make different ones anyway?");
    if (making.isKeyUnsaved && seed !== lastSeed && !confirm(question)) return;
    // The button is about to go.
    heading.current?.focus({ preventScroll: true });
    void making.make(seed).then(() => heading.current?.parentElement?.scrollIntoView({ block: "nearest" }));
  }
  return (
    <section class="card stack class-result">
      <h2 ref={heading} tabIndex={-1}>
        {t("3. Hand them out")}
      </h2>
      <span class="visually-hidden" role="status">
        {files && t("The puzzles are ready to download.")}
      </span>
      <JobProgress job={job} label={t("Making the puzzles…")} />
      <Messages />
      {files && <Downloads files={files} making={making} />}
      {!job.progress && <MakeButtons making={making} typedSeed={typedSeed} canMake={canMake} onMake={make} />}
      {!canMake && <p class="hint">{t("First give the names in step 1, and choose “Use these names”.")}</p>}
      {files && <p class="hint">{t("The puzzle set number is {seed}, as in the zip’s name.", { seed: lastSeed })}</p>}
    </section>
  );
}

/** The table's own button knows where the focus must go. */
function addRow(): void {
  document.querySelector<HTMLElement>(".class-pupils .class-add")?.click();
}

/** `made` holds the files of the class that was last made. */
export function HandOut({ made }: { made: FileList }): JSX.Element {
  const list = useClassList();
  const [settings, changeSettings] = useStored("device", "classroom.settings", usualSettings());
  const [{ seed }, changeWork] = useStored("tab", "classroom.work", { seed: "" });
  const [avoided, setAvoided] = useTabFiles("classroom.avoided");
  const [look, lookLists] = useLookFiles("classroom");
  const puzzles = useFileList("classroom.puzzles");
  const earlier = useFileList("classroom.earlier");
  const pupils = list.isAsking ? [] : namedPupils(list.rows);
  const making = useMaking({ pupils, settings, avoided, puzzles: puzzles.files, ...look }, seed.trim(), made);

  function forget(): void {
    list.forget();
    making.forget();
    setAvoided([]);
    earlier.onChange([]);
  }

  return (
    <div class="class-hand-out">
      <PupilsStep list={list} classKind={settings.kind} onForget={forget} />
      <div class="stack">
        <Form messages={making.messages}>
          <section class="card stack">
            <h2>{t("2. Their puzzles")}</h2>
            <PuzzleFields settings={settings} onChange={changeSettings} lists={{ ...lookLists, puzzles }}>
              <FileListField
                option="avoid"
                multiple
                hint={t("The key.xlsx of earlier weeks. None of its puzzles will come again.")}
                files={avoided}
                onChange={setAvoided}
              />
              <TextField
                option="seed"
                hint={t("With an earlier set’s number and settings, pupils get the same puzzles again.")}
                isNumber
                value={seed}
                onChange={(typed) => changeWork({ seed: typed })}
              />
            </PuzzleFields>
          </section>
          <Result making={making} typedSeed={seed.trim()} canMake={pupils.length > 0} />
        </Form>
        <Changes
          justMade={list.isAsking ? undefined : making.made}
          earlier={earlier}
          font={look.font}
          onAddRow={addRow}
        />
      </div>
    </div>
  );
}
