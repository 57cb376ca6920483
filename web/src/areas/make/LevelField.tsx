import type { JSX } from "preact";
import { levelChoices } from "../../lib/choices";
import { t } from "../../lib/words";
import { bind, SelectField } from "../../ui/fields";
import { isLevelOpen, techniqueOf } from "./requests";
import type { ChoiceProps } from "./settings";

export function LevelField(props: ChoiceProps): JSX.Element {
  const hasTechnique = Boolean(techniqueOf(props.settings));
  const isOpen = hasTechnique || isLevelOpen(props);
  const label = hasTechnique ? t("By technique") : t("Any level");
  const choices = isOpen ? [{ value: props.settings.level, label }] : levelChoices();
  return (
    <SelectField option="level" choices={choices} disabled={isOpen} {...bind(props.settings, props.change, "level")} />
  );
}
