// The service worker, which keeps one release whole so that the page opens with no network.

/** The build writes this ahead of the script. The page itself is in it, so it always matches the files. */
declare const RELEASE: { id: string; page: string; files: string[] };

// TypeScript's own types for service workers cannot be loaded beside those for pages.
// The export makes this file a module, so that `self` is its own.
export interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

/** How long to wait for the server's page before showing the cached one. */
const TIMEOUT_MILLISECONDS = 2000;

const { scope } = self.registration;
/** Other sites on this origin, and other copies of this one, have caches too. */
const PREFIX = `lsek ${scope} `;

async function keepRelease(): Promise<void> {
  await (await caches.open(PREFIX + RELEASE.id)).addAll(RELEASE.files);
  await self.skipWaiting();
}

/** The release before stays, since a tab that is still open may yet ask for its files. */
async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE.id,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The server's page if it can be had, so that a new release shows at once. */
async function page(request: Request): Promise<Response> {
  const fresh = await Promise.race([
    fetch(request, { cache: "no-cache" }).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MILLISECONDS)),
  ]);
  if (fresh && fresh.status < 500) return fresh;
  return new Response(RELEASE.page, { headers: { "content-type": "text/html; charset=utf-8" } });
}

/** A file's name holds a hash of its contents, so a kept one is never out of date. */
async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  if (address === scope || address === `${scope}index.html`) event.respondWith(page(event.request));
  else if (address.startsWith(`${scope}assets/`)) event.respondWith(file(event.request));
});
