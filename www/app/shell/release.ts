// The page's side of the service worker: it installs it, and learns from it when another release has been kept.

/** The build puts the release in the script's address. `import.meta.url` loses it when the cache answers. */
const RUNNING = document.querySelector<HTMLScriptElement>('script[src^="app.js?release="]')?.src.split("=").at(-1);

export function keepOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  // Without a service worker the page still runs offline until it is closed, so a refusal needs no message.
  const registered = navigator.serviceWorker.register("service-worker.js");
  const check = (): void => void registered.then((registration) => registration.update()).catch(() => {});
  check();
  // A phone keeps a tab for weeks without loading it again.
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** Calls `listener` whenever a reload would open another release than this one. Gives the function that stops it. */
export function onNewRelease(listener: () => void): () => void {
  const watch = new AbortController();
  if ("serviceWorker" in navigator) {
    const { serviceWorker } = navigator;
    const ask = (): void => serviceWorker.controller?.postMessage("release");
    serviceWorker.addEventListener(
      "message",
      ({ data }: MessageEvent<{ release?: string } | null>) => data?.release && data.release !== RUNNING && listener(),
      { signal: watch.signal },
    );
    serviceWorker.addEventListener("controllerchange", ask, { signal: watch.signal });
    ask();
  }
  return () => watch.abort();
}
