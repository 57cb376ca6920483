/** The words that a job is given, and the sentences that the library has for a language. */
import { textFile } from "../lib/files";
import type { Wording } from "../lib/languages";
import { ENGLISH, ENGLISH_CATALOGUE, type Catalogue } from "../lib/words";
import { emptyOutcome, type JobRequest, type Outcome } from "./job";
import { lanes } from "./lane";

export function wordOptions({ language, own }: Wording): JobRequest["options"] {
  return { messages: language, language, words: own && textFile(own.name, own.text) };
}

const catalogues = new Map<string, { text?: string; outcome: Outcome<Catalogue> }>();

/** Its one record is the catalogue. Plain English needs no library, and so is there at once. */
export async function catalogueFor({ language, own }: Wording): Promise<Outcome<Catalogue>> {
  const laidOver = own?.language === language ? own : undefined;
  if (language === ENGLISH && !laidOver) return { ...emptyOutcome("done"), records: [ENGLISH_CATALOGUE] };
  const known = catalogues.get(language);
  if (known && known.text === laidOver?.text) return known.outcome;
  const options = { ...wordOptions({ language, own: laidOver }), json: true };
  const outcome = (await lanes.quick.run({ job: "words", options }, {})) as Outcome<Catalogue>;
  if (outcome.records.length) catalogues.set(language, { text: laidOver?.text, outcome });
  return outcome;
}

const characterSets = new WeakMap<Catalogue, string>();

/** Each character that its sentences have. */
export function charactersOf(catalogue: Catalogue): string {
  const characters =
    characterSets.get(catalogue) ?? [...new Set(catalogue.sentences.flatMap(({ forms }) => forms).join(""))].join("");
  characterSets.set(catalogue, characters);
  return characters;
}
