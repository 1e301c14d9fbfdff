// The near side of the table: the viewer's cards, the cover screen, or for a watcher the way in.

import { cardFace } from "../cards/card.js";
import { cardName, parseCard, playsOf } from "../cards/names.js";
import { addresses, qrCode } from "../home/sharing.js";
import { picture } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { mayBeDoubled } from "./double-tap.js";
import { capacity, heightOf, layOut, positionOf } from "./hand-layout.js";

/** @import { Scene } from "./scene.js" */
/** @import { Sitting } from "./sitting.js" */

const WIDTHS = { least: 44, most: 132 };
// Sliding more cards than this to their new places makes a slow phone stutter.
const MOST_GLIDING = 16;
const PAGER_PX = 104;
const isTablet = () => Math.min(innerWidth, innerHeight) >= 600;
const juniorWidths = () => ({ least: isTablet() ? 100 : 60, most: 180 });

/**
 * Each card with a key that tells copies apart, and whether it is one of those just gained.
 * @param {string[]} cards
 * @param {string[]} gained
 */
function keyed(cards, gained) {
  return cards.map((card, place) => {
    const copiesAfter = cards.lastIndexOf(card) - place;
    const isNew = copiesAfter < gained.filter((other) => other === card).length;
    return { card, key: `${card} ${place - cards.indexOf(card)}`, isNew };
  });
}

/**
 * A child can't scroll, so a hand that won't fit comes a page at a time, from a card that plays.
 * @template {{card: string}} T
 * @param {T[]} cards
 * @param {Scene} scene
 */
function paged(cards, scene) {
  const { least } = juniorWidths();
  if (!scene.isJunior || cards.length <= capacity(scene.handBox, least)) {
    return { cards, box: scene.handBox, hasMore: false };
  }
  const box = { ...scene.handBox, width: scene.handBox.width - (isTablet() ? PAGER_PX : least) };
  const size = capacity(box, least);
  const playable = cards.findIndex(({ card }) => playsOf(scene.hand?.legal ?? [], card).length > 0);
  const page =
    (Math.floor(Math.max(playable, 0) / size) + scene.handPage) % Math.ceil(cards.length / size);
  return { cards: cards.slice(page * size, (page + 1) * size), box, hasMore: true };
}

/**
 * @param {Sitting} sitting
 * @param {import("../types.js").Hand} hand
 */
function cardsOf(sitting, hand) {
  const { scene, taps } = sitting;
  const { game } = scene.settings;
  const { cards, box, hasMore } = paged(
    keyed(hand.cards, hand.fresh.length ? hand.fresh : scene.gained),
    scene,
  );
  const layout = layOut(cards.length, box, scene.isJunior ? juniorWidths() : WIDTHS);
  const fits = new Set(hand.legal.map((move) => move.split(" ")[1]));
  const firstFit = cards.findIndex(({ card }) => fits.has(card));
  const isLive = scene.legal.length > 0;
  const buttons = cards.map(({ card, key, isNew }, place) => {
    const { x, y, tilt } = positionOf(place, cards.length, layout, box);
    const { symbol, isNumber } = parseCard(card);
    const playable = fits.has(card);
    const beckons = scene.beckoning && playable;
    const hinted = scene.hint !== null && playsOf([scene.hint.move], card).length > 0;
    const name = cardName(card, game);
    return h(
      "button.hand-card",
      {
        key,
        class: { playable, beckons, hinted, fresh: isNew, sent: scene.sent === key },
        // Not variables, which would restyle every stroke of every card that moves.
        style: { width: `${layout.width}px`, translate: `${x}px ${y}px`, rotate: `${tilt}deg` },
        tabindex: playable || (firstFit < 0 && place === 0) ? 0 : -1,
        title: isNumber || scene.isJunior ? null : t(`face.${symbol}.text`),
        "aria-label": [name, isNew && t("hand.new"), playable && t("hand.playable")]
          .filter(Boolean)
          .join(", "),
        "data-card": card,
        "data-move": playable && isLive && `play ${card}`,
        onclick: (/** @type {MouseEvent} */ tap) => taps.card(card, key, tap),
      },
      cardFace(card, game),
      !isNumber && h("span.card-word", { "aria-hidden": true, "data-word": t(`face.${symbol}`) }),
      beckons && place === firstFit && h("span.pointer", null, icon("point")),
    );
  });
  const turnPage = () => sitting.update({ handPage: scene.handPage + 1 });
  return h(
    "div.hand",
    {
      role: "group",
      // A tapped card would take the focus, and removing a focused element costs a whole layout.
      onmousedown: (/** @type {Event} */ press) => press.preventDefault(),
      tabindex: -1,
      "aria-label": t("hand.label", { count: hand.cards.length }),
      class: {
        glides: cards.length <= MOST_GLIDING,
        scrolls: layout.overflows && !scene.isJunior,
        choosing: scene.isViewersTurn,
      },
    },
    box.width > 0 && buttons,
    layout.overflows && h("span.hand-end", { style: { top: `${heightOf(layout)}px` } }),
    hasMore && iconButton("next", t("hand.more"), { class: { pager: true }, onclick: turnPage }),
  );
}

/**
 * @param {Sitting} sitting
 * @param {number} seat
 */
function cover(sitting, seat) {
  const { name, picture: pictureName } = sitting.scene.seats[seat];
  /** @param {MouseEvent} tap */
  const onclick = (tap) => {
    mayBeDoubled(tap);
    sitting.helper?.rest();
    sitting.showHandOf(seat);
  };
  return h(
    "div.cover",
    null,
    h(
      "button.cover-button",
      { key: seat, "data-move": "show hand", onclick },
      picture(pictureName, seat),
      h("span", null, h("strong", { dir: "auto" }, name), h("span", null, t("cover.show"))),
    ),
  );
}

/** @param {Scene} scene */
function wayIn(scene) {
  const { code } = scene.state.table;
  const [address] = addresses();
  const hasBotSeat = scene.seats.some((seat) => seat.bot && !seat.away);
  return h(
    "div.watch-note",
    null,
    address && qrCode(`${address}/t/${code}`),
    h("p", null, h("strong.code", null, code), t(hasBotSeat ? "watch.may_sit" : "watch.note")),
  );
}

/** @param {Sitting} sitting */
export function hand(sitting) {
  const { scene } = sitting;
  if (scene.isWatching) return wayIn(scene);
  if (scene.coverFor !== null) return cover(sitting, scene.coverFor);
  return scene.hand && cardsOf(sitting, scene.hand);
}
