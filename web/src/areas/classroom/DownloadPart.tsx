import type { JSX } from "preact";
import { Icon, type IconName } from "../../ui/Icon";

/** A button that says what its file is for. */
export function DownloadPart(props: { icon: IconName; label: string; hint: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button class-part" onClick={props.onClick}>
      <Icon name={props.icon} />
      <span>
        {props.label} <span class="hint">{props.hint}</span>
      </span>
    </button>
  );
}
