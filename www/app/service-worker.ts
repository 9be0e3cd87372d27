// Keeps one whole version of the site, so that it opens offline and never mixes two releases.
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The DOM and WebWorker type libraries cannot share one project.
const worker = self as unknown as {
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: { scope: string };
};

// Two copies of the site on one host share the cache storage.
const PREFIX = `mahjong-rules ${worker.registration.scope} `;
const CACHE = PREFIX + SITE_VERSION;

async function keepSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...SITE_FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  if (!kept) return fetch(request);
  // Some hosts redirect "x.html" to "x", and browsers refuse a redirected answer to a navigation.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
