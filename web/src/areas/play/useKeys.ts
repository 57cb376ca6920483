/** Lets the keyboard play from anywhere in the area but a field, so that no click is needed first. */
import { useLayoutEffect, useRef } from "preact/hooks";

const FIELDS = "input:not([type=checkbox]), select, textarea";

export function useKeys(isActive: boolean, onKey: (event: KeyboardEvent) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    const listen = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (target === document.body || (target.closest(".play") && !target.closest(FIELDS))) latest.current(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [isActive]);
}
