/** The files that a user drops or chooses, folders and all. */
import type { NamedFile } from "../engine/job";
import { t } from "./words";

const MOST_FILES = 5000;
const MOST_MEGABYTES = 200;

export interface PickedFile {
  path: string;
  file: File;
}

/** Its message is for the user. */
export class Refusal extends Error {}

function checkCount(count: number): void {
  if (count > MOST_FILES)
    throw new Refusal(t("That is more than {most} files. Choose a smaller folder.", { most: MOST_FILES }));
}

async function gather(entry: FileSystemEntry, picked: PickedFile[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return checkCount(picked.push({ path: entry.fullPath.slice(1), file }));
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length; batch = await nextBatch())
    for (const each of batch) await gather(each, picked);
}

/** Must be called while the drop is being handled, after which a browser empties `transfer`. */
export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const picked: PickedFile[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await gather(entry, picked);
    else if (file) picked.push({ path: file.name, file });
  }
  return picked;
}

export function chosenFiles(input: HTMLInputElement): PickedFile[] {
  return [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

export async function readPicked(picked: PickedFile[]): Promise<NamedFile[]> {
  checkCount(picked.length);
  if (picked.reduce((sum, { file }) => sum + file.size, 0) > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(
      t("That is over {most} MB, which is too much for a browser. Choose fewer or smaller files.", {
        most: MOST_MEGABYTES,
      }),
    );
  return Promise.all(
    picked.map(async ({ path, file }) => ({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}
