/** Workbooks to play in. The library writes each when it is asked for. */
import type { JSX } from "preact";
import { useJob } from "../../engine/useJob";
import { sizeChoices } from "../../lib/choices";
import { download } from "../../lib/files";
import { documentLanguage } from "../../lib/languages";
import { drawSeed } from "../../lib/seeds";
import { useStored } from "../../lib/stored";
import { t } from "../../lib/words";
import { CalcAddin } from "../../ui/CalcAddin";
import { bind, CheckField, MoreOptions, SelectField } from "../../ui/fields";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { JobProgress } from "../../ui/JobProgress";
import { LanguageField } from "../../ui/LanguageField";
import { Messages } from "../../ui/Messages";
import calcudoku from "./calcudoku.png";
import doppelblock from "./doppelblock.png";
import endless from "./endless.png";
import killer from "./killer.png";
import mini from "./mini.png";
import puzzler from "./puzzler.png";
import "./templates.css";

interface Template {
  name: string;
  title: string;
  summary: string;
  picture: string;
  /** The usual one first. */
  sizes: [number, ...number[]];
}

function templates(): Template[] {
  return [
    {
      name: "endless",
      title: t("Endless Sudoku"),
      summary: t("9×9, from easy to expert. It also prints six games with their answers."),
      picture: endless,
      sizes: [9],
    },
    {
      name: "mini",
      title: t("Mini Sudoku"),
      summary: t("A small grid for children, with options to strike out and hints that teach."),
      picture: mini,
      sizes: [6, 4],
    },
    {
      name: "puzzler",
      title: t("Sudoku Puzzler"),
      summary: t("9×9, random or symmetric, with a sheet that shows how each puzzle is made."),
      picture: puzzler,
      sizes: [9],
    },
    {
      name: "doppelblock",
      title: t("Doppelblock"),
      summary: t("Place two blocks in each line, so that the digits between them add up to its clue."),
      picture: doppelblock,
      sizes: [6, 7, 8],
    },
    {
      name: "killer",
      title: t("Killer Sudoku"),
      summary: t("The digits in each cage add up to its number. Ready puzzles that grow harder, with an index."),
      picture: killer,
      sizes: [9, 4, 6, 8],
    },
    {
      name: "calcudoku",
      title: t("Calcudoku"),
      summary: t("Each cage is a sum, difference, product or quotient. Ready puzzles that grow harder, with an index."),
      picture: calcudoku,
      sizes: [6, 3, 4, 5, 7, 8, 9],
    },
  ];
}

interface CardProps {
  template: Template;
  language: string;
  seed: () => string | undefined;
}

function TemplateCard({ template, language, seed }: CardProps): JSX.Element {
  const { name, title, sizes } = template;
  const [{ size }, change] = useStored("device", `templates.${name}`, { size: String(sizes[0]) });
  const job = useJob();

  async function save(): Promise<void> {
    const output = size === String(sizes[0]) ? `${name}.xlsx` : `${name}-${size}x${size}.xlsx`;
    const { files } = await job.start({
      job: "template",
      inputs: [name],
      options: { size, language, seed: seed(), output },
    });
    files.forEach(download);
  }

  return (
    <section class="card stack template" aria-label={title}>
      <Form messages={job.outcome?.messages ?? []}>
        <img src={template.picture} alt={t("A game of {title} in a spreadsheet, with hints on", { title })} />
        <div class="stack tight">
          <h2>{title}</h2>
          <p>{template.summary}</p>
        </div>
        <div class="row template-actions">
          {sizes.length > 1 && (
            <SelectField
              option="size"
              choices={sizeChoices([...sizes].sort((a, b) => a - b))}
              value={size}
              onChange={(size) => change({ size })}
            />
          )}
          <button type="button" class="button primary" onClick={save}>
            <Icon name="download" />
            {t("Download {title}", { title })}
          </button>
        </div>
        <JobProgress job={job} label={t("Filling it with puzzles…")} />
        <Messages />
      </Form>
    </section>
  );
}

function HowToPlay(): JSX.Element {
  return (
    <section class="stack tight template-notes">
      <h2>{t("How to play")}</h2>
      <ul>
        <li>
          {t("Type on the board. Several digits, such as 12, are pencil marks. A question mark reveals a square.")}
        </li>
        <li>{t("If you are stuck, choose some Help beside the board.")}</li>
        <li>{t("For another game, click the link to the next board. In LibreOffice, hold Ctrl as you click.")}</li>
        <li>
          {/* TRANSLATORS: Game is a cell’s label in the templates, and More options a heading on this page. */}
          {t(
            "To use a board again, type a new number in Game, copy the fresh board and paste it over yours. Killer Sudoku and Calcudoku have no game numbers: for more of those, see More options.",
          )}
        </li>
      </ul>
    </section>
  );
}

function SelfTest({ language }: { language: string }): JSX.Element {
  const job = useJob();

  async function save(): Promise<void> {
    const { files } = await job.start({
      job: "template",
      inputs: ["self-test"],
      options: { language, output: "self-test.xlsx" },
    });
    files.forEach(download);
  }

  return (
    <section class="stack tight">
      <Form messages={job.outcome?.messages ?? []}>
        <h2>{t("Will they work in your program?")}</h2>
        <p>
          {t(
            "They are tested in LibreOffice, but not in Excel or Google Sheets. Open the self-test in your program: one cell says whether it calculates as the templates need.",
          )}
        </p>
        <div class="row">
          <button type="button" class="button" onClick={save}>
            <Icon name="download" />
            {t("Download the self-test")}
          </button>
        </div>
        <Messages />
      </Form>
    </section>
  );
}

export function Templates(): JSX.Element {
  const [settings, change] = useStored("device", "templates", { isFresh: false, language: "" });
  const { isFresh } = settings;
  const language = documentLanguage(settings.language);
  const seed = () => (isFresh ? drawSeed() : undefined);
  return (
    <div class="stack">
      <div class="stack tight">
        <h1>{t("Templates")}</h1>
        <p class="lead">{t("Each is an ordinary workbook with no macros. In Excel, choose Enable Editing first.")}</p>
      </div>
      <div class="template-language">
        <LanguageField {...bind(settings, change, "language")} />
      </div>
      <div class="templates">
        {templates().map((template) => (
          <TemplateCard key={template.name} template={template} language={language} seed={seed} />
        ))}
      </div>
      <MoreOptions>
        <CheckField
          label={t("Put other puzzles in each download")}
          hint={t("Without this, everyone who downloads a template gets the same puzzles.")}
          value={isFresh}
          onChange={(isFresh) => change({ isFresh })}
        />
      </MoreOptions>
      <div class="templates">
        <HowToPlay />
        <div class="stack">
          <SelfTest language={language} />
          <CalcAddin />
        </div>
      </div>
    </div>
  );
}
