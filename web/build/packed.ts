import { gzipSync } from "node:zlib";
import { toSeptets } from "../src/engine/septets";

/** The form that src/engine/embedded.ts unpacks. */
export function packed(content: Uint8Array | string): string {
  return toSeptets(gzipSync(content, { level: 9 }));
}
