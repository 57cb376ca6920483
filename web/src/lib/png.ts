/** The library reads only PNG, and the browser most other pictures. */
import type { NamedFile } from "../engine/job";
import { blobOf, ending } from "./files";

/** At 300 dots to the inch, that is wider than a logo or a symbol is ever printed. */
const LONGEST_SIDE = 1500;

async function redrawn(address: string, isScalable: boolean): Promise<Blob | null> {
  const picture = Object.assign(new Image(), { src: address });
  await picture.decode();
  const scale = Math.min(isScalable ? Infinity : 1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** A file that the browser cannot draw is returned as it is, for the job to refuse. */
export async function asPng(file: NamedFile): Promise<NamedFile> {
  if (ending(file.name) === "png") return file;
  const address = URL.createObjectURL(blobOf(file));
  const png = await redrawn(address, ending(file.name) === "svg").catch(() => null);
  URL.revokeObjectURL(address);
  return png
    ? { name: file.name.replace(/(\.[^.]*)?$/, ".png"), bytes: new Uint8Array(await png.arrayBuffer()) }
    : file;
}
