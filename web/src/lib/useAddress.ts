import { useEffect, useMemo } from "preact/hooks";
import type { NamedFile } from "../engine/job";
import { blobOf } from "./files";

/** An address for a picture, which lasts for as long as it is shown. */
export function useAddress(file: NamedFile | undefined): string | undefined {
  const address = useMemo(() => file && URL.createObjectURL(blobOf(file)), [file]);
  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address]);
  return address;
}
