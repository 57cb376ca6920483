/** What a lesson and a class's sheets share: their grids, title, language, paper, symbols and font. */
import type { JobRequest, Message, NamedFile } from "../../engine/job";
import { usualPaper } from "../../lib/choices";
import { kindNamed, kinds } from "../../lib/kinds";
import { documentLanguage } from "../../lib/languages";
import { mayHaveTiles, picturesInUse, symbolsProblem, symbolsText, type SymbolSettings } from "../../lib/symbols";
import { DYSLEXIA_FONT } from "../../ui/FontFields";

export interface LookSettings extends SymbolSettings {
  kind: string;
  size: string;
  title: string;
  /** "" for the page's. */
  language: string;
  paper: string;
  isLargePrint: boolean;
  hasTiles: boolean;
  isForDyslexia: boolean;
}

export function usualLook(): LookSettings {
  const [kind] = kinds();
  return {
    kind: kind.value,
    size: String(kind.usualSize),
    title: "",
    language: "",
    paper: usualPaper(),
    isLargePrint: false,
    symbols: "",
    typedSymbols: "",
    hasTiles: true,
    isForDyslexia: false,
  };
}

export interface LookFiles {
  pictures: readonly NamedFile[];
  font: readonly NamedFile[];
}

export function offersSymbols({ kind }: LookSettings): boolean {
  return kindNamed(kind).options.includes("symbols");
}

export function withLook(request: JobRequest, settings: LookSettings, { pictures, font }: LookFiles): JobRequest {
  const hasSymbols = offersSymbols(settings);
  const language = documentLanguage(settings.language);
  return {
    ...request,
    languages: [language, ...(request.languages ?? [])],
    named: hasSymbols ? picturesInUse(settings, pictures) : [],
    options: {
      ...request.options,
      title: settings.title.trim(),
      language,
      paper: settings.paper,
      "large-print": settings.isLargePrint,
      "no-tiles": hasSymbols && mayHaveTiles(settings) && !settings.hasTiles,
      symbols: hasSymbols && symbolsText(settings, pictures),
      font: settings.isForDyslexia ? DYSLEXIA_FONT : font[0],
    },
  };
}

export function lookProblem(settings: LookSettings, { pictures }: LookFiles): Message | undefined {
  return offersSymbols(settings) ? symbolsProblem(settings, pictures) : undefined;
}
