/** Which languages there are, which the page is in, and the user's own words. shell/useLanguage.ts changes them. */
import type { Choice } from "./choices";
import { ENGLISH } from "./words";

/** The library has this list too, but the page shows it before that has started. */
export const SHIPPED_LANGUAGES: readonly Choice[] = [
  { value: ENGLISH, label: "English" },
  { value: "de", label: "Deutsch" },
  { value: "es", label: "Español" },
  { value: "fr", label: "Français" },
  { value: "pt", label: "Português" },
  { value: "it", label: "Italiano" },
  { value: "nl", label: "Nederlands" },
  { value: "ja", label: "日本語" },
  { value: "zh", label: "中文" },
  { value: "ar", label: "العربية" },
];

/** A PO file of the user's, and the language that it is for. */
export interface OwnWords {
  name: string;
  text: string;
  language: string;
}

export interface Wording {
  language: string;
  own?: OwnWords;
}

let inUse: Wording = { language: ENGLISH };

export function wording(): Wording {
  return inUse;
}

export function setWording(changed: Wording): void {
  inUse = changed;
}

export function isShipped(language: string): boolean {
  return SHIPPED_LANGUAGES.some(({ value }) => value === language);
}

/** Each by its own name. */
export function languageChoices({ own }: Wording = inUse): readonly Choice[] {
  if (!own || isShipped(own.language)) return SHIPPED_LANGUAGES;
  const label = new Intl.DisplayNames(own.language, { type: "language" }).of(own.language) ?? own.language;
  return [...SHIPPED_LANGUAGES, { value: own.language, label }];
}

/** A field for the language of documents holds "" for the page's. */
export function documentLanguage(chosen: string): string {
  return chosen || inUse.language;
}

/** The first of the browser's that there are words for. */
export function browsersLanguage(): string {
  return navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find(isShipped) ?? ENGLISH;
}
