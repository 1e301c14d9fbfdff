// What this tab alone remembers, for a reload.

/** @param {string} name */
export function keptInTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`lastcard.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function keepInTab(name, value) {
  try {
    sessionStorage.setItem(`lastcard.${name}`, JSON.stringify(value));
  } catch {
    // It is too big, or storage is forbidden. Only a reload will miss it.
  }
}
