/** A user of the page in a browser that has only a Driver. Controls are found by their words. */
import { expect } from "@playwright/test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Driver } from "./drivers";

function controlNamed(words: string) {
  const shown = [...document.querySelectorAll<HTMLElement>("button, a, label, summary, [role=gridcell]")].filter(
    (each) => each.getClientRects().length && !each.matches(":disabled"),
  );
  const found = shown.find((each) => (each.getAttribute("aria-label") ?? each.innerText).trim().includes(words));
  const control = found instanceof HTMLLabelElement ? found.control : found;
  control?.scrollIntoView({ block: "center" });
  return control;
}

/** Neither driver tells of downloads, so the link that starts one is caught, with the file that it points to. */
function catchDownloads() {
  const blobs = new Map();
  const createAddress = URL.createObjectURL;
  URL.createObjectURL = (blob) => [createAddress(blob)].map((address) => (blobs.set(address, blob), address))[0];
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => (window.caught = [this.download, String(reader.result).split(",")[1]]);
    reader.readAsDataURL(blobs.get(this.href));
  };
  window.caught = undefined;
}

function dropOnZone(files: [string, string][]) {
  const dataTransfer = new DataTransfer();
  for (const [name, base64] of files)
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
  const zone = [...document.querySelectorAll(".drop-zone")].find((each) => each.getClientRects().length);
  zone?.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
  return Boolean(zone);
}

export function visitor(driver: Driver, folder: string) {
  mkdirSync(folder, { recursive: true });
  const run = (code, ...args) => driver.send("run", { script: `return (${code})(...arguments)`, args });
  async function until(code, ...args) {
    let value;
    await expect.poll(async () => (value = await run(code, ...args)), `${args}`.slice(0, 80)).toBeTruthy();
    return value;
  }
  const find = async (words) => Object.values(await until(controlNamed, words))[0];
  const click = async (words) => driver.send("click", { id: await find(words) });
  return {
    run,
    until,
    click,
    go: (url) => driver.send("go", { url }),
    reload: () => driver.send("reload"),
    type: async (words, text) => driver.send("type", { id: await find(words), text }),
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return driver.send("act", { actions: [{ type: "key", id: "keys", actions }] });
    },
    sees: (words) => until((text) => document.querySelector("main")?.innerText.includes(text), words),
    drop: (...paths) =>
      until(
        dropOnZone,
        paths.map((path) => [basename(path), readFileSync(path, "base64")]),
      ),
    async download(words) {
      await run(catchDownloads);
      await click(words);
      const [name, base64] = await until(() => window.caught);
      writeFileSync(join(folder, name), base64, "base64");
      return join(folder, name);
    },
    async screenshot(name) {
      writeFileSync(join(folder, `${name}.png`), String(await driver.send("screenshot")), "base64");
    },
  };
}
