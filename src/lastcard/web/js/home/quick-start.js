// A link such as /?game=junior&level=beginner&bots=1&pace=fast starts that game at once.

import { info } from "../lib/api.js";
import { deadEnd } from "../lib/controls.js";
import { region, render } from "../lib/dom.js";
import { problem } from "../lib/i18n.js";
import { defaultSettings, myself, newBot, newPerson, openTable } from "./plans.js";

/** @import { Page, Settings } from "../types.js" */

// One more than any game seats, so that the server can say that it is too many.
const MOST_SEATS = 11;

/**
 * A parameter is either a count or a list with commas.
 * @param {string} value
 * @param {string} filler what each of a count stands for
 * @returns {string[]}
 */
function listed(value, filler) {
  if (/^\d+$/.test(value)) return Array(Math.min(Number(value), MOST_SEATS)).fill(filler);
  return value.split(",").filter(Boolean);
}

/** @param {URLSearchParams} query */
function planFrom(query) {
  const game = query.get("game")?.toLowerCase() ?? "";
  const settings = defaultSettings(game);
  const [level, target, pace] = ["level", "target", "pace"].map((name) => query.get(name));
  if (level) settings.options.level = level.toLowerCase();
  if (target) settings.options.target = /^\d+$/.test(target) ? Number(target) : target;
  if (pace) settings.pace = /** @type {Settings["pace"]} */ (pace.toLowerCase());
  for (const name of query.getAll("rule").flatMap((names) => names.split(","))) {
    for (const rule of info.games[game]?.presets?.[name] ?? [name]) settings.options[rule] = true;
  }
  const names = query.get("players");
  const people = names ? listed(names, "").map((name) => newPerson(name)) : [myself()];
  const bots = query.get("bots") ?? (people.length > 1 ? "0" : "1");
  const seats = [...people, ...listed(bots, info.games[game]?.default_bot ?? "sharp").map(newBot)];
  return { settings, seats };
}

/**
 * @param {URLSearchParams} query
 * @returns {Page}
 */
export function quickStartPage(query) {
  let trouble = "";
  const draw = () => render(region("app"), trouble && deadEnd(trouble));
  openTable(planFrom(query), true).catch((error) => {
    trouble = problem(error);
    draw();
  });
  return { draw };
}
