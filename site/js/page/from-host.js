// What a guest's device stores of all that a host sends. None of it is taken on trust.

import { info } from "#page/lib/api.js";
import { tidyName } from "./links.js";

/** The most games that one visit may leave here. */
export const MOST_COPIED = 100;

/** @param {unknown} id @returns {id is string} */
export const isGameId = (id) => typeof id === "string" && /^\w{1,64}$/.test(id);

/** What the home page lists. @param {import("#page/types.js").State["table"]} table */
export function summaryOf({ settings: { game, options }, seats }) {
  const name = Object.keys(info.games).find((known) => known === game);
  if (!name || seats.length === 0) return null;
  const players = seats.slice(0, info.games[name].max_seats).map((seat) => ({
    name: tidyName(seat.name),
    picture: info.pictures.includes(seat.picture) ? seat.picture : "robot",
  }));
  const level = info.levels.find((known) => known === options.level) ?? "";
  const target = typeof options.target === "number" ? options.target : 0;
  return { game: name, options: { level, target }, players };
}

/**
 * A finished game as it is to wait for the engine, which checks its record. Nothing if it is too big.
 * @param {import("../shared/store.js").GameRow} game
 * @param {string} id the one that was asked for
 */
export function storable(game, id) {
  if (JSON.stringify(game).length > info.max_record) return null;
  // A date to come would keep it at the top of every list.
  const now = Date.now() / 1000;
  /** @param {unknown} date */
  const past = (date) => (typeof date === "number" ? Math.min(date, now) : now);
  return { ...game, id, started: past(game.started), finished: past(game.finished) };
}
