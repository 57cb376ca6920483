/** The jobs on a class that was made before, all of which go by its key. */
import type { JobRequest, NamedFile, Outcome } from "../../../engine/job";
import { baseName, ending } from "../../../lib/files";
import { zipEntries } from "../../../lib/unzip";
import type { LookFiles } from "../look";
import { languagesOf, rosterFile, type Row } from "./pupils";

/** The folder that the library's files are named under. */
export const FOLDER = "class";
export const KEY_NAME = "key.xlsx";
export const ONE_FILE_NAME = "class.xlsx";

/** No key is larger. */
const MOST_KEY_BYTES = 64 * 2 ** 20;

export function isPupilsWorkbook({ name }: NamedFile): boolean {
  return name.startsWith("pupils/");
}

export function isNewcomersSheets({ name }: NamedFile): boolean {
  return /^newcomers(-\d+)?\.pdf$/.test(name);
}

/** Named as in the zip. */
export function filesOf({ files }: Outcome): NamedFile[] {
  return files.map(({ name, bytes }) => ({ name: name.slice(`${FOLDER}/`.length), bytes }));
}

/** The class's files after late pupils were added. */
export function withChanged(files: readonly NamedFile[], changed: readonly NamedFile[]): NamedFile[] {
  const kept = files.filter((file) => !isNewcomersSheets(file));
  return [...new Map([...kept, ...changed].map((file) => [file.name, file])).values()];
}

/** The file itself, unless it is a zip with one key in it. The library says why any other file is no key. */
export function keyIn(file: NamedFile): NamedFile {
  if (ending(file.name) !== "zip") return file;
  try {
    const [key, other] = zipEntries(file.bytes).filter(({ name }) => baseName(name) === KEY_NAME);
    return key && !other && key.size <= MOST_KEY_BYTES ? { ...key.unpack(), name: `${file.name}/${key.name}` } : file;
  } catch {
    return file;
  }
}

/** A key names the teacher's own font, but does not hold it. */
export interface MadeClass extends Pick<LookFiles, "font"> {
  key: NamedFile;
  /** Its pupils' names, its own words and its languages, for which fonts are loaded. */
  printed: string;
  languages: readonly string[];
}

function requestOn({ key, font, printed, languages }: MadeClass, options: JobRequest["options"]): JobRequest {
  const named = [{ ...key, name: `${FOLDER}/${KEY_NAME}` }];
  return {
    job: "class",
    named,
    printed,
    languages,
    options: { output: FOLDER, language: undefined, font: font[0], ...options },
  };
}

/** Those of the `pupils` who are in the key already are left as they are. */
export function addRequest(made: MadeClass, pupils: readonly Row[]): JobRequest {
  const printed = made.printed + pupils.map(({ name }) => name).join("");
  const languages = [...made.languages, ...languagesOf(pupils)];
  const request = requestOn({ ...made, printed, languages }, { add: true, "all-rows": true, "name-column": "Name" });
  return { ...request, inputs: [rosterFile(pupils)] };
}

export function reprintRequest(made: MadeClass, code: string): JobRequest {
  return requestOn(made, { pupil: code });
}
