// Reading the names of cards and moves, and saying them in the player's language.

import { info } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { COLORS } from "./glyphs.js";

/** @param {string} symbol */
export const isNumeral = (symbol) => /^\d$/.test(symbol);

/** @param {string} name such as `red-5` or `extreme-hit` */
export function parseCard(name) {
  const color = COLORS.find((color) => name.startsWith(`${color}-`)) ?? null;
  const symbol = color ? name.slice(color.length + 1) : name;
  return { color, symbol, isNumber: isNumeral(symbol) };
}

/** @param {string} text such as `play extreme-hit red 2` */
export function parseMove(text) {
  const [verb, ...words] = text.split(" ");
  const target = words.find((word) => /^\d+$/.test(word));
  return {
    verb,
    card: verb === "play" ? words[0] : null,
    color: words.find((word) => COLORS.includes(word)) ?? null,
    target: target === undefined ? null : Number(target),
  };
}

/**
 * @param {string[]} legal
 * @param {string} card
 */
export const playsOf = (legal, card) => legal.filter((move) => parseMove(move).card === card);

/** @param {string} symbol */
export const faceName = (symbol) => (isNumeral(symbol) ? symbol : t(`face.${symbol}`));

/**
 * Why this card asks for a seat: to make it draw, to skip it, or to swap hands with it.
 * @param {string} card
 */
export function seatQuestion(card) {
  const { effects } = info.faces[parseCard(card).symbol];
  if (effects.includes("owe")) return "target";
  // A 7 swaps by a house rule, and so has no effect printed on it.
  return effects.includes("skip") ? "skip" : "swap";
}

/** The animal on a card in Junior. @param {string} name */
export const animalOn = (name) => info.animals[Number(parseCard(name).symbol)] ?? null;

/**
 * @param {string} name
 * @param {string} game
 */
export function cardName(name, game) {
  const { color, symbol, isNumber } = parseCard(name);
  let face = faceName(symbol);
  if (isNumber && game === "junior") {
    face = t("card.animal", { animal: t(`animal.${animalOn(name)}`), number: symbol });
  }
  return color ? t(`card.${color}`, { symbol: face }) : face;
}
