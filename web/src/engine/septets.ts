/** Bytes as text, with seven bits in each byte of its UTF-8. Base64 would make the page 750 KB larger. */
import type { Bytes } from "./job";

const SEPTET = 7;
const OCTET = 8;
const SEPTET_VALUES = 128;

/** These cannot stand in a script element or a quoted string. Each shares a two-byte character with the next septet. */
const BARRED = [...'\0\n\r"<\\'].map((character) => character.charCodeAt(0));
const FIRST_PAIR = 0x100;
const NO_SEPTET = SEPTET_VALUES;
const PAIRS_EACH = SEPTET_VALUES + 1;

/** The same bits in groups of another width. The last group is filled with zeros, or cut off by the length. */
function regrouped(groups: Uint8Array, from: number, to: number, length: number): Bytes {
  const result = new Uint8Array(length);
  let [bits, held, read] = [0, 0, 0];
  for (let i = 0; i < length; i++) {
    for (; held < to; held += from) bits = (bits << from) | (groups[read++] ?? 0);
    held -= to;
    result[i] = (bits >> held) & ((1 << to) - 1);
  }
  return result;
}

export function toSeptets(bytes: Uint8Array): string {
  const septets = regrouped(bytes, OCTET, SEPTET, Math.ceil((bytes.length * OCTET) / SEPTET));
  const characters: string[] = [];
  for (let i = 0; i < septets.length; i++) {
    const septet = septets[i] ?? 0;
    const barred = BARRED.indexOf(septet);
    const code = barred < 0 ? septet : FIRST_PAIR + barred * PAIRS_EACH + (septets[++i] ?? NO_SEPTET);
    characters.push(String.fromCharCode(code));
  }
  return characters.join("");
}

export function fromSeptets(text: string): Bytes {
  const septets = new Uint8Array(2 * text.length);
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < FIRST_PAIR) {
      septets[count++] = code;
      continue;
    }
    septets[count++] = BARRED[Math.floor((code - FIRST_PAIR) / PAIRS_EACH)] ?? 0;
    const next = (code - FIRST_PAIR) % PAIRS_EACH;
    if (next !== NO_SEPTET) septets[count++] = next;
  }
  return regrouped(septets, SEPTET, OCTET, Math.floor((count * SEPTET) / OCTET));
}
