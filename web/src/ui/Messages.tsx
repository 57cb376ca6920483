import type { ComponentChildren, JSX } from "preact";
import { Code, type Message, type Status } from "../engine/job";
import { t, tn } from "../lib/words";
import { uncover, useForm } from "./Form";
import { Icon, type IconName } from "./Icon";

/** The page shows these in its own way. */
const UNSHOWN_CODES: number[] = [Code.wrote, Code.seed, Code.summary, Code.chart];
const MOST_UNFOLDED = 5;
const MOST_LISTED = 500;

export type Tone = "error" | "warning" | "note" | "success";
const TONES: Record<Status, Tone> = { failed: "error", faults: "warning", done: "note", cancelled: "note" };
const ICONS: Record<Tone, IconName> = { error: "error", warning: "warning", note: "note", success: "tick" };

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  const spoken = { error: t("Error:"), warning: t("Warning:"), note: t("Note:"), success: "" }[tone];
  return (
    <div class={`notice ${tone}`}>
      <Icon name={ICONS[tone]} />
      <div>
        <span class="visually-hidden">{spoken} </span>
        {children}
      </div>
    </div>
  );
}

function goTo(id: string): void {
  const control = document.getElementById(id);
  uncover(control);
  control?.scrollIntoView({ block: "center" });
  control?.focus();
}

function MessageNotice({ message }: { message: Message }): JSX.Element {
  const field = useForm().fields.find(({ option }) => option === message.option);
  const isBesideField = field && message.status === "failed";
  return (
    <Notice tone={TONES[message.status]}>
      {isBesideField ? t("One setting needs changing.") : message.text}{" "}
      {field && (
        <button type="button" class="link" onClick={() => goTo(field.id)}>
          {t("Go to “{label}”", { label: field.label })}
        </button>
      )}
    </Notice>
  );
}

function notices(messages: Message[]): JSX.Element[] {
  return messages.map((message, index) => <MessageNotice key={index} message={message} />);
}

/** The messages of the <Form> around it, errors first. One that stands beside a field is only pointed to. */
export function Messages(): JSX.Element {
  const distinct = new Map(useForm().messages.map((message) => [message.text, message]));
  const shown = [...distinct.values()].filter(({ code }) => !UNSHOWN_CODES.includes(code));
  shown.sort((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const folded = shown.slice(MOST_UNFOLDED);
  return (
    <div class="messages" aria-live="polite">
      {notices(shown.slice(0, MOST_UNFOLDED))}
      {folded.length > 0 && (
        <details class="more">
          <summary>{tn("{count} more message", "{count} more messages", folded.length)}</summary>
          <div class="messages">
            {notices(folded.slice(0, MOST_LISTED))}
            {folded.length > MOST_LISTED && <p>{t("Only the first {count} are listed.", { count: MOST_LISTED })}</p>}
          </div>
        </details>
      )}
    </div>
  );
}
