import { adoptFirstLanguage } from "./shell/useLanguage";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/feedback.css";
import { render } from "preact";
import { App } from "./shell/App";
import { offerOffline } from "./shell/offline";

// A file that misses its drop zone would otherwise replace the page.
for (const type of ["dragover", "drop"] as const)
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });

const app = document.body.appendChild(Object.assign(document.createElement("div"), { id: "app" }));
void adoptFirstLanguage().then((errors) => render(<App languageErrors={errors} />, app));
offerOffline();
