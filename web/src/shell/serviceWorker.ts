/** Becomes offline.js. It keeps the page for use without a network, and each further font once it has been loaded. */

/** Both come from the build. A new page has a new name, and so replaces the one that was kept. */
declare const PAGE_NAME: string;
declare const KEPT_FILES: string[];

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: { scope: string };
};

/** Other pages of the same host share the list of caches. */
const prefix = `sheetdoku ${worker.registration.scope} `;
const cacheName = prefix + PAGE_NAME;

async function keepPage(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(KEPT_FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function forgetOlderPages(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const cache = await caches.open(cacheName);
  const kept = await cache.match(url.pathname.replace(/\/$/, "/index.html"));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.destination === "script") await cache.put(url.pathname, response.clone());
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepPage()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderPages()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});

export {};
