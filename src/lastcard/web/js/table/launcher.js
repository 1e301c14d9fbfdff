// The launcher: its picture, and how it moves and sounds. The server decides what it fires.

import { find, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playSound } from "../lib/sound.js";
import { animate, shout } from "./motion.js";

const LAMPS = 4;
const FULL = 90;

/**
 * @param {number} duds one lamp lights for each press since it last fired
 * @param {number} [supply] how many cards show in its window
 */
export function launcher(duds, supply = FULL) {
  const cards = Math.ceil((Math.min(supply, FULL) / FULL) * 4);
  return h(
    "svg.launcher",
    { viewBox: "0 0 160 168", "aria-hidden": true },
    h("ellipse.launcher-shadow", { cx: 80, cy: 156, rx: 76, ry: 11 }),
    h(
      "g.launcher-machine",
      null,
      h("path.launcher-foot", {
        d: "M20 140h26v12a6 6 0 0 1-6 6H26a6 6 0 0 1-6-6zM114 140h26v12a6 6 0 0 1-6 6h-14a6 6 0 0 1-6-6z",
      }),
      h("path.launcher-body", {
        d: "M14 62C14 38 146 38 146 62l7 66c1 14-8 22-20 22H27c-12 0-21-8-20-22z",
      }),
      h("path.launcher-shade", {
        d: "M146 62l7 66c1 14-8 22-20 22H27c-12 0-21-8-20-22l.5-4c2 10 9 15 20 15h98c10 0 15-6 14-16l-5-50z",
      }),
      h("ellipse.launcher-deck", { cx: 80, cy: 60, rx: 66, ry: 25 }),
      h("ellipse.launcher-collar", { cx: 80, cy: 57, rx: 51, ry: 18 }),
      h(
        "g.launcher-button",
        null,
        h("path.launcher-stem", { d: "M37 38v15c0 20 86 20 86 0V38z" }),
        h("path.launcher-dome", { d: "M37 39C37-2 123-2 123 39c0 19-86 19-86 0z" }),
        h("path.launcher-gleam", { d: "M49 30c3-8 11-13 21-14" }),
        h("path.launcher-bolt", { d: "M85 16L69 35h9l-3 14 16-20h-9z" }),
      ),
      Array.from({ length: LAMPS }, (_, lamp) =>
        h("circle.launcher-lamp", {
          cx: 50 + lamp * 20,
          cy: lamp % 3 ? 97 : 95,
          r: 5.5,
          class: { lit: lamp < duds },
        }),
      ),
      h("rect.launcher-mouth", { x: 27, y: 108, width: 106, height: 28, rx: 12 }),
      Array.from({ length: cards }, (_, card) =>
        h("rect.launcher-card", { x: 41, y: 128 - card * 4.8, width: 78, height: 3.4, rx: 1.7 }),
      ),
    ),
  );
}

/** The button goes down, and the machine shudders. */
export function windUp() {
  playSound("whirr");
  animate(
    find(".launcher-button"),
    { translate: ["0 0", "0 13px", "0 13px", "0 0"], offset: [0, 0.12, 0.6, 1] },
    420,
  );
  const shudder = Array.from({ length: 17 }, (_, beat) => `${(beat % 2 ? 1 : -1) * beat * 0.2}deg`);
  animate(find(".launcher-machine"), { rotate: shudder }, { duration: 850, easing: "linear" });
}

/** @param {number} cards how many it fires; none is a dud */
export function fire(cards) {
  const machine = find(".launcher-machine");
  for (const shudder of machine?.getAnimations() ?? []) shudder.cancel();
  playSound(cards ? "launch" : "dud", cards);
  const scale = cards ? ["1", "1.16 0.82", "0.94 1.1", "1"] : ["1", "1.03 0.96", "1"];
  animate(machine, { scale }, cards ? 420 : 180);
  shout(find(".launcher"), cards ? `+${cards}` : t("launcher.dud"), cards ? "bang" : "quiet");
}
