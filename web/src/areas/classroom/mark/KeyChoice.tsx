import type { JSX } from "preact";
import type { NamedFile } from "../../../engine/job";
import { t } from "../../../lib/words";
import { DropZone } from "../../../ui/DropZone";
import { SelectField } from "../../../ui/fields";
import { otherKeys, type Marking } from "./marking";
import { hasSameBytes } from "./returned";

/** Says which key is in use, and takes another. */
export function KeyChoice(props: {
  choice: Pick<Marking, "key" | "keys">;
  onChoose: (key: NamedFile) => void;
}): JSX.Element {
  const { key, keys } = props.choice;
  const inUse = key && keys.find(({ bytes }) => hasSameBytes(bytes, key.bytes));
  return (
    <>
      <DropZone
        compact
        option="key"
        accept=".xlsx,.xlsm,.ods,.zip"
        hint={
          key
            ? t("Marking with {name}.", { name: key.name })
            : t("It is key.xlsx, in the zip that you made. It is also found among the files above.")
        }
        onFiles={([file]) => file && props.onChoose(file)}
      />
      {otherKeys(props.choice).length > 0 && (
        <SelectField
          label={t("Keys among the files")}
          choices={[
            ...(inUse ? [] : [{ value: "", label: t("Choose one") }]),
            ...keys.map(({ name }) => ({ value: name, label: name })),
          ]}
          value={inUse?.name ?? ""}
          onChange={(chosen) => keys.filter(({ name }) => name === chosen).forEach(props.onChoose)}
        />
      )}
    </>
  );
}
