import { gzipSync } from "node:zlib";
import { toBase85 } from "../src/engine/base85";

/** The form that src/engine/embedded.ts unpacks. */
export function packed(content: Uint8Array | string): string {
  return toBase85(gzipSync(content, { level: 9 }));
}
