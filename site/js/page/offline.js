// Whether this device can play with no network, and the arrival of new releases.

import { asset, ROOT } from "#page/lib/address.js";
import { isOutOfSpace } from "../shared/file-cache.js";
import { engine, listen } from "./engine.js";
import { JOIN_PAGE } from "./links.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export const offline = {
  state: /** @type {"preparing" | "ready" | "no_space" | "impossible"} */ ("preparing"),
  /** A newer release is on the device, and the next load will show it. */
  superseded: false,
  changed: () => {},
};

const folder = asset("").slice(ROOT.pathname.length, -1);
let retryMs = FIRST_RETRY_MS;
let retry = 0;
// That page comes from the network, and so may be newer than the release on the device.
let mayBeAhead = location.pathname.endsWith(JOIN_PAGE);

/** @param {typeof offline.state} state */
function become(state) {
  offline.state = state;
  offline.changed();
}

async function tryLater() {
  clearTimeout(retry);
  retry = setTimeout(check, retryMs);
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  const isFull = await isOutOfSpace(ROOT);
  if (offline.state !== "ready") become(isFull ? "no_space" : "preparing");
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<{folder: string, whole: boolean}>}
 */
const askWorker = (worker) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ folder }, [port2]);
  });

/** @param {ServiceWorker | null} arriving */
function watch(arriving) {
  if (!arriving) return;
  arriving.onstatechange = () => {
    if (arriving.state === "activated") check();
    if (arriving.state === "redundant") tryLater();
  };
}

async function check() {
  let registration;
  try {
    const address = new URL("service-worker.js", ROOT);
    registration = await navigator.serviceWorker.register(address, { updateViaCache: "none" });
  } catch (error) {
    // A network error is a TypeError, and anything else is the browser's refusal.
    return error instanceof TypeError ? tryLater() : become("impossible");
  }
  if (!registration) return become("impossible");
  registration.onupdatefound = () => watch(registration.installing);
  watch(registration.installing);
  if (!registration.active) return;
  registration.update().catch(() => {});
  const kept = await askWorker(registration.active);
  offline.superseded = kept.whole && kept.folder !== folder && isKept() && !mayBeAhead;
  mayBeAhead &&= kept.folder !== folder;
  become(kept.whole ? "ready" : "preparing");
  if (!kept.whole) tryLater();
}

function hasServiceWorkers() {
  try {
    return Boolean(navigator.serviceWorker);
  } catch {
    return false;
  }
}

/** Whether this page came from the device, and so has little or nothing to download. */
export const isKept = () => hasServiceWorkers() && navigator.serviceWorker.controller !== null;

export function keepOffline() {
  if (!hasServiceWorkers()) return become("impossible");
  const begin = () => {
    navigator.serviceWorker.addEventListener("controllerchange", check);
    addEventListener("online", check);
    document.addEventListener("visibilitychange", () => document.hidden || check());
    check();
  };
  // The worker keeps the parts that it downloads, so going second fetches nothing twice.
  if (isKept() || engine.failure) return begin();
  const stop = listen(() => {
    if (!engine.downloaded && !engine.failure) return;
    stop();
    begin();
  });
}
