import type { ComponentChildren, JSX } from "preact";
import { t } from "../lib/words";
import { CheckField } from "./fields";

/** What the option `font` calls it. */
export const DYSLEXIA_FONT = "dyslexic";

export const FONT_ENDINGS = ".ttf,.otf,.ttc";

/** `children` is the field for the user's own font, which the other takes the place of. */
export function FontFields(props: {
  isForDyslexia: boolean;
  onChange: (isForDyslexia: boolean) => void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <CheckField
        option={props.isForDyslexia ? "font" : undefined}
        label={t("A font made for dyslexia")}
        value={props.isForDyslexia}
        onChange={props.onChange}
      />
      {!props.isForDyslexia && props.children}
    </>
  );
}
