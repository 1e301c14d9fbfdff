// A link such as /?game=junior&level=beginner&bots=1&pace=fast starts that game at once.
// With `invite=1` it waits in the lobby. One that names a `way` opens the set-up page with its rules.

import { info, request } from "../lib/api.js";
import { deadEnd } from "../lib/controls.js";
import { region, render } from "../lib/dom.js";
import { Refused } from "../lib/host.js";
import { problem } from "../lib/i18n.js";
import { go } from "../lib/router.js";
import {
  defaultSettings,
  filledSeats,
  newBot,
  newPerson,
  openTable,
  rememberedPlan,
  rememberPlan,
  withPeopleOfNow,
} from "./plans.js";
import { deckOf, keepIfUnsaved, withWay } from "./ways.js";

/** @import { Page, Settings } from "../types.js" */

// One more than any game seats, so that the server can say that it is too many.
const MOST_SEATS = 11;

/** A word as the host spells it, however it was typed. @param {string} typed */
const word = (typed) =>
  typed
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");

/**
 * A parameter is either a count or a list with commas.
 * @param {string} value
 * @param {string} filler what each of a count stands for
 * @returns {string[]}
 */
function listed(value, filler = "") {
  if (/^\s*\d+\s*$/.test(value)) return Array(Math.min(Number(value), MOST_SEATS)).fill(filler);
  return commaList(value);
}

/** @param {string} typed */
const botCalled = (typed) =>
  info.bots.find((name) => name === typed) ??
  info.bots.find((name) => word(name) === word(typed)) ??
  word(typed);

/** @param {string} value */
const commaList = (value) => value.split(",").flatMap((item) => item.trim() || []);

/** Anything else is left for the host to refuse, in words. @param {string} typed */
const numberIn = (typed) => (/^\d{1,15}$/.test(typed) ? Number(typed) : typed);

/** @param {string} item such as `wild=6` @returns {[string, number]} */
function copiesIn(item) {
  const [face, count = ""] = item.split("=").map((part) => part.trim());
  return [word(face).replaceAll("_", "-"), /^\d{1,15}$/.test(count) ? Number(count) : -1];
}

/** The link's parameters, whatever the case of their names. */
export const linkQuery = () =>
  new URLSearchParams(
    [...new URLSearchParams(location.search)].map(([name, value]) => [word(name), value]),
  );

/** @param {URLSearchParams} query */
const invites = (query) => !["0", "no", "false"].includes(word(query.get("invite") ?? "no"));

/** @param {URLSearchParams} query */
function planFrom(query) {
  const single = ["game", "level", "target", "hand_size", "pace"];
  const [game, level, target, handSize, pace] = single.map((name) =>
    (query.get(name) ?? "").trim().toLowerCase(),
  );
  const settings = defaultSettings(game);
  const { ways = {}, default_bot = "sharp" } = info.games[game] ?? {};
  if (level) settings.options.level = level;
  if (target) settings.options.target = numberIn(target);
  if (pace) settings.pace = /** @type {Settings["pace"]} */ (pace);
  const rules = [...query.getAll("rule"), ...query.getAll("rules")].flatMap(commaList).map(word);
  for (const name of rules) {
    const options = Object.hasOwn(ways, name) ? ways[name] : { [name]: true };
    settings.options = { ...settings.options, ...options };
  }
  if (handSize) settings.options.hand_size = numberIn(handSize);
  const deck = Object.fromEntries(query.getAll("deck").flatMap(commaList).map(copiesIn));
  if (Object.keys(deck).length > 0)
    settings.options.deck = { ...deckOf(settings.options), ...deck };
  const names = query.get("players")?.trim();
  const people = names ? listed(names).map((name) => newPerson(name)) : [newPerson()];
  const { teams } = settings.options;
  const missing = teams ? Math.max(4 - people.length, people.length % 2) : 2 - people.length;
  const bots = query.get("bots") ?? String(invites(query) ? 0 : Math.max(0, missing));
  const seats = [...people, ...listed(bots, default_bot).map(botCalled).map(newBot)];
  return { settings, seats };
}

/** @type {(plan: import("./plans.js").Plan, start: boolean) => Promise<void>} */
async function play({ settings, seats }, start) {
  const filled = filledSeats(withPeopleOfNow(seats, settings.game), settings.game);
  const pairs = start && settings.options.teams && (await import("./pairs.js"));
  await openTable({ settings, seats: pairs ? pairs.seatedOpposite(filled) : filled }, start);
}

/**
 * @param {Settings} settings
 * @param {string} name
 */
async function openWay({ game, options }, name) {
  // The host checks it first, so that a damaged link can't spoil the remembered plan.
  await request("/api/rules", { game, options });
  const { settings } = rememberedPlan(game);
  const shared = withWay(settings, options);
  keepIfUnsaved(settings);
  keepIfUnsaved(shared, [...name.trim()].slice(0, info.max_name).join(""));
  rememberPlan({ settings: shared }, settings);
  go(`/new/${game}`, { replace: true });
}

/**
 * @param {URLSearchParams} query
 * @returns {Page}
 */
export function quickStartPage(query) {
  let trouble = "";
  const draw = () => render(region("app"), trouble && deadEnd(trouble));
  const [plan, way] = [planFrom(query), query.get("way")];
  (way === null ? play(plan, !invites(query)) : openWay(plan.settings, way)).catch(
    async (error) => {
      if (!(error instanceof Refused)) throw error;
      const words = await import("./link-problems.js").catch(() => null);
      trouble = words?.problemWithLink(error) ?? problem(error);
      draw();
    },
  );
  return { draw };
}
