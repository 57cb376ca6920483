/** A verdict in a word or two. */
import { t } from "../../lib/words";
import type { IconName } from "../../ui/Icon";
import type { Tone } from "../../ui/Messages";
import type { CheckedGrid } from "./reading";

export interface Standing {
  label: string;
  tone?: Tone;
  icon?: IconName;
}

export function standingOf(grid: CheckedGrid): Standing {
  if (grid.faulty) return { label: t("Something wrong"), tone: "error", icon: "cross" };
  if (grid.status === "solved") return { label: t("Solved"), tone: "success", icon: "tick" };
  if (grid.status === "in-progress") return { label: t("Right so far"), tone: "note", icon: "pencil" };
  return { label: t("Not started") };
}

export function isRepeat(grid: CheckedGrid): boolean {
  return Boolean(grid.repeat_of ?? grid.shares_solution_with);
}
