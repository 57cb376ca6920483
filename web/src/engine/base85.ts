/** Bytes as text, five characters for every four. Base64 would make the page 300 KB larger. */
import type { Bytes } from "./job";

const BASE = 85;
const GROUP_BYTES = 4;
const GROUP_DIGITS = 5;

/** The digits run from "*" to "~", but "!" stands for "<", which could end a script element. */
const ZERO = "*".charCodeAt(0);
const BARRED = "<".charCodeAt(0);
const STAND_IN = "!".charCodeAt(0);

/** A last group that lacks some bytes lacks as many digits. */
export function toBase85(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / GROUP_BYTES);
  const codes = new Uint8Array(groups * GROUP_DIGITS);
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let i = 0; i < GROUP_BYTES; i++) value = value * 256 + (bytes[group * GROUP_BYTES + i] ?? 0);
    for (let i = GROUP_DIGITS - 1; i >= 0; i--, value = Math.floor(value / BASE)) {
      const code = ZERO + (value % BASE);
      codes[group * GROUP_DIGITS + i] = code === BARRED ? STAND_IN : code;
    }
  }
  return new TextDecoder().decode(codes.subarray(0, bytes.length + groups));
}

export function fromBase85(text: string): Bytes {
  const groups = Math.ceil(text.length / GROUP_DIGITS);
  const codes = new Uint8Array(groups * GROUP_DIGITS).fill(ZERO + BASE - 1);
  new TextEncoder().encodeInto(text, codes);
  const view = new DataView(new ArrayBuffer(groups * GROUP_BYTES));
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let i = 0; i < GROUP_DIGITS; i++) {
      const code = codes[group * GROUP_DIGITS + i] ?? ZERO;
      value = value * BASE + (code === STAND_IN ? BARRED : code) - ZERO;
    }
    view.setUint32(group * GROUP_BYTES, value);
  }
  return new Uint8Array(view.buffer, 0, text.length - groups);
}
