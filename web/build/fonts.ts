/** fonts FOLDER PARTS: packs Debian's fonts. The page's own go into PARTS, and the rest into FOLDER. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { FontIndex } from "../src/engine/fonts";
import { packed } from "./packed";

const EMBEDDED = ["LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf", "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"];
/** The other styles' fonts would take the page past 5 MB. */
const EMBEDDED_STYLE = "classic";
const PACKAGES = [
  "fonts-liberation",
  "fonts-dejavu-core",
  "fonts-noto-core",
  "fonts-wqy-microhei",
  "fonts-ipaexfont-gothic",
];

/** Japanese draws its kanji otherwise than Chinese, so this goes by the language, and not by the character. */
const LANGUAGE_FONTS = { ja: "ipaexg.ttf" };
const FOR_ONE_SCRIPT = /^NotoSans(?!Display|Math|Symbols)\w+-Regular/;
const OF_NO_SCRIPT = /[\p{sc=Common}\p{sc=Inherited}\p{sc=Latin}\p{Co}]/u;

/** In the order in which they are asked for a character: scripts, then Chinese, Japanese and Korean, then the rest. */
const FURTHER = [
  FOR_ONE_SCRIPT,
  /^wqy-microhei/,
  /^NotoSans(Symbols2?|Math)?-Regular/,
  /^NotoSerif(?!Display)\w+-Regular/,
];

function installedFonts(): Map<string, string> {
  const paths = execFileSync("dpkg-query", ["--listfiles", ...PACKAGES], { encoding: "utf8" }).split("\n");
  const fonts = paths.filter((path) => /\.tt[fc]$/.test(path)).sort();
  return new Map(fonts.map((path) => [basename(path), path]));
}

function fontPath(installed: Map<string, string>, name: string): string {
  const path = installed.get(name);
  if (!path) throw new Error(`The font ${name} is not installed. Run: make setup web`);
  return path;
}

function styleFonts(): Map<string, string[]> {
  const styles = new Map<string, string[]>();
  for (const [, style = "", path = ""] of readFileSync("../packaging/style-fonts.txt", "utf8").matchAll(
    /^(\w+) (.+)/gm,
  ))
    styles.set(style, [...(styles.get(style) ?? []), path]);
  return styles;
}

function charactersOf(path: string): number[] {
  const runs = execFileSync("fc-query", ["--index=0", "--format=%{charset}", path], { encoding: "utf8" }).split(" ");
  return runs.flatMap((run) => {
    const [first = 0, last = first] = run.split("-").map((digits) => parseInt(digits, 16));
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
}

function runsOf(characters: number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const character of characters) {
    const latest = runs.at(-1);
    if (latest?.[1] === character - 1) latest[1] = character;
    else runs.push([character, character]);
  }
  return runs;
}

/** Gives each character that the embedded fonts lack to the first further font that has it. */
function shareOut(further: Map<string, number[]>, covered: Set<number>): Map<string, number[]> {
  const shares = new Map([...further.keys()].map((name) => [name, [] as number[]]));
  // A font for one script has some punctuation too, which is its share only if no general font has it.
  for (const isLastTurn of [false, true]) {
    for (const [name, characters] of further) {
      const takesAny = isLastTurn || !FOR_ONE_SCRIPT.test(name);
      for (const character of characters) {
        if (covered.has(character) || (!takesAny && OF_NO_SCRIPT.test(String.fromCodePoint(character)))) continue;
        covered.add(character);
        shares.get(name)?.push(character);
      }
    }
  }
  return shares;
}

function contentOf(paths: string[]): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [basename(path), packed(readFileSync(path))]));
}

function writePack(folder: string, pack: string, paths: string[]): void {
  // JSON would spell out each control character.
  const files = Object.entries(contentOf(paths)).map(([name, text]) => `${JSON.stringify(name)}: "${text}"`);
  const script = `fontPacks[${JSON.stringify(pack)}] = { ${files.join(", ")} };\n`;
  writeFileSync(join(folder, `${pack}.js`), script);
}

function writeScriptPacks(folder: string, installed: Map<string, string>): FontIndex["packs"] {
  const covered = new Set(EMBEDDED.flatMap((name) => charactersOf(fontPath(installed, name))));
  const names = FURTHER.flatMap((pattern) => [...installed.keys()].filter((name) => pattern.test(name)));
  const further = new Map(names.map((name) => [name, charactersOf(fontPath(installed, name)).filter((c) => c > 0x20)]));
  const packs: FontIndex["packs"] = {};
  for (const [name, share] of shareOut(further, covered)) {
    if (!share.length) continue;
    const pack = name.replace(/(-Regular)?\.tt[fc]$/, "");
    const paths = [name, `${pack}-Bold.ttf`].flatMap((file) => installed.get(file) ?? []);
    packs[pack] = runsOf(share.sort((a, b) => a - b));
    writePack(folder, pack, paths);
  }
  return packs;
}

const [folder = "", partsFile = ""] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const installed = installedFonts();
const styles = styleFonts();
const embedded = contentOf([
  ...EMBEDDED.map((name) => fontPath(installed, name)),
  ...(styles.get(EMBEDDED_STYLE) ?? []),
]);
styles.delete(EMBEDDED_STYLE);
for (const [language, name] of Object.entries(LANGUAGE_FONTS)) styles.set(language, [fontPath(installed, name)]);
for (const [style, paths] of styles) writePack(folder, style, paths);
const index: FontIndex = {
  embedded: Object.keys(embedded),
  packs: writeScriptPacks(folder, installed),
  styles: [...styles.keys()],
};
writeFileSync(partsFile, JSON.stringify({ "font-index": packed(JSON.stringify(index)), ...embedded }));
