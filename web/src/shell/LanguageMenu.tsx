import type { JSX } from "preact";
import { languageChoices, wording } from "../lib/languages";
import { t } from "../lib/words";
import { Icon } from "../ui/Icon";

/** The list itself lies unseen over the globe, so that it takes no more room on a phone. */
export function LanguageMenu({ onChoose }: { onChoose: (language: string) => void }): JSX.Element {
  const { language } = wording();
  const choices = languageChoices();
  return (
    <div class="language-menu">
      <Icon name="globe" />
      <span aria-hidden="true">{choices.find(({ value }) => value === language)?.label}</span>
      <select
        aria-label={t("Language of this site")}
        value={language}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        {choices.map(({ value, label }) => (
          <option key={value} value={value} lang={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
