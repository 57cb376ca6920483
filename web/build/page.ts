/** page SITE WASM_FOLDER FONT_PARTS LICENCES VERSION: writes index.html, and what a host needs beside it, into SITE. */
import { buildSync, type BuildOptions } from "esbuild";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packed } from "./packed";

const [site = "", wasmFolder = "", fontParts = "", licencesFile = "", version = ""] = process.argv.slice(2);

/** The first browsers with WebAssembly's vectors and DecompressionStream. */
const BROWSERS = ["chrome111", "firefox113", "safari16.4"];

function bundle(entry: string, define: BuildOptions["define"] = {}): { script: string; style: string } {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    outdir: "out",
    target: BROWSERS,
    loader: { ".png": "dataurl", ".xlsx": "binary" },
    define,
  });
  const output = (ending: string) => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  return { script: output(".js"), style: output(".css") };
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}

/** Nothing may be fetched or sent. 'self' is there for the further fonts, and for installing. */
function securityPolicy(script: string, style: string): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${digest(script)}' 'wasm-unsafe-eval' 'self'`,
    `style-src 'sha256-${digest(style)}'`,
    "img-src data: blob: 'self'",
    "worker-src blob: 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function licences(): string {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8")) as { dependencies: Record<string, string> };
  const ofPackages = Object.entries(dependencies).map(([name, release]) => {
    const folder = join("node_modules", name);
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each)) ?? "LICENSE";
    return `==== ${name} ${release} ====\n\n${readFileSync(join(folder, file), "utf8")}`;
  });
  return [readFileSync(licencesFile, "utf8"), ...ofPackages].join("\n\n");
}

function embeddedParts(licenceText: string): string {
  const loader = readFileSync(join(wasmFolder, "sheetdoku.js"), "utf8");
  const parts = {
    library: packed(readFileSync(join(wasmFolder, "sheetdoku.wasm"))),
    worker: packed(`${loader}\n;${bundle("src/engine/worker.ts").script}`),
    licences: packed(licenceText),
    ...(JSON.parse(readFileSync(fontParts, "utf8")) as Record<string, string>),
  };
  return Object.entries(parts)
    .map(([name, text]) => `<script type="text/plain" id="embedded-${name}">${text}</script>`)
    .join("\n");
}

function page(licenceText: string): string {
  const { script, style } = bundle("src/main.tsx", { VERSION: JSON.stringify(version) });
  const values: Record<string, string> = {
    policy: securityPolicy(script, style),
    icon: `data:image/svg+xml;base64,${readFileSync("static/icon.svg", "base64")}`,
    style: `<style>${style}</style>`,
    parts: embeddedParts(licenceText),
    script: `<script>${script}</script>`,
  };
  return readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? "");
}

const licenceText = licences();
const html = page(licenceText);
const offline = bundle("src/shell/serviceWorker.ts", {
  PAGE_NAME: JSON.stringify(digest(html)),
  KEPT_FILES: JSON.stringify(["index.html", ...readdirSync("static")]),
});
cpSync("static", site, { recursive: true });
writeFileSync(join(site, "licences.txt"), licenceText);
writeFileSync(join(site, "offline.js"), offline.script);
writeFileSync(join(site, "index.html"), html);
