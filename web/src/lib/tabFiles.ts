/**
 * Files that outlast a reload, but not the tab. They are too large for the tab's own storage, and may hold names, so
 * they go into the browser's database under a cipher whose secret is kept by the tab alone.
 */
import { clear, createStore, delMany, get, keys, set } from "idb-keyval";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { once } from "../engine/embedded";
import type { Bytes, NamedFile } from "../engine/job";
import { readStored, writeStored } from "./stored";

const LIFE_MS = 7 * 24 * 60 * 60 * 1000;

interface Sealed {
  iv: Bytes;
  data: ArrayBuffer;
}
type SealedFile = Record<keyof NamedFile, Sealed>;
/** The time of saving, and the name of the list. */
type Slot = [number, string];

const database = once(() => createStore("sheetdoku", "files"));

const tabSecret = once(() => {
  const secret = (readStored("tab", "secret") as number[] | undefined) ?? [
    ...crypto.getRandomValues(new Uint8Array(32)),
  ];
  writeStored("tab", "secret", secret);
  return crypto.subtle.importKey("raw", new Uint8Array(secret), "AES-GCM", false, ["encrypt", "decrypt"]);
});

async function seal(bytes: Bytes): Promise<Sealed> {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  return { iv, data: await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await tabSecret(), bytes) };
}

async function unseal({ iv, data }: Sealed): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, await tabSecret(), data));
}

function slotOf(key: string): Slot | undefined {
  return readStored("tab", `files.${key}`) as Slot | undefined;
}

async function save(key: string, files: readonly NamedFile[]): Promise<void> {
  const earlier = slotOf(key);
  writeStored("tab", `files.${key}`, undefined);
  const expired = (await keys<Slot>(database())).filter(([time]) => time < Date.now() - LIFE_MS);
  await delMany(earlier ? [earlier, ...expired] : expired, database());
  if (!files.length) return;
  const sealed = files.map(async (file) => ({
    name: await seal(new TextEncoder().encode(file.name)),
    bytes: await seal(file.bytes),
  }));
  const slot: Slot = [Date.now(), key];
  await set(slot, await Promise.all(sealed), database());
  writeStored("tab", `files.${key}`, slot);
}

async function load(key: string): Promise<NamedFile[]> {
  const slot = slotOf(key);
  const sealed = (slot && (await get<SealedFile[]>(slot, database()))) ?? [];
  return Promise.all(
    sealed.map(async (file) => ({
      name: new TextDecoder().decode(await unseal(file.name)),
      bytes: await unseal(file.bytes),
    })),
  );
}

let saving: Promise<void> = Promise.resolve();

/** Those of every tab. */
export function forgetTabFiles(): Promise<void> {
  return saving.then(() => clear(database())).catch(console.warn);
}

/** The list is empty until it has been read back, a moment after a reload. */
export function useTabFiles(key: string): [readonly NamedFile[], (files: readonly NamedFile[]) => void] {
  const [files, setFiles] = useState<readonly NamedFile[]>([]);
  const wasChanged = useRef(false);
  useEffect(() => {
    saving.then(() => load(key)).then((kept) => wasChanged.current || !kept.length || setFiles(kept), console.warn);
  }, [key]);
  const change = useCallback(
    (changed: readonly NamedFile[]) => {
      wasChanged.current = true;
      setFiles(changed);
      saving = saving.then(() => save(key, changed)).catch(console.warn);
    },
    [key],
  );
  return [files, change];
}

export interface FileList {
  files: readonly NamedFile[];
  onChange: (files: readonly NamedFile[]) => void;
}

/** The same, in the form that a field takes. */
export function useFileList(key: string): FileList {
  const [files, onChange] = useTabFiles(key);
  return { files, onChange };
}
