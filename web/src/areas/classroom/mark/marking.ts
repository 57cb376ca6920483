/** From a pile of files to marks: which are the keys, which are the teacher's own, and what the library says of the rest. */
import { errorsIn, type Bytes, type JobRequest, type Message, type NamedFile, type Outcome } from "../../../engine/job";
import type { Drawing, Faults } from "../../../engine/records";
import { baseName, ending } from "../../../lib/files";
import { isolated, listText, tc } from "../../../lib/words";
import { hasSameBytes, withFiles } from "./returned";

export type WorkStatus = "solved" | "in-progress" | "wrong" | "unstarted" | "missing";

/** docs/commands.md and docs/marking.md describe its fields. */
export interface MarkRecord extends Faults {
  pupil: string;
  pupil_id: string | null;
  email: string | null;
  code: string;
  language: string;
  week: string;
  week_number: number;
  level: string;
  status: WorkStatus;
  correct: number;
  total: number;
  file: string | null;
  untouched: boolean;
  unmarked_files: unknown[];
  overall: { status: WorkStatus; correct: number | null; total: number; percentage: number | null; notes: string };
  /** With several keys. */
  term?: {
    pupil_number: number;
    average: number | null;
    ready: boolean;
    ready_for: string | null;
    rule: string;
    notes: string;
  };
  drawing?: Drawing | null;
}

export type Runner = (request: JobRequest) => Promise<Outcome<MarkRecord>>;

/** What the teacher has said of the keys, by their names. */
export interface KeyPicks {
  order: string[];
  ticked: Record<string, boolean>;
}

export interface MarkingTask {
  pile: readonly NamedFile[];
  /** Those that the teacher gave as keys. */
  chosen: readonly NamedFile[];
  /** That of the class which was just made. */
  madeKey?: NamedFile;
  picks: KeyPicks;
}

export interface Week {
  number: number;
  name: string;
  /** The first record of each. */
  pupils: MarkRecord[];
}

export interface Marking {
  /** Without copies, in the order of their weeks. */
  keys: NamedFile[];
  /** Why a file that should be a key is none. */
  keyErrors: Message[];
  /** The keys that were marked with. */
  used: NamedFile[];
  /** Blank handouts, and the rest of what was made for the teacher. */
  own: NamedFile[];
  returned: NamedFile[];
  /** Unset without a key or without returned files. */
  outcome?: Outcome<MarkRecord>;
}

const WORKBOOK_ENDINGS = ["xlsx", "xlsm", "ods"];
const NAMED_AS_KEY = /^key\b/i;
const MADE_BESIDE_KEY = /^(key\.pdf|sheets\.(pdf|xlsx)|newcomers(-\d+)?\.pdf|reprints\/.*\.pdf)$/;
const IN_HANDOUTS_FOLDER = /(^|\/)pupils\/[^/]+$/;

export function madeKeyName(): string {
  return `${tc("file name", "This week")}/key.xlsx`;
}

/** A key goes by a name of its own only where a returned file has its name. */
export function markRequest(
  keys: readonly NamedFile[],
  files: readonly NamedFile[],
  options: JobRequest["options"] = {},
): JobRequest {
  const isTaken = (key: NamedFile) => files.some((file) => file !== key && file.name === key.name);
  const named = keys.map((key) => (isTaken(key) ? { ...key, name: `./${key.name}` } : key));
  return { job: "mark", inputs: files, options: { json: true, key: named, ...options } };
}

/** Its records list the key's pupils, with nothing handed in. */
export function keyRequest(key: NamedFile): JobRequest {
  return markRequest([key], [key]);
}

/** A code is the pupil's own, and then the puzzle's number. */
export function ownerOf({ code }: MarkRecord): string {
  return code.replace(/-\d+$/, "");
}

/** The first record of each pupil of one week. */
export function pupilsOf(records: readonly MarkRecord[]): MarkRecord[] {
  const owners = records.map(ownerOf);
  return records.filter((_, index) => owners[index] !== owners[index - 1]);
}

export function weeksOf(records: readonly MarkRecord[]): Week[] {
  const names = new Map(records.map(({ week_number: number, week }) => [number, week]));
  return [...names].map(([number, name]) => ({
    number,
    name,
    pupils: pupilsOf(records.filter((record) => record.week_number === number)),
  }));
}

export function namesOf(pupils: readonly MarkRecord[]): string {
  return listText(pupils.map(({ pupil }) => isolated(pupil)));
}

/** The text that their pages have, for which fonts are loaded. */
export function printedIn(pupils: readonly MarkRecord[]): string {
  return pupils.map(({ pupil, week }) => pupil + week).join("");
}

const errorsAsKey = new WeakMap<Bytes, Message[]>();

/** None if it is a key. */
async function keyErrorsOf(file: NamedFile, run: Runner): Promise<Message[]> {
  const errors = errorsAsKey.get(file.bytes) ?? errorsIn(await run(markRequest([file], [file], { json: false })));
  errorsAsKey.set(file.bytes, errors);
  return errors;
}

