import type { JSX } from "preact";
import { levelChoices } from "../../lib/choices";
import { t } from "../../lib/words";
import { SelectField } from "../../ui/fields";
import { isLevelOpen } from "./requests";
import { bind, type ChoiceProps } from "./settings";

export function LevelField(props: ChoiceProps): JSX.Element {
  const isOpen = isLevelOpen(props);
  const choices = isOpen ? [{ value: props.settings.level, label: t("Any level") }] : levelChoices();
  return (
    <SelectField option="level" choices={choices} disabled={isOpen} {...bind(props.settings, props.change, "level")} />
  );
}
