/** The option `symbols`, as the page's fields hold it. */
import { Code, errorMessage, type Message, type NamedFile } from "../engine/job";
import { TYPED, type Choice } from "./choices";
import { t } from "./words";

/** In the list of symbols, the choice of the user's own picture files. */
export const OWN_PICTURES = "own-pictures";

export interface SymbolSettings {
  symbols: string;
  typedSymbols: string;
}

export function pictureChoices(): Choice[] {
  return [
    { value: "animals", label: t("Animals") },
    { value: "fruit", label: t("Fruit") },
    { value: "vehicles", label: t("Vehicles") },
  ];
}

export function namedSymbolChoices(): Choice[] {
  return [
    ...pictureChoices(),
    { value: "shapes", label: t("Shapes") },
    { value: "colours", label: t("Colours") },
    { value: "letters", label: t("Letters") },
  ];
}

/** For the text of the option. */
export function symbolSettings(text: string): SymbolSettings {
  const isNamed = ["", "digits", ...namedSymbolChoices().map(({ value }) => value)].includes(text.toLowerCase());
  return isNamed ? { symbols: text.toLowerCase(), typedSymbols: "" } : { symbols: TYPED, typedSymbols: text };
}

/** The files that the option names. */
export function picturesInUse({ symbols }: SymbolSettings, pictures: readonly NamedFile[]): readonly NamedFile[] {
  return symbols === OWN_PICTURES ? pictures : [];
}

export function symbolsText({ symbols, typedSymbols }: SymbolSettings, pictures: readonly NamedFile[]): string {
  if (symbols === OWN_PICTURES) return pictures.map(({ name }) => name).join(",");
  return symbols === TYPED ? typedSymbols : symbols;
}

/** Whether a sheet may have tiles to cut out. The library decides whether it has. */
export function mayHaveTiles({ symbols }: SymbolSettings): boolean {
  return !["", "digits", "letters"].includes(symbols);
}

/** The library would take an empty list for digits. */
export function symbolsProblem(settings: SymbolSettings, pictures: readonly NamedFile[]): Message | undefined {
  if (!settings.symbols || symbolsText(settings, pictures)) return undefined;
  const text =
    settings.symbols === TYPED
      ? t("Type a symbol for each digit, with commas between them.")
      : t("Choose a picture for each digit.");
  return errorMessage(Code.usage, text, "symbols");
}
