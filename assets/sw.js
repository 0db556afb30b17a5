// Keeps one whole release for offline play. The build puts RELEASE and FILES above this line.

const SCOPE = self.registration.scope;
// One origin can hold many sites, and even two copies of this one.
const OURS = `redspots ${SCOPE} `;
const CACHE = OURS + RELEASE;

async function download(name, integrity) {
  // A hashed name always means the same bytes, so an earlier release's copy will do.
  const kept = integrity && (await caches.match(name));
  if (kept) return kept;
  const fresh = (cache) => fetch(name, { cache, integrity: integrity ?? "" });
  const response = await (integrity ? fresh("force-cache").catch(() => fresh("reload")) : fresh("no-cache"));
  const body = await response.blob();
  const ours = integrity || name === "notices.txt" || (await body.text()).includes(RELEASE);
  if (!response.ok || !ours) throw new Error(`${name} is missing or from another release`);
  // A new response, since one that was redirected can't answer a navigation.
  const headers = new Headers(response.headers);
  for (const stale of ["content-encoding", "content-length", "vary"]) headers.delete(stale);
  return new Response(body, { headers });
}

async function install() {
  const names = Object.keys(FILES);
  const responses = await Promise.all(names.map((name) => download(name, FILES[name])));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, place) => cache.put(name, responses[place])));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request, name) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html";
  const name = [path, `${path}.html`].find((name) => Object.hasOwn(FILES, name));
  if (name) event.respondWith(answer(request, name));
});
