/** The choices that several areas offer, in the page's words. */
import { t, tc } from "./words";

export interface Choice {
  value: string;
  label: string;
}

/** In a list of choices, the one that lets the user type their own. */
export const TYPED = "typed";

export function sizeChoices(sizes: readonly number[]): Choice[] {
  return sizes.map((size) => ({ value: String(size), label: t("{size}×{size}", { size }) }));
}

export function levelChoices(): Choice[] {
  return [
    { value: "beginner", label: t("Beginner") },
    { value: "easy", label: t("Easy") },
    { value: "medium", label: t("Medium") },
    { value: "hard", label: t("Hard") },
    { value: "expert", label: t("Expert") },
  ];
}

/** Also for a level that is only ever graded. */
export function levelLabel(level: string): string {
  return (
    [...levelChoices(), { value: "extreme", label: t("Extreme") }].find(({ value }) => value === level)?.label ?? level
  );
}

export function paperChoices(): Choice[] {
  return [
    { value: "a4", label: t("A4") },
    { value: "letter", label: t("US Letter") },
    { value: "a5", label: t("A5") },
    { value: "legal", label: t("US Legal") },
  ];
}

const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PR"];

export function usualPaper(): string {
  return LETTER_REGIONS.includes(navigator.language.split("-")[1] ?? "") ? "letter" : "a4";
}

export function symmetryChoices(): Choice[] {
  return [
    { value: "", label: tc("symmetry", "Usual") },
    { value: "rotate180", label: tc("symmetry", "Half turn") },
    { value: "rotate90", label: tc("symmetry", "Quarter turn") },
    { value: "mirror", label: tc("symmetry", "Mirror") },
    { value: "diagonal", label: tc("symmetry", "Diagonal") },
    { value: "none", label: tc("symmetry", "None") },
  ];
}
