/** Debian's Firefox and WebKitGTK, which Playwright cannot drive, behind the few WebDriver commands that the tests need. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** Each command's name in Firefox's Marionette, and its method and path in WebDriver. */
const COMMANDS = {
  go: ["Navigate", "POST", "/url"],
  reload: ["Refresh", "POST", "/refresh"],
  run: ["ExecuteScript", "POST", "/execute/sync"],
  click: ["ElementClick", "POST", "/element/ID/click"],
  type: ["ElementSendKeys", "POST", "/element/ID/value"],
  act: ["PerformActions", "POST", "/actions"],
  screenshot: ["TakeScreenshot", "GET", "/screenshot"],
};

export interface Driver {
  send(command: keyof typeof COMMANDS, parameters?: Record<string, unknown>): Promise<unknown>;
  stop(): Promise<void>;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a program with a home of its own, and gives the way to end it and its children. */
function start(command: string[], home: string, variables = {}) {
  mkdirSync(home, { recursive: true });
  const env = { ...process.env, HOME: home, ...variables };
  const child = spawn(command[0], command.slice(1), { env, detached: true, stdio: "ignore" });
  return async () => {
    process.kill(-child.pid);
    await once(child, "exit");
  };
}

async function whenReady<Value>(attempt: () => Promise<Value>) {
  let value: Value;
  await expect(async () => void (value = await attempt())).toPass({ timeout: 90_000, intervals: [250] });
  return value;
}

/** Marionette's messages are their length, a colon, and JSON. */
async function* marionetteMessages(socket) {
  let bytes = Buffer.alloc(0);
  for await (const piece of socket) {
    bytes = Buffer.concat([bytes, piece]);
    for (let start; (start = bytes.indexOf(":") + 1);) {
      const end = start + parseInt(bytes.toString("ascii", 0, start));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.toString("utf8", start, end));
      bytes = bytes.subarray(end);
    }
  }
}

export async function startFirefox(home: string): Promise<Driver> {
  const port = await freePort();
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, "user.js"), `user_pref("marionette.port", ${port});\n`);
  const stop = start(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home], home);
  const socket = await whenReady(async () => {
    const attempt = connect(port, "127.0.0.1");
    await once(attempt, "connect");
    return attempt;
  });
  const messages = marionetteMessages(socket);
  await messages.next();
  async function ask(name, parameters) {
    const text = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${name}: ${error.message}`);
    return result?.value;
  }
  await ask("NewSession", {});
  return {
    send: (command, parameters = {}) => ask(COMMANDS[command][0], parameters),
    stop: () => (socket.destroy(), stop()),
  };
}

export async function startWebKit(home: string): Promise<Driver> {
  const port = await freePort();
  const stop = start(["xvfb-run", "-a", "-s", "-screen 0 1366x900x24", "WebKitWebDriver", `--port=${port}`], home);
  async function ask(method, path, parameters?) {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await whenReady(() => ask("GET", "/status"));
  const { sessionId } = await ask("POST", "/session", { capabilities: {} }).catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    send(command, parameters = {}) {
      const [, method, path] = COMMANDS[command];
      return ask(method, `/session/${sessionId}${path.replace("ID", String(parameters.id))}`, parameters);
    },
    stop: () => ask("DELETE", `/session/${sessionId}`).finally(stop),
  };
}
