import { gzipSync } from "node:zlib";

/** The form that src/engine/embedded.ts unpacks. */
export function packed(content: Uint8Array | string): string {
  return gzipSync(content, { level: 9 }).toString("base64");
}
