import type { JSX } from "preact";
import { documentLanguage, isShipped, languageChoices } from "../lib/languages";
import { ENGLISH, t } from "../lib/words";
import { SelectField } from "./fields";

/** Undefined for a language that needs none. */
export function translationNote(language: string): string | undefined {
  if (language === ENGLISH || !isShipped(language)) return undefined;
  return t("This translation is model-made, and no person has reviewed it.");
}

/** The language of what is made. */
export function LanguageField(props: { value: string; onChange: (language: string) => void }): JSX.Element {
  // TRANSLATORS: the first choice of a document's language: the one that this web page is shown in.
  const choices = [{ value: "", label: t("As this page") }, ...languageChoices()];
  const hint = translationNote(documentLanguage(props.value));
  return <SelectField option="language" choices={choices} hint={hint} {...props} />;
}
