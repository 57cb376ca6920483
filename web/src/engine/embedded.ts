/** The large parts that the build puts into the page, each compressed and in base64. */
import type { Bytes } from "./job";

export async function unpack(base64: string): Promise<Bytes> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export function embedded(name: string): Promise<Bytes> {
  return unpack(document.getElementById(`embedded-${name}`)?.textContent ?? "");
}

export async function embeddedText(name: string): Promise<string> {
  return new TextDecoder().decode(await embedded(name));
}

/** Makes a value when it is first asked for. */
export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}
