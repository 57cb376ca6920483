/** Puts the page into a language: the one that was chosen last, or else the browser's. */
import { useCallback, useRef, useState } from "preact/hooks";
import { catalogueFor } from "../engine/catalogues";
import { errorsIn, type Message } from "../engine/job";
import { browsersLanguage, languageChoices, setWording, wording, type OwnWords, type Wording } from "../lib/languages";
import { readStored, writeStored } from "../lib/stored";
import { ENGLISH, speak } from "../lib/words";

/** Gives the errors that prevented it. */
async function adopt(wanted: Wording, isStillWanted = () => true): Promise<Message[]> {
  const outcome = await catalogueFor(wanted);
  const [catalogue] = outcome.records;
  if (!catalogue || !isStillWanted()) return errorsIn(outcome);
  speak(catalogue);
  setWording(wanted);
  document.documentElement.lang = catalogue.language === ENGLISH ? "en-GB" : catalogue.language;
  document.documentElement.dir = catalogue.direction;
  return [];
}

/** With the browser's language in place of one that there are no words for. */
function possible(language: unknown, own: OwnWords | undefined): Wording {
  const choice = languageChoices({ language: ENGLISH, own }).find(({ value }) => value === language);
  return { language: choice?.value ?? browsersLanguage(), own };
}

/** Words that this release refuses are done without. Gives the errors, to be shown. */
export async function adoptFirstLanguage(): Promise<Message[]> {
  const language = readStored("device", "language");
  const own = readStored("device", "words") as OwnWords | undefined;
  const errors = own ? errorsIn(await catalogueFor({ language: own.language, own })) : [];
  return [...errors, ...(await adopt(possible(language, errors.length ? undefined : own)))];
}

export interface PageLanguage {
  /** It counts the changes. Whatever holds sentences or results is begun anew with each. */
  edition: number;
  errors: Message[];
  choose: (language: string) => void;
  /** Turns to their language. `undefined` forgets them. */
  takeOwn: (own: OwnWords | undefined) => void;
}

export function useLanguage(firstErrors: Message[]): PageLanguage {
  const [state, setState] = useState({ edition: 0, errors: firstErrors });
  const latest = useRef<Wording | undefined>(undefined);

  const change = useCallback(async (wanted: Wording) => {
    latest.current = wanted;
    const errors = await adopt(wanted, () => latest.current === wanted);
    if (latest.current !== wanted) return;
    if (!errors.length) writeStored("device", "language", wanted.language);
    setState(({ edition }) => ({ edition: errors.length ? edition : edition + 1, errors }));
  }, []);

  function takeOwn(own: OwnWords | undefined): void {
    writeStored("device", "words", own);
    void change(possible(own?.language ?? wording().language, own));
  }

  return { ...state, choose: (language) => void change({ ...wording(), language }), takeOwn };
}
