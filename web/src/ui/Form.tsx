/** Brings a job's messages to the fields that would mend them. */
import { createContext, type ComponentChildren, type JSX } from "preact";
import { useCallback, useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Message } from "../engine/job";

interface KnownField {
  option: string;
  id: string;
  label: string;
}

interface FormState {
  messages: readonly Message[];
  fields: readonly KnownField[];
  /** Returns the way to take it out again. */
  addField: (field: KnownField) => () => void;
}

const FormContext = createContext<FormState>({ messages: [], fields: [], addField: () => () => undefined });

/** Draws nothing itself. A field inside it shows the errors of its option, and <Messages> shows the rest. */
export function Form(props: { messages: readonly Message[]; children: ComponentChildren }): JSX.Element {
  const [fields, setFields] = useState<readonly KnownField[]>([]);
  const addField = useCallback((field: KnownField) => {
    setFields((known) => [...known, field]);
    return () => setFields((known) => known.filter((each) => each !== field));
  }, []);
  const state = useMemo(() => ({ messages: props.messages, fields, addField }), [props.messages, fields, addField]);
  return <FormContext.Provider value={state}>{props.children}</FormContext.Provider>;
}

export function useForm(): FormState {
  return useContext(FormContext);
}

/** Opens whatever hides the element. */
export function uncover(element: Element | null): void {
  for (let details = element?.closest("details"); details; details = details.parentElement?.closest("details"))
    details.open = true;
}

/** Makes the control of this id the place to mend an option, and gives the errors to show beside it. */
export function useFieldErrors(option: string | undefined, id: string, label: string): string[] {
  const { messages, fields, addField } = useForm();
  useLayoutEffect(() => (option ? addField({ option, id, label }) : undefined), [option, id, label, addField]);
  const isFirst = fields.find((field) => field.option === option)?.id === id;
  const errors = messages.filter((message) => isFirst && message.option === option && message.status === "failed");
  const hasErrors = errors.length > 0;
  useLayoutEffect(() => {
    if (hasErrors) uncover(document.getElementById(id));
  }, [hasErrors, id]);
  return [...new Set(errors.map((message) => message.text))];
}
