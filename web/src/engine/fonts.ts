/** The fonts for printing: those inside the page, and packs for further scripts and styles, loaded when needed. */
import { embedded, embeddedText, once, unpack } from "./embedded";
import type { NamedFile } from "./job";

export interface FontIndex {
  /** The file names of those inside the page. */
  embedded: string[];
  /** For each pack, the first and last characters of each run that it alone is there for. */
  packs: Record<string, [number, number][]>;
  /** The styles and languages whose fonts are in a pack of that name. Those of OPTION_PACKS are among them. */
  styles: string[];
}

/** By option, the pack that some of its values need. */
export const OPTION_PACKS: Record<string, string> = { symbols: "pictures", font: "dyslexia" };

/** As board.css names it. */
const PICTURE_FAMILY = "Sheetdoku pictures";

declare global {
  /** A pack is a script that sets its entry, since a page opened from a file may load scripts but not data. */
  var fontPacks: Record<string, Record<string, string>>;
}
globalThis.fontPacks = {};

const readIndex = once(async () => JSON.parse(await embeddedText("font-index")) as FontIndex);
const readEmbedded = once(async () =>
  Promise.all((await readIndex()).embedded.map(async (name) => ({ name, bytes: await embedded(name) }))),
);
const loaded = new Map<string, NamedFile[]>();

function runScript(address: string): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src: address });
  return new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  }).finally(() => script.remove());
}

/** False if it is out of reach. */
export async function loadPack(pack: string): Promise<boolean> {
  if (loaded.has(pack)) return true;
  await runScript(`fonts/${pack}.js`);
  const files = fontPacks[pack];
  if (!files) return false;
  const unpacked = Object.entries(files).map(async ([name, packed]) => ({ name, bytes: await unpack(packed) }));
  loaded.set(pack, await Promise.all(unpacked));
  return true;
}

/** False if a pack that the text needs is out of reach. */
export async function loadFontsFor(text: string): Promise<boolean> {
  const characters = [...new Set(text)].map((character) => character.codePointAt(0) ?? 0);
  const needed = Object.entries((await readIndex()).packs).filter(([, runs]) =>
    runs.some(([first, last]) => characters.some((character) => character >= first && character <= last)),
  );
  return (await Promise.all(needed.map(([pack]) => loadPack(pack)))).every(Boolean);
}

/** False if the style has a pack, and that is out of reach. */
export async function loadStyle(style: string): Promise<boolean> {
  return !(await readIndex()).styles.includes(style) || loadPack(style);
}

export function loadedCount(): number {
  return loaded.size;
}

export function isLoaded(pack: string): boolean {
  return loaded.has(pack);
}

/** Lets boards show the outlines that are printed. Without the pack they show the device's own emoji. */
export const showPictureFont = once(async () => {
  await loadPack("pictures");
  for (const { bytes } of loaded.get("pictures") ?? []) document.fonts.add(new FontFace(PICTURE_FAMILY, bytes));
});

export async function fontsInHand(): Promise<NamedFile[]> {
  return [...(await readEmbedded()), ...[...loaded.values()].flat()];
}