async function keysAmong(files: readonly NamedFile[], run: Runner): Promise<NamedFile[]> {
  const keys: NamedFile[] = [];
  for (const file of files) if (!(await keyErrorsOf(file, run)).length) keys.push(file);
  return keys;
}

function withoutCopies(files: NamedFile[]): NamedFile[] {
  return files.filter((file) => files.find(({ bytes }) => hasSameBytes(bytes, file.bytes)) === file);
}

function folderOf({ name }: NamedFile): string {
  return name.slice(0, -baseName(name).length);
}

/** Pupils may have worked in the folder that was handed out, so only a file with nothing typed in it is a handout. */
async function blankHandouts(pile: readonly NamedFile[], key: NamedFile, run: Runner): Promise<NamedFile[]> {
  const candidates = pile.filter(({ name }) => IN_HANDOUTS_FOLDER.test(name));
  if (!candidates.length) return [];
  const blanks: NamedFile[] = [];
  // One run tells of only one file of each pupil.
  for (let rest = candidates; rest.length;) {
    const { records } = await run(markRequest([key], rest));
    const counted = new Set(records.map(({ file }) => file));
    const touched = new Set(records.filter(({ untouched }) => !untouched).map(({ file }) => file));
    const told = rest.filter(({ name }) => counted.has(name));
    blanks.push(...told.filter(({ name }) => !touched.has(name)));
    rest = told.length ? rest.filter(({ name }) => !counted.has(name)) : [];
  }
  return blanks;
}

async function teachersOwn(pile: readonly NamedFile[], keys: NamedFile[], run: Runner): Promise<Set<NamedFile>> {
  const held = pile.filter((file) => keys.some(({ bytes }) => hasSameBytes(bytes, file.bytes)));
  const folders = held.map(folderOf);
  const isBesideKey = ({ name }: NamedFile) =>
    folders.some((folder) => name.startsWith(folder) && MADE_BESIDE_KEY.test(name.slice(folder.length)));
  // The class's one file, where it was made, is nobody's work unless a name is picked in it.
  const isMaster = ({ name }: NamedFile) =>
    folders.some((folder) => name === `${folder}class.xlsx` && pile.some((file) => file.name === `${folder}key.pdf`));
  const own = new Set([...held, ...pile.filter(isBesideKey)]);
  for (const file of pile.filter(isMaster))
    if (!(await run(markRequest(keys, [file]))).records.some((record) => record.file)) own.add(file);
  for (const key of keys) for (const blank of await blankHandouts(pile, key, run)) own.add(blank);
  return own;
}

/** Opening every workbook takes time, so that is done only where none is named as a key. */
async function keysInPile(pile: readonly NamedFile[], needsOne: boolean, run: Runner) {
  const workbooks = pile.filter(({ name }) => WORKBOOK_ENDINGS.includes(ending(name)));
  const named = workbooks.filter(({ name }) => NAMED_AS_KEY.test(baseName(name)));
  let keys = await keysAmong(named, run);
  if (!keys.length && needsOne) keys = await keysAmong(workbooks, run);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return {
    found: keys.sort((a, b) => compare(a.name, b.name)),
    doubted: keys.length || !needsOne ? [] : named.slice(0, 1),
  };
}

/** A week with no title is named after its key's folder, and of the page's own zip only the date is worth showing. */
function byDate(key: NamedFile): NamedFile {
  return { ...key, name: key.name.replace(/^[^/]*(\d{4}-\d\d-\d\d)[^/]*\.zip\//, "$1/") };
}

/** Keys that the order does not name come last, as they were. */
function inOrder(keys: NamedFile[], order: string[]): NamedFile[] {
  const place = ({ name }: NamedFile) => (order.includes(name) ? order.indexOf(name) : order.length);
  return [...keys].sort((a, b) => place(a) - place(b));
}

/** The class that was just made is marked unasked only where there is no other key. */
async function findKeys({ pile, chosen, madeKey, picks }: MarkingTask, run: Runner) {
  const given = await keysAmong(chosen, run);
  const { found, doubted } = await keysInPile(pile, !given.length, run);
  const keyErrors: Message[] = [];
  for (const file of [...chosen, ...doubted]) keyErrors.push(...(await keyErrorsOf(file, run)));
  const made = madeKey ? [{ ...madeKey, name: madeKeyName() }] : [];
  const keys = inOrder(withFiles([], withoutCopies([...found.map(byDate), ...given, ...made])), picks.order);
  const used = keys.filter(({ name }) => picks.ticked[name] ?? (name !== madeKeyName() || keys.length === 1));
  return { keys, used, keyErrors };
}

export async function markPile(task: MarkingTask, run: Runner): Promise<Marking> {
  const { keys, used, keyErrors } = await findKeys(task, run);
  if (!used.length) return { keys, used, keyErrors, own: [], returned: [] };
  const own = await teachersOwn(task.pile, keys, run);
  const returned = task.pile.filter((file) => !own.has(file));
  const name = tc("file name", "gradebook");
  const request = markRequest(used, returned, { output: [`${name}.xlsx`, `${name}.csv`], bom: true });
  return { keys, used, keyErrors, own: [...own], returned, outcome: returned.length ? await run(request) : undefined };
}
