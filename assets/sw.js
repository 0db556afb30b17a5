// Keeps one whole release for offline play. The build puts RELEASE, FILES and xz.js above this line.

const SCOPE = self.registration.scope;
// One origin can hold many sites, and even two copies of this one.
const OURS = `redspots ${SCOPE} `;
const CACHE = OURS + RELEASE;
// Hashing a bigger file would slow the start, so only its size is checked until `mend` runs.
const HASHED_WHEN_SERVED = 200_000;

class OtherRelease extends Error {}

async function hash(blob) {
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

// Whether our copy of a file is still what was stored.
async function intact(name, hashedUpTo = Infinity) {
  try {
    const response = await caches.match(name, { cacheName: CACHE });
    const blob = await response.blob();
    if (String(blob.size) !== response.headers.get("stored-size")) return false;
    return blob.size > hashedUpTo || (await hash(blob)) === response.headers.get("stored-hash");
  } catch {
    return false;
  }
}

// An .xz is stored unpacked, so that no later visit waits for that. A damaged one gives nothing.
function unpack(blob) {
  const { XzReadableStream } = self["xz-decompress"];
  return new Response(new XzReadableStream(blob.stream())).blob().catch(() => new Blob());
}

// The response as it is stored, or nothing if it isn't this release's file.
async function checked(name, response) {
  if (!response?.ok) return;
  const packed = name.endsWith(".xz") && !response.headers.has("stored-hash");
  const blob = packed ? await unpack(await response.blob()) : await response.blob();
  const sum = await hash(blob);
  // Hosts may touch pages up, so those have no hash, and are known by the release that they name.
  const text = FILES[name] ? "" : await blob.text();
  const whole = !name.endsWith(".html") || text.includes("</html>");
  if (FILES[name] ? sum !== FILES[name] : !(whole && (name === "notices.txt" || text.includes(RELEASE)))) return;
  // A new response, since one that was redirected can't answer a navigation.
  const headers = new Headers(response.headers);
  for (const stale of ["content-encoding", "content-length", "vary"]) headers.delete(stale);
  if (packed) headers.set("content-type", name.includes(".wasm") ? "application/wasm" : "application/zip");
  headers.set("stored-size", blob.size);
  headers.set("stored-hash", sum);
  return new Response(blob, { headers });
}

// Safari can reject a lookup, which must never be worse than finding nothing.
const lookUp = (name, options) => caches.match(name, options).catch(() => undefined);

async function download(name) {
  // A hashed name always means the same bytes, so an earlier release's copy or the browser's will do.
  const kept =
    FILES[name] &&
    ((await checked(name, await lookUp(name))) ?? (await checked(name, await fetch(name, { cache: "force-cache" }))));
  if (kept) return kept;
  const response = await fetch(name, { cache: FILES[name] ? "reload" : "no-cache" });
  if (!response.ok && response.status !== 404) throw new Error(`${name}: ${response.status}`);
  const fresh = await checked(name, response);
  if (!fresh) throw new OtherRelease(name);
  return fresh;
}

// Fetches whatever is missing or damaged, and stores all of it or leaves no copy at all.
async function fill() {
  const sound = await Promise.all(Object.keys(FILES).map((name) => intact(name)));
  const names = Object.keys(FILES).filter((_, place) => !sound[place]);
  const responses = await Promise.all(names.map(download)).catch(async (error) => {
    // Without the copy, the next visit gets the host's own release.
    if (error instanceof OtherRelease) await caches.delete(CACHE);
    throw error;
  });
  const cache = await caches.open(CACHE);
  const stored = await Promise.allSettled(names.map((name, place) => cache.put(name, responses[place])));
  const failure = stored.find(({ status }) => status === "rejected");
  if (failure) {
    await caches.delete(CACHE);
    throw failure.reason;
  }
}

let mending;
function mend() {
  mending ??= fill()
    .then(() => true, () => false)
    .finally(() => (mending = undefined));
  return mending;
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request, name) {
  const [sound, stored] = await Promise.all([intact(name, HASHED_WHEN_SERVED), lookUp(name, { cacheName: CACHE })]);
  return (sound && stored) || fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "mend") event.waitUntil(mend().then((whole) => event.ports[0].postMessage(whole)));
  else self.skipWaiting();
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html";
  const name = [path, `${path}.html`].find((name) => Object.hasOwn(FILES, name));
  if (name) event.respondWith(answer(request, name));
});
