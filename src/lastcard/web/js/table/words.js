// Events and refusals as sentences.

import { cardName } from "../cards/names.js";
import { capitalised, hasText, listOf, t } from "../lib/i18n.js";
import { paragraphOf } from "../lib/writing.js";

/** @import { Settings } from "../types.js" */
/** @import { Entry } from "./state/log.js" */
/** @typedef {{game: string, names: string[], you: number | null}} Speakers */

const OBJECT_FIELDS = ["target", "starter", "winner", "winners"];
const SEAT_FIELDS = ["seat", "seats", ...OBJECT_FIELDS];
const CARD_FIELDS = ["card", "cards", "top", "answer_to", "or_with"];

/**
 * @param {string} key
 * @param {Record<string, any>} fields
 * @param {Speakers} speakers
 */
export function sentence(key, fields, { game, names, you }) {
  const objects = OBJECT_FIELDS.flatMap((field) => fields[field] ?? []);
  const isShared = objects.length > 1 && objects.includes(you);
  /** @param {number[]} seats */
  const named = (seats) => seats.flatMap((seat) => (isShared && seat === you ? [] : names[seat]));
  /** @type {Record<string, string | number>} */
  const values = { count: (fields.winners ?? fields.cards)?.length };
  for (const [field, value] of Object.entries(fields)) {
    if (value === null) continue;
    const items = [value].flat();
    if (SEAT_FIELDS.includes(field)) values[field] = listOf(named(items));
    else if (CARD_FIELDS.includes(field))
      values[field] = listOf(items.map((card) => cardName(card, game)));
    else values[field] = field === "color" ? t(`color.${value}`) : value;
  }
  const isYou = fields.seat === you;
  if (fields.byBot) values.seat = t(isYou ? "seat.your_bot" : "seat.bot_of", { name: values.seat });
  const forms = [
    isYou && !fields.byBot && `${key}.you`,
    objects.includes(you) && `${key}.${isShared ? "with_you" : "at_you"}`,
  ];
  const text = t(forms.find((form) => form && hasText(form)) || key, values);
  return key.startsWith("refusal.") ? capitalised(text) : text;
}

/**
 * @param {Entry} entry
 * @param {Speakers} speakers as it is now
 */
function sentenceOf(entry, speakers) {
  const names = entry.names ?? speakers.names;
  // What happened in this seat before its present player came did not happen to them.
  const wasYou = speakers.you !== null && names[speakers.you] === speakers.names[speakers.you];
  const text = sentence(entry.text, entry, {
    ...speakers,
    names,
    you: wasYou ? speakers.you : null,
  });
  const hasTotal = Number(entry.total) > entry.count;
  return paragraphOf([text, hasTotal && t("event.penalty_total", { count: Number(entry.total) })]);
}

/**
 * @param {Entry[]} entries
 * @param {Speakers} speakers
 */
export const told = (entries, speakers) =>
  paragraphOf(entries.map((entry) => sentenceOf(entry, speakers)));

/**
 * As `told`, with a long list of cards only counted, and a penalty for everyone said once.
 * @param {Entry[]} entries
 * @param {Speakers} speakers
 */
export function briefly(entries, speakers) {
  /** @param {Entry} entry */
  const shortened = (entry) =>
    entry.type === "shed" && entry.cards.length > 1 ? { ...entry, text: "event.shed.many" } : entry;
  const [first, ...further] = entries.filter((entry) => entry.type === "penalized");
  const once = entries.flatMap((entry) => {
    if (further.includes(entry)) return [];
    return entry === first && further.length > 0
      ? { ...entry, text: "event.penalized.others" }
      : entry;
  });
  return told(once.map(shortened), speakers);
}

/** @param {Pick<Settings, "game" | "options">} settings */
export function gameTitle({ game, options }) {
  const level = options.level && t(`level.${options.level}`);
  const target = options.target && t("setup.target", { points: Number(options.target) });
  return [t(`game.${game}`), level, target].filter(Boolean).join(" · ");
}
