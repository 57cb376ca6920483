/** Runs jobs in one instance of the compiled library. web/native/bridge.c is the other side. */
import { emptyOutcome, STATUSES } from "./job";
import type { Bytes, JobRequest, NamedFile, OptionValue, Outcome, Progress, Status } from "./job";

interface Listener {
  result(text: Bytes): void;
  message(code: number, status: number, text: string, option: string): void;
  progress(stage: number, share: number): void;
  file(name: string, bytes: Bytes): void;
}

export interface Library {
  listener: Listener;
  HEAPU8: Bytes;
  FS: { mkdirTree(path: string): void; writeFile(path: string, content: Bytes | string): void };
  ccall(name: string, result: "number", types: string[], values: (string | number)[]): number;
  _malloc(size: number): number;
  _free(address: number): void;
}

/** Defined by Emscripten's loader, which the build puts before this code. */
declare function Sheetdoku(settings: object): Promise<Library>;

/** A font that has no bold of its own, as a user's file may not, is thickened. */
const FONT_SETTINGS = `<fontconfig><dir>/fonts</dir><cachedir>/tmp/fonts</cachedir><match target="font">
  <test name="weight" compare="less_eq"><const>medium</const></test>
  <test name="weight" compare="more_eq" target="pattern"><const>bold</const></test>
  <edit name="embolden"><bool>true</bool></edit>
</match></fontconfig>`;

export async function openLibrary(compiled: WebAssembly.Module, fonts: NamedFile[]): Promise<Library> {
  const library = await Sheetdoku({
    noExitRuntime: true,
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
      void WebAssembly.instantiate(compiled, imports).then(receive);
      return {};
    },
  });
  library.FS.mkdirTree("/etc/fonts");
  library.FS.writeFile("/etc/fonts/fonts.conf", FONT_SETTINGS);
  library.FS.mkdirTree("/fonts");
  for (const font of fonts) library.FS.writeFile(`/fonts/${font.name}`, font.bytes);
  return library;
}

function valuesOf(value: OptionValue): readonly (string | NamedFile)[] {
  if (value === undefined || value === false || value === "") return [];
  if (value === true) return ["yes"];
  if (typeof value !== "object") return [String(value)];
  return "bytes" in value ? [value] : value;
}

function statusOf(number: number): Status {
  return STATUSES[number] ?? "failed";
}

function listenInto(outcome: Outcome, isJson: boolean, onProgress: (progress: Progress) => void): Listener {
  const decoder = new TextDecoder();
  return {
    result(bytes) {
      if (isJson) outcome.records.push(JSON.parse(decoder.decode(bytes)));
    },
    message: (code, status, text, option) =>
      outcome.messages.push({ code, status: statusOf(status), text, option: option || undefined }),
    progress: (stage, share) => onProgress({ isSaving: stage > 0, share }),
    file: (name, bytes) => outcome.files.push({ name, bytes }),
  };
}

/** Throws if the library aborts, as it does when memory runs out; the instance is then of no more use. */
export function runJob(library: Library, request: JobRequest, onProgress: (progress: Progress) => void): Outcome {
  const call = (name: string, ...values: (string | number)[]) =>
    library.ccall(
      `bridge_${name}`,
      "number",
      values.map((value) => typeof value),
      values,
    );
  const outcome = emptyOutcome("failed");
  library.listener = listenInto(outcome, request.options?.json === true, onProgress);
  const job = call("new", request.job);
  if (!job) throw new Error(`There is no job "${request.job}".`);

  const buffers: number[] = [];
  function provide(value: string | NamedFile): string {
    if (typeof value === "string") return value;
    const buffer = library._malloc(value.bytes.length + 1);
    if (!buffer) throw new RangeError("Out of memory.");
    buffers.push(buffer);
    library.HEAPU8.set(value.bytes, buffer);
    call("provide", job, value.name, buffer, value.bytes.length);
    return value.name;
  }

  for (const [option, label] of Object.entries(request.labels ?? {})) call("spell", job, option, label);
  request.named?.forEach(provide);
  const accepted = [
    ...Object.entries(request.options ?? {}).flatMap(([option, value]) =>
      valuesOf(value).map((each) => call("set", job, option, provide(each))),
    ),
    ...(request.inputs ?? []).map((input) => call("add_input", job, provide(input))),
  ];
  if (accepted.every(Boolean)) outcome.status = statusOf(call("run", job));
  call("free", job);
  for (const buffer of buffers) library._free(buffer);
  return outcome;
}
