// Keeps one whole version of the app, and serves nothing else. The build puts
// the constant `site` before this text, so any change makes a new service worker.
// A browser lets that one take over only if it installed without fault, and
// only once every page of the old one has closed, or a page asks for it.
"use strict";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the app may lie in other folders of the same host.
const cachePrefix = `couillon ${service.registration.scope} `;
const cacheName = cachePrefix + site.version;

/**
 * Fetches a file, and refuses it unless it is this version's, to the last byte.
 * @param {SiteFile} file
 * @param {(bytes: number) => void} count
 */
async function fetchWhole(file, count) {
  const response = await fetch(file.name, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${file.name}: ${response.status}`);
  const content = new Uint8Array(file.size);
  const reader = response.body.getReader();
  for (let filled = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    content.set(part.value, filled);
    filled += part.value.length;
    count(part.value.length);
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (btoa(String.fromCharCode(...digest)) !== file.sha256) throw new Error(`${file.name} is not of this version`);
  const headers = new Headers({ "Content-Type": file.type });
  // A worker takes its policy from a header alone, which a static host may not send. The page has its own.
  if (file.name !== "index.html") headers.set("Content-Security-Policy", site.policy);
  return new Response(content, { headers });
}

async function install() {
  const pages = await service.clients.matchAll({ includeUncontrolled: true });
  const total = site.files.reduce((sum, file) => sum + file.size, 0);
  let fetched = 0;
  const percent = () => Math.floor(100 * fetched / total);
  const responses = await Promise.all(site.files.map((file) => fetchWhole(file, (bytes) => {
    const before = percent();
    fetched += bytes;
    if (percent() > before) for (const page of pages) page.postMessage(percent() / 100);
  })));
  const cache = await caches.open(cacheName);
  await Promise.all(site.files.map((file, i) => cache.put(file.name, responses[i])));
}

async function activate() {
  await service.clients.claim();
  for (const name of await caches.keys()) {
    const newerIsComing = service.registration.installing ?? service.registration.waiting;
    if (name.startsWith(cachePrefix) && name !== cacheName && !newerIsComing) await caches.delete(name);
  }
}

/** @type {Promise<void> | undefined} */
let filling;

/** A browser may erase the cache and keep the service worker. That fails if the host has another version, which then comes as an update. */
async function fillCache() {
  const kept = await (await caches.open(cacheName)).keys();
  if (kept.length < site.files.length) await install();
}

/** @param {ExtendableMessageEvent} event */
function answer(event) {
  if (event.data === "take over") return service.skipWaiting();
  filling ??= fillCache().catch(console.warn).finally(() => { filling = undefined; });
  return filling;
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  if (address === `${service.registration.scope}last-board.jpg`) { // see worker.js
    return await caches.match(address, { cacheName: "last board" }) ?? new Response(null, { status: 204 });
  }
  const kept = await caches.match(address === service.registration.scope ? "index.html" : address, { cacheName });
  return kept ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("message", (event) => event.waitUntil(answer(event)));
service.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
