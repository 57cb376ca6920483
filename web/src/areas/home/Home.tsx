import type { JSX } from "preact";
import { t } from "../../lib/words";
import { address } from "../../shell/route";
import { sections } from "../../shell/sections";
import { Icon } from "../../ui/Icon";
import "./home.css";

/** An ornament: one box of a puzzle, with a 0 for a blank. */
const EMBLEM = [..."503070904"];

export function Home(): JSX.Element {
  return (
    <div class="home">
      <div class="home-welcome">
        <div class="stack">
          <h1>{t("What would you like to do?")}</h1>
          <p class="lead">
            {t(
              "Sudoku to print, to hand out and to check. There is no account, and no name or file ever leaves this device.",
            )}
          </p>
        </div>
        <div class="home-emblem" aria-hidden="true">
          {EMBLEM.map((digit, index) => (
            <span key={index}>{digit === "0" ? "" : digit}</span>
          ))}
        </div>
      </div>
      <ul class="home-choices">
        {sections().map((section) => (
          <li key={section.area}>
            <a class="card" href={address(section.area)}>
              <Icon name={section.icon} />
              <h2>{section.name}</h2>
              <p>{section.summary}</p>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
