import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { showPictureFont } from "../engine/fonts";
import type { DrawnSymbol } from "../engine/records";

/** Asks for a character's outline, not its coloured emoji. */
const AS_TEXT = "\ufe0e";

function Outline({ text }: { text: string }): JSX.Element {
  useEffect(() => void showPictureFont(), []);
  return <span class="outline">{text + AS_TEXT}</span>;
}

/** A symbol that is not solid, as it is printed. */
export function SymbolFace({ symbol }: { symbol: DrawnSymbol }): JSX.Element {
  return symbol.name ? <Outline text={symbol.text} /> : <>{symbol.text}</>;
}
