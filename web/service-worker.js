// Keeps the app for use without a network. The build fills in its files and their fingerprint.

const [FILES, FINGERPRINT] = ['@FILES@', '@FINGERPRINT@'];
// Several copies of the app may share an origin.
const PREFIX = `tauscope ${self.registration.scope} `;
const CACHE = PREFIX + FINGERPRINT;

self.addEventListener('install', (event) => {
  const requests = FILES.split(' ').map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// This comes only when no page of the earlier build is open, so none loses the files that it has yet to load.
self.addEventListener('activate', (event) => {
  const drop = (name) => name.startsWith(PREFIX) && name !== CACHE && caches.delete(name);
  event.waitUntil(caches.keys().then((names) => Promise.all([...names.map(drop), self.clients.claim()])));
});

// An asset's name changes with its content. Everything else comes from the network while there is one.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  const kept = () =>
    caches.match(request.mode === 'navigate' ? './' : request, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(
    request.url.startsWith(`${self.registration.scope}assets/`)
      ? kept().then((response) => response ?? fetch(request))
      : fetch(request).catch(async () => (await kept()) ?? Response.error()),
  );
});
