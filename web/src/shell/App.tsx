import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { About } from "../areas/about/About";
import { Check } from "../areas/check/Check";
import { Classroom } from "../areas/classroom/Classroom";
import { Home } from "../areas/home/Home";
import { Languages } from "../areas/languages/Languages";
import { Make } from "../areas/make/Make";
import { Play } from "../areas/play/Play";
import { Templates } from "../areas/templates/Templates";
import type { Message } from "../engine/job";
import { compileLibrary } from "../engine/lane";
import { wording } from "../lib/languages";
import { t, tc } from "../lib/words";
import { Icon } from "../ui/Icon";
import { translationNote } from "../ui/LanguageField";
import { Notice } from "../ui/Messages";
import { LanguageMenu } from "./LanguageMenu";
import { address, useRoute, type AreaProps, type Route } from "./route";
import { sections } from "./sections";
import "./shell.css";
import { useLanguage } from "./useLanguage";

/** It is not among the others, since it changes the language and so must outlast that. */
const LANGUAGES = "languages";

const AREAS = new Map<string, ComponentType<AreaProps>>([
  ["", Home],
  ["make", Make],
  ["classroom", Classroom],
  ["check", Check],
  ["play", Play],
  ["templates", Templates],
  ["about", About],
]);

interface NavigationProps {
  area: string;
  visited: Map<string, Route>;
  onLanguage: (language: string) => void;
}

function Navigation({ area, visited, onLanguage }: NavigationProps): JSX.Element {
  return (
    <header class="bar">
      <nav aria-label={t("What to do")}>
        <a class="brand" href={address("")} aria-label={t("sheetdoku: home")} aria-current={area ? undefined : "page"}>
          <Icon name="logo" />
          <span class="long">sheetdoku</span>
          {/* TRANSLATORS: under an icon on a phone, where six such words share one line: 9 letters at most. */}
          <span class="short">{tc("navigation", "Home")}</span>
        </a>
        {sections().map((section) => (
          <a
            key={section.area}
            href={address([section.area, visited.get(section.area)?.part].filter(Boolean).join("/"))}
            aria-current={section.area === area ? "page" : undefined}
          >
            <Icon name={section.icon} />
            <span class="long">{section.name}</span>
            <span class="short">{section.shortName}</span>
          </a>
        ))}
        <LanguageMenu onChoose={onLanguage} />
      </nav>
    </header>
  );
}

function BrowserWarning(): JSX.Element | null {
  const [isTooOld, setIsTooOld] = useState(false);
  useEffect(() => void compileLibrary().catch(() => setIsTooOld(true)), []);
  if (!isTooOld) return null;
  return (
    <Notice tone="error">
      {t("This browser cannot run sheetdoku. Bring it up to date, or open the page in another browser.")}
    </Notice>
  );
}

/** A fault in one area leaves the others, and their work, standing. */
function Contained({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary((error) => console.error(error));
  if (!error) return <>{children}</>;
  return (
    <Notice tone="error">
      {t("Something went wrong in this part of the page.")}{" "}
      <button type="button" class="link" onClick={retry}>
        {t("Try again")}
      </button>
    </Notice>
  );
}

/** After a move, a screen reader and the keyboard go on from the new area's heading. */
function useArrival(area: string): void {
  const previous = useRef(area);
  const name = sections().find((section) => section.area === area)?.name;
  const title = name ? t("{name} – sheetdoku", { name }) : t("sheetdoku: Sudoku to print, check and teach");
  useEffect(() => void (document.title = title), [title]);
  useEffect(() => {
    if (previous.current === area) return;
    previous.current = area;
    scrollTo(0, 0);
    const heading = document.querySelector<HTMLElement>(".area:not([hidden]) h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }, [area]);
}

export function App({ languageErrors }: { languageErrors: Message[] }): JSX.Element {
  const language = useLanguage(languageErrors);
  const route = useRoute();
  const area = AREAS.has(route.area) || route.area === LANGUAGES ? route.area : "";
  const visited = useRef(new Map<string, Route>()).current.set(area, route);
  useArrival(area);
  return (
    <>
      <Navigation area={area} visited={visited} onLanguage={language.choose} />
      <main>
        <BrowserWarning />
        {language.errors.map(({ text }) => (
          <Notice key={text} tone="error">
            {text}
          </Notice>
        ))}
        {area === LANGUAGES && (
          <div class="area">
            <Languages onOwn={language.takeOwn} />
          </div>
        )}
        {[...AREAS].map(([name, Area]) => {
          const ownRoute = visited.get(name);
          return (
            ownRoute && (
              <div key={`${name} ${language.edition}`} class="area" hidden={name !== area}>
                <Contained>
                  <Area route={ownRoute} isActive={name === area} />
                </Contained>
              </div>
            )
          );
        })}
      </main>
      <footer>
        <span>
          <Icon name="lock" /> {t("Everything stays on this device.")}
        </span>
        <span>
          {translationNote(wording().language)} <a href={address(LANGUAGES)}>{t("Languages and my own words")}</a>
        </span>
        <a href={address("about")}>{t("About and licences")}</a>
      </footer>
    </>
  );
}
