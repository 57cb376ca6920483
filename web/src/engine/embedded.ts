/** The large parts that the build puts into the page, each compressed and as text. */
import { fromSeptets } from "./septets";
import type { Bytes } from "./job";

export async function unpack(packed: string): Promise<Bytes> {
  const stream = new Blob([fromSeptets(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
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
