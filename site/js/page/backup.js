// Everything on this device, to a file and back. lastcard/device/backup.py checks and merges games.

import { remember, withChanges } from "#page/lib/prefs.js";
import { loadPeople, separatePictures } from "#page/people/changes.js";
import { storedPeople } from "#page/people/people.js";
import { batchesOf, checkSize, filesOf, parse } from "./backup-file.js";
import { askToPersist } from "./persistence.js";
import { ask, readStore } from "./requests.js";

const PREFIX = "lastcard.";
// These are about one browser's present moment, and would mislead another, or are soon found again,
// or are keys, which must not be in a file that people pass round.
const NOT_CARRIED = ["heldAt", "goodbyes", "ownerKey", "facts", "invitations", "joinedTables"];

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {[name: string, value: unknown][]} all */
const carried = (all) => all.filter(([name]) => !NOT_CARRIED.includes(name));

/** What `prefs.js` has remembered, by name. @returns {Record<string, unknown>} */
function preferences() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(
      carried(keys.map((key) => [key.slice(PREFIX.length), parsed(localStorage.getItem(key))])),
    );
  } catch {
    return {};
  }
}

/** @returns {AsyncGenerator<import("./backup-file.js").Entry>} */
async function* storedEntries() {
  let some = await readStore("games_after", "");
  for (; some.length > 0; some = await readStore("games_after", some.at(-1).game.id)) yield* some;
  for (const table of await readStore("lobbies_since", "-1")) yield { table };
  for (const game of await readStore("received")) yield { game };
}

/** It needs no engine, so games can be got out of a browser that no longer runs one. */
export const everythingInFiles = () => filesOf(storedEntries(), preferences());

/**
 * Each batch is stored as it goes, so loading a file again goes on from where it stopped.
 * @param {File[]} files
 * @param {(share: number) => void} report how much is done
 */
export async function loadEverything(files, report) {
  for (const file of files) checkSize(file);
  // A file that is refused must stop the load before any other has added to the store.
  for (const file of files.slice(1)) await parse(file);
  const counts = { added: 0, known: 0, damaged: 0 };
  /** @type {ReturnType<typeof loadPeople>} */
  const arrivals = [];
  /** @type {ReturnType<typeof separatePictures>} */
  const newPictures = [];
  for (const [place, file] of files.entries()) {
    const contents = await parse(file);
    const { people, children, ...settings } = Object(contents.preferences);
    const batches = batchesOf({ ...contents, preferences: settings });
    askToPersist();
    const residents = storedPeople();
    arrivals.push(...loadPeople({ people, children }));
    newPictures.push(...separatePictures(residents));
    for (const [done, batch] of batches.entries()) {
      report((place + done / batches.length) / files.length);
      const before = batch.preferences ? preferences() : undefined;
      const loaded = await ask({ type: "load", batch, preferences: before }, { quietly: true });
      // Another tab may have written meanwhile.
      for (const [name, value] of carried(Object.entries(loaded.preferences)))
        remember(name, withChanges(preferences()[name], before?.[name], value));
      counts.added += loaded.added;
      counts.known += loaded.known;
      counts.damaged += loaded.damaged;
    }
  }
  return { ...counts, arrivals, newPictures };
}
