// Events and refusals as sentences.

import { cardName } from "../cards/names.js";
import { capitalised, hasText, listOf, t } from "../lib/i18n.js";

/** @import { GameEvent, Settings } from "../types.js" */
/** @typedef {{game: string, names: string[], you: number | null}} Company */

const SEAT_FIELDS = ["seat", "seats", "target", "starter", "winner", "winners"];
const CARD_FIELDS = ["card", "cards", "top"];

/** Whether only one seat is told of this event. @param {GameEvent} event */
export const isSecret = (event) => event.type === "received" || event.type === "shown";

/**
 * @param {string} key
 * @param {Record<string, any>} fields
 * @param {Company} company
 */
export function sentence(key, fields, { game, names, you }) {
  /** @type {Record<string, string | number>} */
  const values = { count: fields.winners?.length };
  for (const [field, value] of Object.entries(fields)) {
    if (value === null) continue;
    const items = [value].flat();
    if (SEAT_FIELDS.includes(field)) values[field] = listOf(items.map((seat) => names[seat]));
    else if (CARD_FIELDS.includes(field))
      values[field] = listOf(items.map((card) => cardName(card, game)));
    else values[field] = field === "color" ? t(`color.${value}`) : value;
  }
  const text = t(
    you !== null && fields.seat === you && hasText(`${key}.you`) ? `${key}.you` : key,
    values,
  );
  return key.startsWith("refusal.") ? capitalised(text) : text;
}

/**
 * @param {GameEvent[]} events
 * @param {Company} company
 */
export const told = (events, company) =>
  events.map((event) => sentence(event.text, event, company)).join(" ");

/** @param {Pick<Settings, "game" | "options">} settings */
export function gameTitle({ game, options }) {
  const level = options.level && t(`level.${options.level}`);
  const target = options.target && t("setup.target", { points: Number(options.target) });
  return [t(`game.${game}`), level, target].filter(Boolean).join(" · ");
}
