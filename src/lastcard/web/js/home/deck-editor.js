// How many copies of each card the deck has.

import { sampleFace } from "../cards/card.js";
import { faceName, isNumeral } from "../cards/names.js";
import { info } from "../lib/api.js";
import { complaint, counter, quietButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { deckOf, withOptions } from "./ways.js";

/** @import { Settings } from "../types.js" */

const COLORS_IN_A_DECK = 4;

/**
 * @param {Settings} settings
 * @param {Record<string, number>} usual the game's own copies, by symbol
 * @param {import("./settings-form.js").Change} change
 */
export function deckEditor(settings, usual, change) {
  const changed = deckOf(settings.options);
  const copies = { ...usual, ...changed };
  /** @param {string} symbol */
  const cardsPerCopy = (symbol) => (info.faces[symbol].wild ? 1 : COLORS_IN_A_DECK);
  const symbols = Object.keys(usual);
  const size = symbols.reduce((sum, symbol) => sum + copies[symbol] * cardsPerCopy(symbol), 0);
  /** @param {Record<string, number>} deck */
  const use = (deck) => {
    const differences = Object.entries(deck).filter(([symbol, count]) => count !== usual[symbol]);
    const option = differences.length > 0 && Object.fromEntries(differences);
    change(withOptions(settings, { deck: option }));
  };
  // The cards that do something are the ones that people come to change.
  const faces = symbols
    .sort((a, b) => Number(isNumeral(a)) - Number(isNumeral(b)))
    .map((symbol, place) => {
      const count = copies[symbol];
      const room = Math.max(0, Math.floor((info.most_in_a_deck - size) / cardsPerCopy(symbol)));
      const most = Math.min(info.faces[symbol].most, count + room);
      return h(
        "li",
        { key: symbol, class: { absent: count === 0, changed: count !== usual[symbol] } },
        sampleFace(symbol, settings.game, place),
        h("small", { "aria-hidden": true }, isNumeral(symbol) ? "" : faceName(symbol)),
        counter(faceName(symbol), count, [0, most], (n) => use({ ...changed, [symbol]: n })),
      );
    });
  const isChanged = Object.keys(changed).length > 0;
  const isFull = size + COLORS_IN_A_DECK > info.most_in_a_deck;
  return h(
    "details.panel",
    { key: "deck" },
    h(
      "summary",
      null,
      t("sheet.deck.title", { count: size }),
      isChanged && h("span.badge", null, Object.keys(changed).length),
    ),
    h("small", null, t("sheet.deck")),
    h("ul.deck", null, faces),
    h(
      "div.stack",
      null,
      isFull && complaint(t("deck.full", { most: info.most_in_a_deck })),
      quietButton(t("deck.reset"), () => use({}), { key: "reset", disabled: !isChanged }),
    ),
  );
}
