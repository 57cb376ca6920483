import type { JSX } from "preact";
import { lessonChoice, RULES, useLessons } from "../lib/useLessons";
import { t, tc } from "../lib/words";
import { SelectField } from "./fields";

/** A technique that the kind and size lack stays chosen, for the library to refuse. */
export function TechniqueField(props: {
  kind: string;
  size: string;
  value: string;
  onChange: (technique: string) => void;
}): JSX.Element {
  const techniques = useLessons(props.kind, props.size).lessons.filter(({ name }) => name !== RULES);
  return (
    <SelectField
      option="technique"
      hint={props.value && t("Every puzzle needs it early on, and nothing harder. That settles the level.")}
      choices={[{ value: "", label: tc("technique", "Any") }, ...techniques.map(lessonChoice)]}
      value={props.value}
      onChange={props.onChange}
    />
  );
}
