// Keeps one whole release on the device. No address is ever used for two different files, so a
// page that is open goes on with its own release while the next one arrives.

import { download, fewAtATime, openCache } from "./shared/file-cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(".", location.href);
const PATIENCE_MS = 120_000;
const PAGE_PATIENCE_MS = 10_000;
// Written last, so only a release that arrived whole has one.
const WHOLE_MARKER = "/whole";
const JOIN_PAGE = "join.html";

/** @param {string} path */
const urlOf = (path) => new URL(path, ROOT).href;

const keptUrls = async () => (await (await openCache(ROOT)).keys()).map(({ url }) => url);

async function keepEverything() {
  const [cache, kept] = [await openCache(ROOT), new Set(await keptUrls())];
  await fewAtATime(
    FILES.filter(({ path }) => !kept.has(urlOf(path))),
    async (file) => cache.put(urlOf(file.path), await download(ROOT, file, PATIENCE_MS)),
  );
  if (!kept.has(urlOf(FOLDER + WHOLE_MARKER)))
    await cache.put(urlOf(FOLDER + WHOLE_MARKER), new Response(""));
}

/** Part of a later release may be here too, so nothing goes unless an earlier one is to go. */
async function dropEarlierReleases() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const others = windows.filter(({ url }) => url.startsWith(ROOT.href)).length - 1;
  if (others > 0 || worker.registration.installing || worker.registration.waiting) return;
  const ours = new Set([FOLDER + WHOLE_MARKER, ...FILES.map(({ path }) => path)].map(urlOf));
  const unused = (await keptUrls()).filter((url) => !ours.has(url));
  if (!unused.some((url) => url.endsWith(WHOLE_MARKER))) return;
  const cache = await openCache(ROOT);
  await Promise.all(unused.map((url) => cache.delete(url)));
}

/** A page asks whether it is safe offline. Whatever was evicted is fetched again. @param {ExtendableMessageEvent} event */
async function answer({ data, ports: [port] }) {
  try {
    if (data.folder === FOLDER) await dropEarlierReleases();
    await keepEverything();
    port.postMessage({ folder: FOLDER, whole: true });
  } catch {
    port.postMessage({ folder: FOLDER, whole: false });
  }
}

/** @param {Request} request */
async function respond(request) {
  const kept = await openCache(ROOT)
    .then((cache) => cache.match(request.url))
    .catch(() => undefined);
  return kept ?? fetch(request);
}

/**
 * Any site on this origin can clear our cache, and many a service worker does. The host may have
 * a later release by then, without this one's files, so it is asked for its page.
 */
async function page(/** @type {string} */ name) {
  const kept = new Set(await keptUrls().catch(() => []));
  const isWhole = FILES.every(({ path }) => kept.has(urlOf(path)));
  // A guest is online, and is best off with the latest release.
  if (isWhole && name !== JOIN_PAGE) return INDEX_HTML;
  const fallback = isWhole ? INDEX_HTML : CLEARED_HTML;
  try {
    const signal = AbortSignal.timeout(PAGE_PATIENCE_MS);
    const response = await fetch(urlOf(name), { cache: "no-store", signal });
    return response.ok ? await response.text() : fallback;
  } catch {
    return fallback;
  }
}

worker.addEventListener("install", (event) =>
  event.waitUntil(keepEverything().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT.href)) return;
  const path = new URL(url).pathname.slice(ROOT.pathname.length);
  if (mode !== "navigate") event.respondWith(respond(event.request));
  else if (["", "index.html", JOIN_PAGE].includes(path)) {
    const headers = { "content-type": "text/html; charset=utf-8" };
    event.respondWith(page(path || "index.html").then((html) => new Response(html, { headers })));
  }
});
