/** The page's one way to the library. */
import { wording, type Wording } from "../lib/languages";
import { saidOf } from "../lib/places";
import { asSentence, t } from "../lib/words";
import { catalogueFor, charactersOf, wordOptions } from "./catalogues";
import { isLoaded, loadedCount, loadFontsFor, loadPack, loadStyle, OPTION_PACKS } from "./fonts";
import { Code, emptyOutcome, errorMessage, type JobRequest, type Message, type Outcome } from "./job";
import { optionLabels } from "./labels";
import { lanes, type RunControls } from "./lane";

export type LaneName = keyof typeof lanes;

const PRINTED_OPTIONS = ["title", "subtitle", "author", "symbols", "back-text", "instructions"];

function printedText(request: JobRequest): string {
  return [request.printed, ...PRINTED_OPTIONS.map((option) => request.options?.[option])].join("");
}

/** False if one is out of reach. A language with fonts of its own has a pack of that name, as a style has. */
async function loadLanguageFonts(language: string): Promise<boolean> {
  const [catalogue] = (await catalogueFor({ ...wording(), language })).records;
  return (await loadStyle(language)) && (!catalogue || (await loadFontsFor(charactersOf(catalogue))));
}

async function loadPrintedFonts(request: JobRequest): Promise<boolean> {
  const printed = printedText(request);
  const loads = [...new Set(request.languages)].map(loadLanguageFonts);
  return (await Promise.all([...loads, !printed || loadFontsFor(printed)])).every(Boolean);
}

/** Without the user's own words unless they can matter, since a workbook would keep them. A list may name any language. */
function wordingFor({ job, options, languages = [] }: JobRequest): Wording {
  const { language, own } = wording();
  const isNeeded = job === "roster" || [language, options?.language, ...languages].includes(own?.language);
  return { language, own: isNeeded ? own : undefined };
}

function quotedLabels(request: JobRequest): Record<string, string> {
  const labels = Object.entries({ ...optionLabels(), ...request.labels });
  // TRANSLATORS: puts the name of a field in quotation marks.
  return Object.fromEntries(labels.map(([option, label]) => [option, t("“{label}”", { label })]));
}

function fileNames(request: JobRequest): string[] {
  const values = [...(request.inputs ?? []), ...(request.named ?? []), ...Object.values(request.options ?? {}).flat()];
  return values.flatMap((value) => (typeof value === "object" ? [value.name] : []));
}

/**
 * A plan, a key or a workbook may ask for pictures or a font, so it takes the library to tell that a pack is needed.
 * Feedback only notes that it has done without its font.
 */
function packFor({ code, option = "" }: Message): string | undefined {
  return code === Code.missingFont || (code === Code.choice && option === "font") ? OPTION_PACKS[option] : undefined;
}

function packOutOfReach({ option }: Message): string {
  return option === "font"
    ? t("This font could not be loaded. Go online, or keep the “fonts” folder beside this page.")
    : t("The pictures could not be loaded. Go online, or keep the “fonts” folder beside this page.");
}

async function runWithPacks(request: JobRequest, controls: RunControls & { lane?: LaneName }): Promise<Outcome> {
  // Another job may load one while this runs without it.
  const lacked = Object.values(OPTION_PACKS).filter((pack) => !isLoaded(pack));
  const packCount = loadedCount();
  const outcome = await lanes[controls.lane ?? "quick"].run(request, controls);
  // An input may hold words that the page has not seen. The message quotes those that lack a font.
  const unprintable = outcome.messages.find((message) => message.code === Code.missingFont && !packFor(message));
  if (unprintable && (await loadFontsFor(unprintable.text)) && loadedCount() > packCount)
    return runWithPacks(request, controls);
  const pack = lacked.find((each) => outcome.messages.some((message) => packFor(message) === each));
  return pack && (await loadPack(pack)) ? runWithPacks(request, controls) : outcome;
}

/** Some of the library's advice is of no use in a browser: to install a font, say, or the name of an encoding. */
function worded(message: Message, names: string[]): Message {
  if (message.code === Code.notWritten && message.option === "skip-faulty")
    return { ...message, text: t("Nothing is made while a puzzle is faulty. Mend it, or leave it out.") };
  const pack = packFor(message);
  if (pack && !isLoaded(pack)) return { ...message, text: packOutOfReach(message) };
  if (message.code === Code.missingFont && message.status === "failed" && message.option !== "font")
    return {
      ...message,
      text: t("Some of these characters cannot be printed in a PDF. Change them or take them out."),
    };
  const name = names.find((each) => saidOf(each, message.text) !== undefined);
  if (name && message.code === Code.encoding && message.option === "encoding")
    return { ...message, text: t("{name} was not saved in this encoding. Choose another.", { name }) };
  return name || names.some((each) => message.text.startsWith(each))
    ? message
    : { ...message, text: asSentence(message.text) };
}

function fontsOutOfReach(): Message {
  const text = t(
    "Some letters need a further font, which could not be loaded. Go online, or keep the “fonts” folder beside this page.",
  );
  return { code: Code.missingFont, status: "faults", text };
}

function styleOutOfReach(): Message {
  const text = t(
    "This style’s fonts could not be loaded. Go online, keep the “fonts” folder beside this page, or choose Classic.",
  );
  return errorMessage(Code.missingFont, text, "style");
}

async function withPreferredStyle(request: JobRequest): Promise<JobRequest> {
  const { preferredStyle: preferred } = request;
  if (!preferred) return request;
  return { ...request, options: { ...request.options, style: (await loadStyle(preferred)) ? preferred : "classic" } };
}

/** Never rejects: whatever goes wrong is a message in the outcome. */
export async function run<Item = unknown>(
  request: JobRequest,
  controls: RunControls & { lane?: LaneName } = {},
): Promise<Outcome<Item>> {
  if (request.style && !(await loadStyle(request.style))) return emptyOutcome("failed", [styleOutOfReach()]);
  const hasFonts = await loadPrintedFonts(request);
  const options = { ...wordOptions(wordingFor(request)), ...(await withPreferredStyle(request)).options };
  const whole = { ...request, options, labels: quotedLabels(request) };
  const outcome = await runWithPacks(whole, controls);
  const names = fileNames(whole);
  // What is unused in the user's own words was said when they were added.
  const news = outcome.messages.filter(
    ({ code, option }) => request.job === "words" || code !== Code.choice || option !== "words",
  );
  const messages = news.map((message) => worded(message, names));
  return { ...outcome, messages: hasFonts ? messages : [fontsOutOfReach(), ...messages] } as Outcome<Item>;
}
