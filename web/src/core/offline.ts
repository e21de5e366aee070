// The page's side of working without a network. The other side is web/offline/service-worker.ts.

/** Safari has no idle callbacks. */
const whenIdle = globalThis.requestIdleCallback ?? setTimeout;

/** Installs the service worker, and has it cache the whole app once the page is idle. */
export async function keepForOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./service-worker.js');
  await new Promise((resume) => whenIdle(resume));
  // A newer build's worker waits until this page is closed. It fills its cache meanwhile.
  const tellNewestWorker = (): void => {
    const newest = registration.installing ?? registration.waiting ?? registration.active;
    newest?.postMessage('idle');
  };
  tellNewestWorker();
  registration.addEventListener('updatefound', tellNewestWorker);
}
