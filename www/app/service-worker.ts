// Keeps a whole release of the site, so that it opens offline and never mixes two. It leaves when the site does.
declare const SITE_FILES: string[];
declare const SITE_RELEASE: string;

interface WorkerEvent {
  request: Request;
  source: { postMessage(message: unknown): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The DOM and WebWorker type libraries cannot share one project.
const worker = self as unknown as {
  addEventListener(type: "install" | "activate" | "fetch" | "message", listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: { scope: string; unregister(): Promise<boolean> };
};

/** Every release of this script contains this text, which is how it recognises itself on the host. */
const SIGNATURE = "mahjong-rules service worker";
/** How long a page waits for the host before it opens from the cache. */
const PATIENCE_MS = 1500;
/** A request that hangs would hold up the next release's worker. */
const GIVE_UP_MS = 15_000;

// Two copies of the site on one host share the cache storage.
const PREFIX = `mahjong-rules ${worker.registration.scope} `;
const CACHE = PREFIX + SITE_RELEASE;

/** The names of this site's caches, the oldest first. */
const ownCaches = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

const drop = (names: string[]): Promise<unknown> => Promise.all(names.map((name) => caches.delete(name)));

async function keepSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...SITE_FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** The release before this one stays, as a page of it may be half loaded. */
async function takeOver(): Promise<void> {
  await drop((await ownCaches()).filter((name) => name !== CACHE).slice(0, -1));
  await worker.clients.claim();
}

/** Whether the host no longer serves this site. A host that is out of reach, busy or broken does not count. */
async function siteIsGone(): Promise<boolean> {
  try {
    const response = await fetch(location.href, {
      cache: "no-store",
      redirect: "manual",
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    if (response.status >= 500 || response.status === 408 || response.status === 429) return false;
    return !(await response.text()).includes(SIGNATURE);
  } catch {
    return false;
  }
}

/** Browsers keep a worker whose script has gone, and it would hide whatever is served here next. */
async function leaveIfSiteIsGone(): Promise<void> {
  if (!(await siteIsGone())) return;
  await drop(await ownCaches());
  await worker.registration.unregister();
}

/** A chunk is named by its content, and a page of the release before may still ask for one of its own. */
async function keptChunk(request: Request): Promise<Response | undefined> {
  if (!/\/chunk-\w+\.js$/.test(request.url)) return undefined;
  const kept = await Promise.all((await ownCaches()).map((cacheName) => caches.match(request, { cacheName })));
  return kept.find(Boolean);
}

async function answer(request: Request, release: string): Promise<Response> {
  const kept =
    (await caches.match(request, { cacheName: PREFIX + release, ignoreSearch: true })) ?? (await keptChunk(request));
  if (!kept) return fetch(request);
  // Some hosts redirect "x.html" to "x", and browsers refuse a redirected answer to a navigation.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

async function respond(event: WorkerEvent): Promise<Response> {
  const { request } = event;
  if (request.mode !== "navigate")
    return answer(request, new URL(request.url).searchParams.get("release") ?? SITE_RELEASE);
  const checked = leaveIfSiteIsGone();
  event.waitUntil(checked);
  await Promise.race([checked, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return answer(request, SITE_RELEASE);
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
worker.addEventListener("message", (event) => event.source.postMessage({ release: SITE_RELEASE }));

export {};
