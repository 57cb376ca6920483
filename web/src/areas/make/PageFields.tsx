/** The fields for what every page of puzzles looks like. */
import type { JSX } from "preact";
import type { Choice } from "../../lib/choices";
import { mayHaveTiles } from "../../lib/symbols";
import { t } from "../../lib/words";
import { bind, CheckField, SelectField, TextField } from "../../ui/fields";
import { DYSLEXIA_FONT, FONT_ENDINGS, FontFields } from "../../ui/FontFields";
import { SymbolFields } from "../../ui/SymbolFields";
import { BookFileField } from "./BookFileField";
import { isOwn, isPlanned, offers } from "./requests";
import type { ChoiceProps } from "./settings";

const MOST_PER_PAGE = 12;

export function perPageChoices(usualLabel: string): Choice[] {
  const numbers = Array.from({ length: MOST_PER_PAGE }, (_, index) => String(index + 1));
  return [{ value: "", label: usualLabel }, ...numbers.map((value) => ({ value, label: value }))];
}

export function PageFields(props: ChoiceProps): JSX.Element {
  const { settings, change } = props;
  return (
    <>
      <div class="fields">
        {settings.product !== "sheet" && (
          <SelectField
            option="per-page"
            choices={perPageChoices(t("Best fit"))}
            {...bind(settings, change, "perPage")}
          />
        )}
        {settings.hasAnswers && (
          <TextField
            option="answers-per-page"
            placeholder={t("Best fit")}
            isNumber
            {...bind(settings, change, "answersPerPage")}
          />
        )}
      </div>
      <div class="stack tight">
        <CheckField option="no-answers" label={t("Answers at the end")} {...bind(settings, change, "hasAnswers")} />
        <CheckField option="large-print" {...bind(settings, change, "isLargePrint")} />
      </div>
      {offers(props, "symbols") && (
        <SymbolFields
          settings={settings}
          change={change}
          pictures={{ files: props.files.pictures, onChange: props.changeFiles.pictures }}
        />
      )}
      {offers(props, "symbols") && (mayHaveTiles(settings) || isPlanned(settings) || isOwn(settings)) && (
        <CheckField option="no-tiles" {...bind(settings, change, "hasTiles")} />
      )}
      <TextField option="start-number" placeholder="1" isNumber {...bind(settings, change, "startNumber")} />
    </>
  );
}

export function ShapeFields(props: ChoiceProps): JSX.Element {
  const { settings, change } = props;
  function chooseDyslexia(isChosen: boolean): void {
    props.changeFiles.font([]);
    change({ namedFont: isChosen ? DYSLEXIA_FONT : "" });
  }
  return (
    <>
      <CheckField
        option="booklet"
        hint={t(
          "Two pages on each side of a sheet. Print on both sides, then fold and staple. “Paper” is then the size of one folded page.",
        )}
        {...bind(settings, change, "isBooklet")}
      />
      <TextField
        option="dates"
        type="date"
        hint={t("Each puzzle has its date, and the day before’s answer beside it.")}
        {...bind(settings, change, "firstDate")}
      />
      <FontFields isForDyslexia={settings.namedFont === DYSLEXIA_FONT} onChange={chooseDyslexia}>
        <BookFileField
          choices={props}
          role="font"
          accept={FONT_ENDINGS}
          hint={t("A TrueType or OpenType file, in place of the style’s typefaces.")}
        />
      </FontFields>
    </>
  );
}
