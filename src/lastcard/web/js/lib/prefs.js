// What this device remembers. Where storage is blocked, it lasts until the page closes.

/** @type {Map<string, unknown>} */
const cache = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function pref(name, fallback) {
  if (!cache.has(name)) {
    try {
      cache.set(name, JSON.parse(localStorage.getItem(`lastcard.${name}`) ?? "null"));
    } catch {
      cache.set(name, null);
    }
  }
  const value = cache.get(name);
  return value !== null && typeof value === typeof fallback ? /** @type {T} */ (value) : fallback;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  cache.set(name, value);
  try {
    localStorage.setItem(`lastcard.${name}`, JSON.stringify(value));
  } catch {
    // The cache has it.
  }
}
