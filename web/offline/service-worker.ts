// Keeps the app for use without a network. The shell, which is all that the workbench needs, is cached when this
// worker is installed. The rest is cached as it is used, or when a page says that it is idle.

import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheFallbackPlugin, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst, NetworkOnly } from 'workbox-strategies';

interface BuiltFile {
  url: string;
  revision: string | null;
  shell: boolean;
}

declare const self: ServiceWorkerGlobalScope;

/** A network that has not answered after this long is taken to be down. */
const networkTimeoutSeconds = 3;
/** Some hosts vary their answers by Origin, which a page sends with a script and this worker does not. */
const matchOptions = { ignoreVary: true };

const { scope } = self.registration;
/** The build fills these in: see scripts/lib/offline.mjs. */
const files = self.__WB_MANIFEST as BuiltFile[];
const restUrls = files.filter((file) => !file.shell).map((file) => new URL(file.url, scope).href);

const shell = new PrecacheController();
shell.strategy.matchOptions = matchOptions;
shell.precache(files.filter((file) => file.shell));

// The page comes from the network while there is one, so that a visit gets the newest build.
const cachedPage = new PrecacheFallbackPlugin({ fallbackURL: 'index.html', precacheController: shell });
registerRoute(new NavigationRoute(new NetworkOnly({ networkTimeoutSeconds, plugins: [cachedPage] })));
registerRoute(new PrecacheRoute(shell));
// An asset's name changes with its content, so a cached one is never stale. Any other file may be.
registerRoute(({ url }) => url.href.startsWith(`${scope}assets/`), new CacheFirst({ matchOptions }));
registerRoute(
  ({ url }) => restUrls.includes(url.href),
  new NetworkFirst({ networkTimeoutSeconds, matchOptions }),
);

async function cacheTheRest(): Promise<void> {
  const cache = await caches.open(cacheNames.runtime);
  // One file at a time leaves the network to the page.
  for (const url of restUrls) {
    if (!(await cache.match(url, matchOptions))) await cache.add(url);
  }
}

async function dropOtherBuilds(): Promise<void> {
  const cache = await caches.open(cacheNames.runtime);
  for (const request of await cache.keys()) {
    if (!restUrls.includes(request.url)) await cache.delete(request);
  }
  // Version 0.1.0 names its caches so. Those of another scope belong to another copy of the app.
  for (const name of await caches.keys()) {
    if (name.startsWith(`tauscope ${scope} `)) await caches.delete(name);
  }
}

self.addEventListener('message', (event) => {
  if (event.data === 'idle') event.waitUntil(cacheTheRest());
});
// This comes only when no page of the earlier build is open, so none loses the files that it has yet to load.
self.addEventListener('activate', (event) => event.waitUntil(dropOtherBuilds()));
clientsClaim();
