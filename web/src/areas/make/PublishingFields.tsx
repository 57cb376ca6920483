/** The fields for a book's front pages, its printer and its cover. */
import type { JSX } from "preact";
import { TYPED } from "../../lib/choices";
import { t, tc } from "../../lib/words";
import { bind, ChoiceField, SelectField, TextAreaField, TextField } from "../../ui/fields";
import { BookFileField } from "./BookFileField";
import { asPng } from "../../lib/png";
import { titleOf } from "./pageOptions";
import type { ChoiceProps } from "./settings";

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
    red: tc("colour", "Red"),
    orange: tc("colour", "Orange"),
    yellow: tc("colour", "Yellow"),
    green: tc("colour", "Green"),
    teal: tc("colour", "Teal"),
    blue: tc("colour", "Blue"),
    navy: tc("colour", "Navy"),
    purple: tc("colour", "Purple"),
    pink: tc("colour", "Pink"),
    black: tc("colour", "Black"),
    white: tc("colour", "White"),
  };
  const choices = [
    // TRANSLATORS: a choice: the colour that the book’s style has.
    { value: "", label: t("The style’s") },
    ...Object.entries(names).map(([value, label]) => ({ value, label })),
    { value: TYPED, label: tc("colour", "My own…") },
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
    // TRANSLATORS: a choice of printing company.
    { value: "", label: t("Any, or my own") },
    { value: "kdp", label: t("Amazon KDP") },
    { value: "ingramspark", label: t("IngramSpark") },
  ];
  const stocks = [
    { value: "white", label: tc("paper", "White") },
    { value: "cream", label: tc("paper", "Cream") },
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
