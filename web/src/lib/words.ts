/**
 * Every sentence that the page shows passes through here, whole. po/face_sentences.py collects them, with a comment
 * for translators on the line above a call. Look a sentence up when it is shown, never when a module is loaded.
 */

/** What the job `words` gives. */
export interface Catalogue {
  language: string;
  direction: "ltr" | "rtl";
  /** For the counts from 0 to 199. A larger one goes by its last two digits, as from 100. */
  form_by_count: number[];
  sentences: { context: string | null; english: string; forms: string[] }[];
}

export const ENGLISH = "en";

/** What is looked up in this context is also made fit to name a file. */
const FILE_NAME = "file name";

const PLURAL_PERIOD = 100;

type Values = Record<string, string | number>;

function keyOf(context: string | null, english: string): string {
  return `${context ?? ""}\u0004${english}`;
}

/** Digits are Latin in every language, as they are in the grids. */
function prepared({ language, direction, form_by_count: formByCount, sentences }: Catalogue) {
  return {
    locales: [`${language}-u-nu-latn`, ENGLISH],
    isRightToLeft: direction === "rtl",
    formByCount,
    forms: new Map(sentences.map(({ context, english, forms }) => [keyOf(context, english), forms])),
  };
}

export const ENGLISH_CATALOGUE: Catalogue = { language: ENGLISH, direction: "ltr", form_by_count: [], sentences: [] };

let words = prepared(ENGLISH_CATALOGUE);

export function speak(catalogue: Catalogue): void {
  words = prepared(catalogue);
}

/** With its thousands marked. */
export function numberText(number: number, decimals?: number): string {
  return number.toLocaleString(words.locales, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function percentText(percentage: number): string {
  return (percentage / 100).toLocaleString(words.locales, { style: "percent" });
}

export function listText(items: readonly string[]): string {
  return new Intl.ListFormat(words.locales, { style: "narrow" }).format(items);
}

/** Within another text, it keeps its own direction of writing. */
export function isolated(text: string): string {
  // A browser would pass over a first word that is itself isolated.
  const beginsFromRight = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text);
  return `${beginsFromRight ? "\u2067" : "\u2068"}${text}\u2069`;
}

function fillIn(sentence: string, values: Values, isolates = words.isRightToLeft): string {
  return sentence.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    if (typeof value === "number") return numberText(value);
    return isolates ? isolated(value) : value;
  });
}

function translation(context: string | null, english: string, form = 0): string | undefined {
  return words.forms.get(keyOf(context, english))?.[form];
}

/** Fills in each {name} from the values. */
export function t(english: string, values: Values = {}): string {
  return fillIn(translation(null, english) ?? english, values);
}

/** For English that has several senses. */
export function tc(context: string, english: string, values: Values = {}): string {
  const sentence = translation(context, english) ?? english;
  return context === FILE_NAME ? fillIn(sentence, values, false).replace(/[\\/]/g, " ") : fillIn(sentence, values);
}

/** In the form that suits the count, which is also the value of {count}. */
export function tn(one: string, many: string, count: number, values: Values = {}): string {
  const form = words.formByCount[count < PLURAL_PERIOD ? count : PLURAL_PERIOD + (count % PLURAL_PERIOD)];
  return fillIn(translation(null, one, form) ?? (count === 1 ? one : many), { count, ...values });
}

/** The library begins a sentence in lower case, to follow the name of the program or of a file. */
export function asSentence(text: string): string {
  return text.replace(/[^\p{Cf}¿¡]/u, (first) => first.toLocaleUpperCase(words.locales));
}
