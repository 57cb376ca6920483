import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { embeddedText } from "../../engine/embedded";
import { forgetStored } from "../../lib/stored";
import { forgetTabFiles } from "../../lib/tabFiles";
import { t } from "../../lib/words";
import "./about.css";

async function forgetEverything(): Promise<void> {
  if (!confirm(t("Forget all settings, names and the game in hand? Files that you downloaded are not touched.")))
    return;
  await forgetTabFiles();
  forgetStored();
  location.reload();
}

export function About(): JSX.Element {
  const [licences, setLicences] = useState("");
  return (
    <div class="stack prose">
      <h1>{t("About sheetdoku")}</h1>
      <p>
        {t(
          "This is version {version}. Every puzzle that it makes has exactly one solution, needs no guessing, and has the level on its label.",
          { version: VERSION },
        )}
      </p>
      <h2>{t("Your privacy")}</h2>
      <p>
        {t(
          "All the work is done on this device, and nothing is sent anywhere. This browser keeps your settings and your game. It keeps pupils’ names and files only while the tab is open, unless you ask it to remember a class.",
        )}
      </p>
      <div>
        <button type="button" class="button" onClick={forgetEverything}>
          {t("Forget everything on this device")}
        </button>
      </div>
      <h2>{t("Without the internet")}</h2>
      <p>
        {t(
          "After one visit the page opens offline too. To give it an icon of its own, choose Install or Add to Home Screen in your browser’s menu.",
        )}
      </p>
      <h2>{t("Licences")}</h2>
      <p>{t("sheetdoku is free software, under the MIT licence. It holds libraries and fonts that others wrote.")}</p>
      <details class="more" onToggle={() => void embeddedText("licences").then(setLicences)}>
        <summary>{t("Their licences, and how to replace a library")}</summary>
        <pre class="licences" dir="ltr" lang="en">
          {licences}
        </pre>
      </details>
    </div>
  );
}
