/**
 * The choice of a text file's encoding. The browser does the decoding, since the compiled library knows few encodings,
 * so a job is given the file that inUtf8() returns, and never the option.
 */
import type { JSX } from "preact";
import { Code, type NamedFile } from "../engine/job";
import type { Choice } from "../lib/choices";
import { ending, textFile } from "../lib/files";
import { t, tc } from "../lib/words";
import { SelectField } from "./fields";
import { useForm } from "./Form";

function encodings(): Choice[] {
  return [
    { value: "", label: t("Unicode (UTF-8)") },
    { value: "windows-1252", label: t("Western European (Windows)") },
    { value: "macintosh", label: t("Western European (Mac)") },
    { value: "utf-16le", label: t("Unicode (UTF-16)") },
    { value: "utf-16be", label: t("Unicode (UTF-16, big-endian)") },
    { value: "windows-1250", label: tc("text encoding", "Central European") },
    { value: "windows-1257", label: tc("text encoding", "Baltic") },
    { value: "windows-1251", label: tc("text encoding", "Cyrillic") },
    { value: "windows-1253", label: tc("text encoding", "Greek") },
    { value: "windows-1254", label: tc("text encoding", "Turkish") },
    { value: "windows-1255", label: tc("text encoding", "Hebrew") },
    { value: "windows-1256", label: tc("text encoding", "Arabic") },
    { value: "windows-1258", label: tc("text encoding", "Vietnamese") },
    { value: "windows-874", label: tc("text encoding", "Thai") },
    { value: "gb18030", label: t("Chinese (simplified)") },
    { value: "big5", label: t("Chinese (traditional)") },
    { value: "shift_jis", label: tc("text encoding", "Japanese") },
    { value: "euc-kr", label: tc("text encoding", "Korean") },
  ];
}

const WORKBOOK_ENDINGS = ["xlsx", "xlsm", "xltx", "xltm", "ods"];

/** A file that is not in that encoding is returned as it is, for the job to refuse; and so is a workbook. */
export function inUtf8(file: NamedFile, encoding: string): NamedFile {
  if (!encoding || WORKBOOK_ENDINGS.includes(ending(file.name))) return file;
  try {
    return textFile(file.name, new TextDecoder(encoding, { fatal: true }).decode(file.bytes));
  } catch {
    return file;
  }
}

/** Shows itself only once a job has found that a text is not UTF-8, and for as long as another encoding is chosen. */
export function EncodingField(props: { value: string; onChange: (value: string) => void }): JSX.Element | null {
  const isWrong = useForm().messages.some((message) => message.code === Code.encoding);
  if (!isWrong && !props.value) return null;
  const hint = t("Choose the language of the computer that saved the file, and see that the letters come out right.");
  return <SelectField option="encoding" choices={encodings()} hint={hint} {...props} />;
}
