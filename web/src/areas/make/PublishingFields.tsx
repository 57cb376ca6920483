/** The fields for a book's front pages, its printer and its cover. */
import type { JSX } from "preact";
import { TYPED } from "../../lib/choices";
import { t } from "../../lib/words";
import { bind, ChoiceField, SelectField, TextAreaField, TextField } from "../../ui/fields";
import { BookFileField } from "./BookFileField";
import { asPng } from "../../lib/png";
import { titleOf } from "./pageOptions";
import { type ChoiceProps } from "./settings";

const FIRST_COLOUR = "#1f4e9e";

function IntroductionFields(props: ChoiceProps): JSX.Element {
  const { settings, change, files } = props;
  const hasFile = Boolean(files.introduction.length || settings.namedIntroduction);
  return (
    <>
      {!hasFile && (
        <TextAreaField
          option="introduction"
          rows={5}
          hint={t("Leave an empty line between paragraphs. You may write # Heading, **bold**, *italic* and - a list.")}
          {...bind(settings, change, "introduction")}
        />
      )}
      <BookFileField
        choices={props}
        role="introduction"
        label={hasFile ? t("Introduction") : t("Or an introduction from a file")}
        accept=".txt,.md"
      />
    </>
  );
}

export function FrontFields(props: ChoiceProps): JSX.Element {
  const { settings, change } = props;
  return (
    <>
      <TextField
        option="subtitle"
        placeholder={t("How many puzzles, and how hard")}
        {...bind(settings, change, "subtitle")}
      />
      <div class="fields">
        <TextField option="isbn" placeholder={t("Optional")} {...bind(settings, change, "isbn")} />
        <TextField option="year" placeholder={t("This year")} isNumber {...bind(settings, change, "year")} />
      </div>
      <IntroductionFields {...props} />
      <BookFileField
        choices={props}
        role="logo"
        accept=".png,.jpg,.jpeg,.webp,.svg"
        hint={t("A picture for the title page and the cover.")}
        prepare={asPng}
      />
    </>
  );
}

function ColourFields({ settings: { coverColour }, change }: ChoiceProps): JSX.Element {
  const names = {
    red: t("Red"),
    orange: t("Orange"),
    yellow: t("Yellow"),
    green: t("Green"),
    teal: t("Teal"),
    blue: t("Blue"),
    navy: t("Navy"),
    purple: t("Purple"),
    pink: t("Pink"),
    black: t("Black"),
    white: t("White"),
  };
  const choices = [
    { value: "", label: t("The style’s") },
    ...Object.entries(names).map(([value, label]) => ({ value, label })),
    { value: TYPED, label: t("My own…") },
  ];
  const digits = /^#?([\da-f]{6})$/i.exec(coverColour)?.[1];
  return (
    <div class="fields">
      <SelectField
        option="cover-colour"
        choices={choices}
        value={digits ? TYPED : coverColour}
        onChange={(value) => change({ coverColour: value === TYPED ? FIRST_COLOUR : value })}
      />
      {digits && (
        <TextField
          label={t("My colour")}
          type="color"
          value={`#${digits}`}
          onChange={(value) => change({ coverColour: value })}
        />
      )}
    </div>
  );
}

export function CoverFields(props: ChoiceProps): JSX.Element {
  const { settings, change } = props;
  const printers = [
    { value: "", label: t("Any, or my own") },
    { value: "kdp", label: t("Amazon KDP") },
    { value: "ingramspark", label: t("IngramSpark") },
  ];
  const stocks = [
    { value: "white", label: t("White") },
    { value: "cream", label: t("Cream") },
  ];
  return (
    <>
      <SelectField
        option="printer"
        choices={printers}
        hint={t("You are told of a number of pages, a size or a colour that this printer would refuse.")}
        {...bind(settings, change, "printer")}
      />
      <ChoiceField
        option="stock"
        choices={stocks}
        hint={t("It sets the spine’s width.")}
        {...bind(settings, change, "stock")}
      />
      {titleOf(settings) ? (
        <>
          <TextAreaField
            option="back-text"
            rows={4}
            hint={t("Each line is a paragraph. Begin one with - for a point in a list.")}
            {...bind(settings, change, "backText")}
          />
          <ColourFields {...props} />
        </>
      ) : (
        <p class="hint">{t("Give the book a title, and it has a cover too.")}</p>
      )}
    </>
  );
}
