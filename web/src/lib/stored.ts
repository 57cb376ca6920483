/** State that outlasts a reload. Where a browser forbids storage or has no room, it lasts only as long as the page. */
import { useCallback, useRef, useState } from "preact/hooks";

/** "device" is kept until it is forgotten. "tab" goes with the tab, and is the place for names. */
export type Lifetime = "device" | "tab";

/** Other pages of the same host, or other files, may share the storage. */
const PREFIX = "sheetdoku.";

function storage(lifetime: Lifetime): Storage {
  return lifetime === "device" ? localStorage : sessionStorage;
}

export function readStored(lifetime: Lifetime, key: string): unknown {
  try {
    return JSON.parse(storage(lifetime).getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets it. */
export function writeStored(lifetime: Lifetime, key: string, value: unknown): void {
  try {
    storage(lifetime).removeItem(PREFIX + key);
    if (value !== undefined) storage(lifetime).setItem(PREFIX + key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

export function forgetStored(): void {
  for (const store of [localStorage, sessionStorage])
    for (const key of Object.keys(store)) if (key.startsWith(PREFIX)) store.removeItem(key);
}

function isLike(value: unknown, model: unknown): boolean {
  return typeof value === typeof model && Array.isArray(value) === Array.isArray(model);
}

/** Fields that were added since it was stored get their usual values, as do those of another type. */
function restored<Fields extends object>(stored: unknown, usual: Fields): Fields {
  const known = Object.entries(stored ?? {}).filter(([name, value]) => isLike(value, usual[name as keyof Fields]));
  return { ...usual, ...Object.fromEntries(known) };
}

/** An object of plain fields, none of them undefined, and a function that changes some of them. */
export function useStored<Fields extends object>(
  lifetime: Lifetime,
  key: string,
  usual: Fields,
): [Fields, (changes: Partial<Fields>) => void] {
  const [fields, setFields] = useState(() => restored(readStored(lifetime, key), usual));
  const latest = useRef(fields);
  const change = useCallback(
    (changes: Partial<Fields>) => {
      latest.current = { ...latest.current, ...changes };
      writeStored(lifetime, key, latest.current);
      setFields(latest.current);
    },
    [lifetime, key],
  );
  return [fields, change];
}
