/** The page's form fields. Each has a label, perhaps a hint, and room for its option's errors. */
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { optionLabels } from "../engine/labels";
import type { Choice } from "../lib/choices";
import { t } from "../lib/words";
import { useFieldErrors } from "./Form";
import { Icon } from "./Icon";

export interface FieldProps {
  /** The library's option that it sets, which gives it its usual label and its errors. */
  option?: string;
  label?: string;
  hint?: string;
  /** An error that the page itself found. */
  error?: string;
  disabled?: boolean;
}

interface ValueProps<Value> extends FieldProps {
  value: Value;
  onChange: (value: Value) => void;
}

interface FieldParts {
  label: string;
  /** Attributes for the control. */
  control: { id: string; disabled?: boolean; "aria-invalid": boolean; "aria-describedby": string };
  /** The hint and the errors, to stand after the control. */
  notes: JSX.Element;
}

/** The `value` and `onChange` of a field for one of these values. */
export function bind<Fields, Name extends keyof Fields>(
  fields: Fields,
  change: (changes: Partial<Fields>) => void,
  name: Name,
): { value: Fields[Name]; onChange: (value: Fields[Name]) => void } {
  return { value: fields[name], onChange: (value) => change({ [name]: value } as unknown as Partial<Fields>) };
}

/** For a field of your own making. */
export function useField(props: FieldProps): FieldParts {
  const id = useId();
  const label = props.label ?? optionLabels()[props.option ?? ""] ?? "";
  const errors = [...(props.error ? [props.error] : []), ...useFieldErrors(props.option, id, label)];
  const notes = (
    <div id={`${id}-notes`} class="field-notes">
      {props.hint && <p class="hint">{props.hint}</p>}
      {errors.map((error) => (
        <p key={error} class="field-error" role="alert">
          <Icon name="error" />
          <span>{error}</span>
        </p>
      ))}
    </div>
  );
  const control = {
    id,
    disabled: props.disabled,
    "aria-invalid": errors.length > 0,
    "aria-describedby": `${id}-notes`,
  };
  return { label, control, notes };
}

function Labelled({ parts, children }: { parts: FieldParts; children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <label for={parts.control.id}>{parts.label}</label>
      {children}
      {parts.notes}
    </div>
  );
}

type TextProps = ValueProps<string> & { placeholder?: string };

/** Spell checking is off, since some browsers send the text away for it. */
function typing({ placeholder, value, onChange }: TextProps) {
  const onInput = (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value);
  // A placeholder runs as the page does.
  const dir = value ? ("auto" as const) : undefined;
  return { dir, autocomplete: "off", spellcheck: false, placeholder, value, onInput };
}

/** A number is kept as typed, for the library to judge. */
export function TextField(props: TextProps & { isNumber?: boolean; type?: "date" | "color" }): JSX.Element {
  const parts = useField(props);
  return (
    <Labelled parts={parts}>
      <input
        {...parts.control}
        type={(props.type ?? "text") as "text"}
        inputMode={props.isNumber ? "numeric" : undefined}
        {...typing(props)}
      />
    </Labelled>
  );
}

export function TextAreaField(props: TextProps & { rows?: number }): JSX.Element {
  const parts = useField(props);
  return (
    <Labelled parts={parts}>
      <textarea {...parts.control} rows={props.rows ?? 6} {...typing(props)} />
    </Labelled>
  );
}

/** A value that is none of the choices, as one from a file may be, is shown as it is. */
export function SelectField(props: ValueProps<string> & { choices: readonly Choice[] }): JSX.Element {
  const parts = useField(props);
  const isListed = props.choices.some(({ value }) => value === props.value);
  const choices = isListed ? props.choices : [...props.choices, { value: props.value, label: props.value }];
  return (
    <Labelled parts={parts}>
      <select {...parts.control} value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {choices.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** A few choices side by side. */
export function ChoiceField(props: ValueProps<string> & { choices: readonly Choice[] }): JSX.Element {
  const { label, control, notes } = useField(props);
  return (
    <fieldset {...control} class="field" role="radiogroup" tabIndex={-1}>
      <legend>{label}</legend>
      <div class="choices">
        {props.choices.map((choice) => (
          <label key={choice.value}>
            <input
              type="radio"
              name={control.id}
              checked={choice.value === props.value}
              onChange={() => props.onChange(choice.value)}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      {notes}
    </fieldset>
  );
}

export function CheckField(props: ValueProps<boolean>): JSX.Element {
  const { label, control, notes } = useField(props);
  return (
    <div class="field check-field">
      <label>
        <input
          {...control}
          type="checkbox"
          checked={props.value}
          onChange={(event) => props.onChange(event.currentTarget.checked)}
        />
        {label}
      </label>
      {notes}
    </div>
  );
}

/** Opens by itself when a field inside has an error. */
export function MoreOptions(props: {
  label?: string;
  onToggle?: (isOpen: boolean) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="more" onToggle={(event) => props.onToggle?.(event.currentTarget.open)}>
      <summary>{props.label ?? t("More options")}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
