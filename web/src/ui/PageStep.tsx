import type { JSX } from "preact";
import { t } from "../lib/words";
import { Icon } from "./Icon";

/** Turns a page. At either end it stays in reach, so that the keyboard does not lose its place. */
export function PageStep(props: {
  by: 1 | -1;
  page: number;
  pages: number;
  onPage: (page: number) => void;
}): JSX.Element {
  const to = props.page + props.by;
  const isOver = to < 1 || to > props.pages;
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={props.by > 0 ? t("Next page") : t("Previous page")}
      aria-disabled={isOver}
      onClick={() => isOver || props.onPage(to)}
    >
      <Icon name={props.by > 0 ? "right" : "left"} />
    </button>
  );
}
