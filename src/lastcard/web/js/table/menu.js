// The sheets that open over a game: the menu, the log and the reactions.

import { canShare, openSharing } from "../home/sharing.js";
import { openParentsPage } from "../junior/parents.js";
import { hush } from "../junior/voice.js";
import { info } from "../lib/api.js";
import { languageMenu, picture, toggle } from "../lib/controls.js";
import { openSheet } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { pref, remember } from "../lib/prefs.js";
import { go } from "../lib/router.js";
import { afterwards } from "./result.js";
import { openRules } from "./rules.js";
import { EMOJI } from "./show.js";
import { told } from "./words.js";

/** @import { Sheet } from "../lib/dialog.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {Sitting} sitting */
export function openLog(sitting) {
  const { scene } = sitting;
  sitting.liveSheet = openSheet("ui.log", () => {
    const lines = scene.log.map((event) => h("li", null, told([event], scene.company)));
    return h("ol.log", { reversed: true }, lines.reverse());
  });
}

/** @param {Sitting} sitting */
export function openReactions({ send }) {
  openSheet("ui.react", (sheet) => {
    const choices = info.reactions.map((reaction) => {
      const onclick = () => {
        sheet.close();
        send({ type: "react", reaction });
      };
      return h(
        "button.reaction",
        { onclick, "aria-label": t(`reaction.${reaction}`) },
        EMOJI[reaction],
      );
    });
    return h("div.pictures", null, choices);
  });
}

/** The other people, each of whom the host can replace with a bot for good. @param {Sitting} sitting */
function guests({ scene, send }) {
  const { you } = scene.state;
  const rows = scene.seats.map((seat, place) => {
    if (!you.host || you.seats.includes(place) || (seat.bot && !seat.away)) return null;
    const onclick = () => send({ type: "remove", seat: place, step: scene.state.step });
    const standIn = { onclick: () => send({ type: "stand_in", seat: place }) };
    const name = h("strong.seat-words", null, seat.name);
    return h(
      "li.seat-row",
      null,
      picture(seat.picture),
      name,
      seat.away && !seat.bot && h("button.button.quiet", standIn, t("table.stand_in")),
      h("button.button.quiet", { onclick }, t("table.replace")),
    );
  });
  return (
    rows.some(Boolean) &&
    h("details.panel", null, h("summary", null, t("setup.players")), h("ul.seat-rows", null, rows))
  );
}

/**
 * @param {Sitting} sitting
 * @param {Sheet} sheet
 */
function menuItems(sitting, sheet) {
  const { scene } = sitting;
  const { code } = scene.state.table;
  /** @type {(name: import("../lib/icons.js").IconName, text: string, action: () => void) => import("../lib/dom.js").VNode} */
  const item = (name, text, action) => {
    const onclick = () => {
      sheet.close();
      action();
    };
    return h("button.button.quiet", { onclick }, icon(name), text);
  };
  /** @type {(name: string, value: boolean) => void} */
  const set = (name, value) => {
    remember(name, value);
    hush();
    sitting.draw();
    sheet.draw();
  };
  const leave = () => {
    sitting.send({ type: "leave" });
    go("/");
  };
  return [
    h("p", null, `${t("home.code")}: `, h("strong.code", null, code)),
    toggle("menu.sound", !pref("muted", false), (on) => set("muted", !on)),
    scene.isJunior && toggle("menu.voice", pref("voice", true), (on) => set("voice", on)),
    toggle("menu.words", pref("cardWords", false), (on) => set("cardWords", on)),
    languageMenu(sheet.draw),
    guests(sitting),
    h(
      "div.stack",
      null,
      scene.isJunior && item("rules", t("ui.rules"), () => openRules(scene.settings)),
      scene.isJunior && item("log", t("ui.log"), () => openLog(sitting)),
      scene.isJunior && item("heart", t("ui.parents"), openParentsPage),
      canShare() && item("phone", t("share.title"), () => openSharing(`/t/${code}`)),
      item("back", t("menu.leave"), leave),
    ),
    scene.isJunior && scene.game.winners.length > 0 && afterwards(sitting),
    h("small", null, t("menu.keys")),
  ];
}

/** @param {Sitting} sitting */
export function openMenu(sitting) {
  sitting.liveSheet = openSheet("ui.menu", (sheet) => menuItems(sitting, sheet));
}
