/** How a lesson or a class's sheets look: their symbols and their font. */
import type { JobRequest, Message, NamedFile } from "../../engine/job";
import { kindNamed } from "../../lib/kinds";
import { mayHaveTiles, picturesInUse, symbolsProblem, symbolsText, type SymbolSettings } from "../../lib/symbols";
import { DYSLEXIA_FONT } from "../../ui/FontFields";

export interface LookSettings extends SymbolSettings {
  kind: string;
  hasTiles: boolean;
  isForDyslexia: boolean;
}

export const USUAL_LOOK = { symbols: "", typedSymbols: "", hasTiles: true, isForDyslexia: false };

export interface LookFiles {
  pictures: readonly NamedFile[];
  font: readonly NamedFile[];
}

export function offersSymbols({ kind }: LookSettings): boolean {
  return kindNamed(kind).options.includes("symbols");
}

export function omitsTiles(settings: LookSettings): boolean {
  return offersSymbols(settings) && mayHaveTiles(settings) && !settings.hasTiles;
}

export function withLook(request: JobRequest, settings: LookSettings, { pictures, font }: LookFiles): JobRequest {
  const hasSymbols = offersSymbols(settings);
  return {
    ...request,
    named: hasSymbols ? picturesInUse(settings, pictures) : [],
    options: {
      ...request.options,
      symbols: hasSymbols && symbolsText(settings, pictures),
      font: settings.isForDyslexia ? DYSLEXIA_FONT : font[0],
    },
  };
}

export function lookProblem(settings: LookSettings, { pictures }: LookFiles): Message | undefined {
  return offersSymbols(settings) ? symbolsProblem(settings, pictures) : undefined;
}
