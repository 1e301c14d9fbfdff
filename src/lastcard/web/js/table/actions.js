// The strip above the hand: who you are, what is due, and the moves that aren't cards.

import { picture } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { seatBadge } from "./seats.js";

/** @import { Sitting } from "./sitting.js" */

/** @param {Sitting} sitting */
function unoButton({ scene, taps }) {
  if (scene.settings.options.no_call || scene.isWatching) return null;
  const caller = scene.seatFor("uno");
  const isDue = caller !== null;
  return h(
    "button.uno",
    {
      class: { due: isDue, armed: scene.armed, near: scene.hand?.cards.length === 2 },
      "aria-label": isDue ? null : t("action.arm"),
      "aria-pressed": isDue ? null : scene.armed,
      "data-move": isDue && scene.picking.length === 0 && "uno",
      onclick: (/** @type {Event} */ tap) => taps.uno(tap),
    },
    // A child taps their own picture, so in Junior it is on the call and never on the catch.
    isDue && scene.isJunior && picture(scene.seats[caller].picture),
    h("span", null, t("action.uno")),
    isDue && scene.isJunior && h("span.pointer", null, icon("point")),
  );
}

/** @param {Sitting} sitting */
function catchButton({ scene, taps }) {
  const { caller } = scene.game;
  if (caller === null || scene.seatFor("catch") === null) return null;
  const seat = scene.seats[caller];
  return h(
    "button.catch",
    {
      "aria-label": t("action.catch_name", { name: seat.name }),
      "data-move": scene.picking.length === 0 && "catch",
      onclick: () => taps.shout("catch"),
    },
    scene.isJunior ? icon("eye") : picture(seat.picture, caller),
    h("span", null, t("action.catch")),
  );
}

/**
 * @param {Sitting} sitting
 * @param {string} status
 */
export function actions(sitting, status) {
  const { scene, taps, send } = sitting;
  const { viewer, hand, settings } = scene;
  const offered = scene.wordedMoves;
  const buttons = offered.map((move) => {
    const isLive = scene.legal.includes(move);
    const props = {
      key: move,
      "data-move": isLive && move,
      onclick: () => isLive && taps.move(move),
    };
    return h("button.button.primary", props, t(`action.${move}`));
  });
  const hasChoice = scene.isViewersTurn && (hand?.legal.length ?? 0) > 1;
  const hint = { onclick: () => send({ type: "hint", seat: viewer }) };
  const isTimed = scene.state.table.waiting?.reason === "timer";
  return h(
    "div.actions",
    { class: { catching: scene.seatFor("catch") !== null } },
    viewer !== null && seatBadge(scene, viewer),
    h(
      "p.status",
      { class: { unseen: scene.isJunior && !scene.isWatching } },
      status,
      isTimed && h("span.clock", null, t("ui.seconds", { seconds: scene.secondsLeft })),
    ),
    settings.hints &&
      hasChoice &&
      !scene.isJunior &&
      offered.length === 0 &&
      iconButton("hint", t("action.hint"), hint),
    catchButton(sitting),
    buttons,
    unoButton(sitting),
  );
}
