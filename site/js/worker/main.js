// The host's worker. It gives Python one input at a time, stores what that changed, and only
// then lets the page hear of it. lastcard/device/worker_messages.py has the inputs and the results.

import { read, StoreFailure, write } from "../shared/store.js";
import { fetchEngine } from "./engine-files.js";
import { startPython } from "./python.js";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";

/** @typedef {{type: string, id?: number, path?: string, guest?: object, batch?: object}} Input */

const ROOT = new URL("../../../", location.href);
const DOWNLOAD_SHARE = 0.6;
const LONG_BACKLOG = 200;
const ABOUT_GAMES = /^\/api\/(games|history|records)/;

/** @param {import("../shared/reports.js").Report} report */
const tell = (report) => postMessage(report);

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const tooOld = error instanceof WebAssembly.CompileError;
  const cause = String(error).trim().split("\n").at(-1) ?? "";
  tell({ type: "failed", reason: tooOld ? "old_browser" : "engine_failed", cause });
}

/** @param {number} share of Python's start */
const reportStart = (share) =>
  tell({ type: "progress", share: DOWNLOAD_SHARE + share * (1 - DOWNLOAD_SHARE), stalled: false });

async function startFromSnapshot() {
  const kept = await keptSnapshot(ROOT);
  if (!kept) return null;
  tell({ type: "downloaded" });
  try {
    return (await startPython(kept, kept.memory, reportStart)).take;
  } catch {
    await keepSnapshot(ROOT, null);
    return null;
  }
}

async function startAfresh() {
  const files = await fetchEngine(ROOT, (share, stalled) =>
    tell({ type: "progress", share: share * DOWNLOAD_SHARE, stalled }),
  );
  tell({ type: "downloaded" });
  const { take, snapshot } = await startPython(files, null, reportStart);
  if (snapshot) keepSnapshot(ROOT, { ...files, memory: snapshot.buffer });
  return take;
}

async function start() {
  const take = (await startFromSnapshot()) ?? (await startAfresh());
  tell({ type: "ready" });
  return take;
}

const python = start();
/** @type {Promise<unknown>} */
let turns = python.catch(fail);
let alarm = 0;
const backlog = { turns: 0, isLong: false };

/** @param {Input} input */
function enqueue(input) {
  if (!input.guest && ABOUT_GAMES.test(input.path ?? "")) turns = turns.then(loadReceived);
  countTurns(1);
  turns = turns.then(() => takeTurn(input)).then(() => countTurns(-1), fail);
}

/** @param {number} more */
function countTurns(more) {
  backlog.turns += more;
  const isLong = backlog.turns > (backlog.isLong ? 0 : LONG_BACKLOG);
  if (isLong !== backlog.isLong) tell({ type: "backlog", isLong });
  backlog.isLong = isLong;
}

/** As games from a file are, since their host is no more to be trusted. */
async function loadReceived() {
  for (const game of await read("received").catch(() => [])) {
    const batch = { games: [JSON.stringify(game)] };
    const checked = [{ checked: game.id }];
    await takeTurn({ type: "load", id: 0, batch }, checked).catch(async (error) => {
      // Or it would stop the engine at every start.
      await write(checked);
      throw error;
    });
  }
}

/**
 * @param {Input} input
 * @param {import("../shared/store.js").Write[]} [alsoWritten]
 */
async function takeTurn(input, alsoWritten = []) {
  let result;
  try {
    result = await askPython(input);
    const writes = [...result.writes, ...alsoWritten];
    if (writes.length > 0) await write(writes);
  } catch (error) {
    if (!(error instanceof StoreFailure)) throw error;
    result = await askPython({ type: "forget" });
    tell({ type: "unstored", id: input.id, reason: error.reason });
  }
  for (const report of result.reports) tell(report);
  clearTimeout(alarm);
  if (result.alarm !== null) alarm = setTimeout(enqueue, result.alarm * 1000, { type: "ring" });
}

/** Python can't wait for the store, so it names what it needs and is asked again. @param {Input} input */
async function askPython(input) {
  const take = await python;
  const found = [];
  for (;;) {
    const result = JSON.parse(take(JSON.stringify({ ...input, found })));
    if (!result.needs) return result;
    const [query, key] = result.needs;
    found.push([query, key, await read(query, key)]);
  }
}

addEventListener("message", ({ data }) => enqueue(data));
