// The rules sheet: the same words as `lastcard rules`, with the cards pictured.

import { cardFace } from "../cards/card.js";
import { parseCard } from "../cards/names.js";
import { info } from "../lib/api.js";
import { prose } from "../lib/controls.js";
import { openSheet } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Settings } from "../types.js" */

/** @type {Record<string, string[]>} */
const ACTION_CARDS = {
  junior: ["green-skip", "blue-reverse", "wild", "red-draw1", "yellow-draw2"],
  extreme: ["green-skip", "blue-reverse", "red-hit2", "yellow-discard-all", "wild", "extreme-hit"],
  classic: ["green-skip", "blue-reverse", "red-draw2", "wild", "wild-draw4"],
};

/** The catalogue keys of the house rules that are on. @param {Settings} settings */
export const rulesOn = ({ game, options }) =>
  Object.entries(info.games[game].rules).flatMap(([name, key]) => (options[name] ? key : []));

/** @param {string} key */
const explained = (key) =>
  h("span", null, h("strong", null, t(key)), h("small", null, t(`${key}.text`)));

/** @param {string[]} keys */
const ruleList = (keys) =>
  h(
    "ul.explained",
    null,
    keys.map((key) => h("li", null, explained(key))),
  );

/** @param {Settings} settings */
export function rulesInForce(settings) {
  const keys = rulesOn(settings);
  return (
    keys.length > 0 && h("div.in-force", null, h("h3", null, t("ui.rules_on")), ruleList(keys))
  );
}

/** @param {Settings} settings */
export function openRules(settings) {
  const { game } = settings;
  const off = Object.values(info.games[game].rules).filter(
    (key) => !rulesOn(settings).includes(key),
  );
  const cards = () =>
    ACTION_CARDS[game].map((card) =>
      h("li", null, cardFace(card, game), explained(`face.${parseCard(card).symbol}`)),
    );
  openSheet("ui.rules", () => [
    rulesInForce(settings),
    ...prose(`rules.${game}`),
    h("h3", null, t("ui.cards")),
    h("ul.explained", null, cards()),
    off.length > 0 && h("h3", null, t("ui.rules_off")),
    off.length > 0 && ruleList(off),
  ]);
}
