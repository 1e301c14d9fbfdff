// Questions about a finished game, or about a record file that has been opened.

import { info, request } from "../lib/api.js";
import { base64Of } from "../lib/base64.js";
import { Refused } from "../lib/host.js";
import { keepInTab, keptInTab } from "../lib/tab-storage.js";

const KEPT = "openedFile";
const PLACES = "replayPlaces";

/** The host holds files in memory only, so the last one is kept here too. */
let opened = keptInTab(KEPT) ?? { id: "", file: "" };

/** Where each replay was left, or is to open. @type {Map<string, {step: number, seat: number}>} */
export const bookmarks = new Map(keptInTab(PLACES));

/** @param {string} id @param {number} step @param {number} seat */
export const setBookmark = (id, step, seat) =>
  keepInTab(PLACES, [...bookmarks.set(id, { step, seat })]);

/** Whether it names the finished rounds of a match that was going on. @param {string} id */
export const isSoFar = (id) => id.includes("~");

/** @param {string} id */
export const isFile = (id) => id.startsWith("file-");

/** Whether asking again may well work. @param {unknown} error */
export const isPassing = (error) =>
  error instanceof Refused && ["error.offline", "error.busy"].includes(error.text);

/**
 * @param {File} chosen
 * @returns {Promise<string>} its id
 */
export async function openFile(chosen) {
  if (chosen.size > info.max_record) {
    const details = { most: info.max_record / 1024 ** 2 };
    throw new Refused({ text: "error.file_too_big", details });
  }
  const file = await base64Of(chosen).catch(() => {
    throw new Refused({ text: "error.file_unreadable", details: {} });
  });
  const { id } = await request("/api/files", { file });
  opened = { id, file };
  keepInTab(KEPT, opened);
  return id;
}

/**
 * @param {string} id
 * @param {"overview" | "steps" | "review" | "tables"} part
 * @param {object} [body]
 */
export async function askAbout(id, part, body) {
  const ask = () => request(`/api/games/${encodeURIComponent(id)}/${part}`, body);
  try {
    return await ask();
  } catch (error) {
    const isClosed = error instanceof Refused && error.text === "error.file_closed";
    if (!isClosed || id !== opened.id) throw error;
    await request("/api/files", { file: opened.file });
    return ask();
  }
}
