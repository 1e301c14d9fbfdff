// The engine's files, from the cache or else the network. A broken download goes on where it was.

import { download, fewAtATime, openCache } from "../shared/file-cache.js";

const FIRST_PATIENCE_MS = 30_000;
const LONGEST_PATIENCE_MS = 240_000;
const LONGEST_PAUSE_MS = 5000;

/**
 * @param {URL} root
 * @param {(share: number, stalled: boolean) => void} report
 */
export async function fetchEngine(root, report) {
  // Without a cache, as on plain HTTP, the engine is downloaded each time.
  const cache = await Promise.resolve(root)
    .then(openCache)
    .catch(() => null);
  const parts = Object.values(ENGINE).flat();
  /** @type {Map<ReleaseFile, ArrayBuffer>} */
  const bytes = new Map();

  /** @param {ReleaseFile} part */
  async function obtain(part) {
    const url = new URL(part.path, root);
    let response = await cache?.match(url).catch(() => undefined);
    if (!response) {
      response = await downloadRetrying(root, part, () => report(bytes.size / parts.length, true));
      await cache?.put(url, response.clone()).catch(() => {});
    }
    bytes.set(part, await response.arrayBuffer());
    report(bytes.size / parts.length, false);
  }

  /** @param {ReleaseFile[]} pack */
  function unpack(pack) {
    const packed = new Blob(pack.map((part) => /** @type {ArrayBuffer} */ (bytes.get(part))));
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  try {
    await fewAtATime(parts, obtain);
    const { wasm, library, lastcard, extension } = ENGINE;
    const files = await Promise.all([wasm, library, lastcard, extension].map(unpack));
    return { wasm: files[0], library: files[1], lastcard: files[2], extension: files[3] };
  } catch (error) {
    // What was kept has been damaged since, so the next try starts afresh.
    await Promise.all(parts.map((part) => cache?.delete(new URL(part.path, root))));
    throw error;
  }
}

/**
 * @param {URL} root
 * @param {ReleaseFile} part
 * @param {() => void} failed
 */
async function downloadRetrying(root, part, failed) {
  for (let tries = 0; ; tries++) {
    try {
      const patience = Math.min(FIRST_PATIENCE_MS * 2 ** tries, LONGEST_PATIENCE_MS);
      return await download(root, part, patience);
    } catch {
      failed();
      await new Promise((go) => setTimeout(go, Math.min(250 * 2 ** tries, LONGEST_PAUSE_MS)));
    }
  }
}
