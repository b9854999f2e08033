/**
 * Keeps every file of the app, so that it works offline. A new version takes over only when the
 * old one's tabs have closed, so a page never mixes the files of two.
 */
declare const self: ServiceWorkerGlobalScope;
/** The build fills in these two. */
declare const FILES: string[];
declare const VERSION: string;

/** One host may have the app in several folders. */
const PREFIX = `ripple ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a browser opens no page that came that way.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(self.registration.scope))
    event.respondWith(answer(event.request));
});

export {};
