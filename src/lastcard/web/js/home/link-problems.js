// What is wrong with a link that starts a game, in the reader's language.

import { faceName } from "../cards/names.js";
import { info } from "../lib/api.js";
import { listOf, t } from "../lib/i18n.js";

/** @type {Record<string, string>} */
const OPTION_TEXTS = {
  level: "setup.level",
  target: "setup.length",
  hand_size: "setup.hand_size",
  deck: "deck.own",
};

/** For each list that a refusal can give, what set-up calls its items. @type {Record<string, (name: string) => string>} */
const TITLES = {
  game: (name) => t(`game.${name}`),
  level: (name) => t(`level.${name}`),
  pace: (name) => t(`pace.${name}`),
  bot: (name) => (info.own_bots.includes(name) ? name : t(`bot.${name}`)),
  option: (name) => t(OPTION_TEXTS[name] ?? `rule.${name}`),
  face: faceName,
};

/** The host names things as a link spells them, which is in English. @param {import("../lib/host.js").Reason} error */
export function problemWithLink(error) {
  const subject = error.text.replace(/^error\.setup\./, "");
  const details = { ...error.details };
  if (subject in TITLES)
    details.choices = listOf(String(details.choices).split(/, */).map(TITLES[subject]));
  if (subject === "copies") details.given = faceName(String(details.given));
  return t(error.text, details);
}
