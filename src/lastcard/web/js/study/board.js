// The table of a replay. Its seats and its centre are the live table's, with every hand face up.

import { cardFace } from "../cards/card.js";
import { cardName, parseMove } from "../cards/names.js";
import { backArrow, menu, quietButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { labelled, t } from "../lib/i18n.js";
import { muteButton } from "../lib/sound.js";
import { stillCentre } from "../table/centre.js";
import { title } from "../table/presenter.js";
import { otherSeats, seatBadge } from "../table/seats.js";
import { latestNews } from "../table/state/status.js";
import { transport } from "./playback-controls.js";
import { moveName } from "./words.js";

/** @import { Scene } from "../table/state/scene.js" */
/** @import { Study } from "./study.js" */

const MOST_IN_A_ROW = 12;

/** @param {Study} study */
function roundMenu({ overview: { rounds }, playback }) {
  if (rounds.length === 1) return null;
  return menu(
    t("replay.round"),
    rounds.map((_, place) => [String(place + 1), t("table.round", { round: place + 1 })]),
    String(playback.round),
    (round) => playback.goTo(rounds[Number(round) - 1].first),
  );
}

/**
 * @param {Study} study
 * @param {Scene} scene
 */
function ticker(study, scene) {
  const { overview, playback, comingMistake: mistake } = study;
  if (playback.trouble) return h("p", { role: "alert" }, playback.trouble);
  if (!mistake) return h("p", null, latestNews(scene));
  return h(
    "div.callout",
    null,
    h(
      "p",
      null,
      h("span.made", null, labelled(t("review.made"), moveName(mistake.move, overview))),
      h("span.better", null, labelled(t("review.better"), moveName(mistake.choice.best, overview))),
    ),
    quietButton(t("review.again"), () => study.playOn(mistake.step - 1, [study.seat])),
  );
}

/**
 * @param {Study} study
 * @param {Scene} scene
 */
function ownSide({ seat, comingMistake: mistake }, scene) {
  const cards = scene.game.open_hands?.[seat] ?? [];
  const [made, better] = [mistake?.move, mistake?.choice.best].map((move) =>
    cards.lastIndexOf(parseMove(move ?? "").card ?? ""),
  );
  const { game } = scene.settings;
  const rows = Math.min(3, Math.ceil(cards.length / MOST_IN_A_ROW));
  const hand = cards.map((card, place) =>
    h(
      "span",
      {
        key: `${card} ${place - cards.indexOf(card)}`,
        role: "img",
        class: { made: place === made && made !== better, better: place === better },
        "aria-label": cardName(card, game),
        "data-card": card,
      },
      cardFace(card, game),
    ),
  );
  const props = {
    role: "group",
    dir: "ltr",
    "aria-label": t("table.hand_of", { name: scene.seats[seat].name }),
    vars: { rows: rows || 1, across: Math.ceil(cards.length / rows) || 1 },
  };
  return h("div.own-side", null, seatBadge(scene, seat), h("div.own-cards", props, hand));
}

/**
 * @param {Study} study
 * @param {Scene} scene
 * @param {string | undefined} wayBack if not home
 */
export const board = (study, scene, wayBack) =>
  h(
    "div.board.replay",
    { class: { crowded: scene.seats.length > 5 }, "data-shown": scene.state.step },
    h(
      "header.top-bar",
      null,
      backArrow(wayBack),
      title(scene),
      roundMenu(study),
      muteButton(study.draw),
    ),
    h("div.far-side", null, otherSeats(scene)),
    h("div.middle", null, stillCentre(scene), h("div.ticker", null, ticker(study, scene))),
    ownSide(study, scene),
    transport(study),
  );
