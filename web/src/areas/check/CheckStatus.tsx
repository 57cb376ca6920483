/** How a check or an audit has ended. */
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import { Notice, type Tone } from "../../ui/Messages";

export function Banner({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`check-summary ${tone}`}>
      <Icon name={tone === "success" ? "tick" : tone} />
      {children}
    </div>
  );
}

export function Cancelled({ onRetry }: { onRetry: () => void }): JSX.Element {
  return (
    <Notice tone="note">
      {t("The check was cancelled.")}{" "}
      <button type="button" class="link" onClick={onRetry}>
        {t("Check again")}
      </button>
    </Notice>
  );
}
