// The sheets that open over a game: the menu, the log and the reactions.

import { info } from "../lib/api.js";
import { complaint, languageMenu, picture, quietButton, toggle } from "../lib/controls.js";
import { askFirst, openSheet } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { labelled, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { pref, remember } from "../lib/prefs.js";
import { isMuted, setMuted } from "../lib/sound.js";
import { aboutSeat, ending } from "../party/connection.js";
import { doorRows } from "../party/guest-list.js";
import { askForSeat, claimable } from "../party/join-options.js";
import { leave, offerMove } from "../party/leaving.js";
import { EMOJI } from "./animations.js";
import { forTheViewer } from "./state/secrets.js";
import { told } from "./words.js";

/** @import { Sheet } from "../lib/dialog.js" */
/** @import { VNode } from "../lib/dom.js" */
/** @import { Outgoing } from "../types.js" */
/** @import { GameScreen } from "./game-screen.js" */

/**
 * @typedef {object} MenuParts
 * @property {<Code>(name: import("../lib/icons.js").IconName, text: string,
 *   action: (code?: Code) => void, load?: () => Promise<Code>) => VNode} item
 * @property {(key: string, name: string, usual: boolean, then?: () => void) => VNode} choice
 *   a switch for one of this device's settings
 */

/** @param {GameScreen} screen */
export function openLog(screen) {
  screen.liveSheet = openSheet("ui.log", () => {
    const { scene } = screen;
    const lines = forTheViewer(scene, scene.log).map((entry) =>
      h("li", null, told([entry], scene.speakers)),
    );
    return h("ol.log", { reversed: true }, lines.reverse());
  });
}

/** @param {GameScreen} screen */
export function openReactions({ run }) {
  openSheet("ui.react", (sheet) => {
    const choices = info.reactions.map((reaction) => {
      const onclick = () => {
        sheet.close();
        run(/** @type {Outgoing} */ ({ type: "react", reaction }));
      };
      const props = { onclick, "aria-label": t(`reaction.${reaction}`) };
      return h("button.reaction", props, EMOJI[reaction]);
    });
    return h("div.pictures", null, choices);
  });
}

/** The people at other devices, whose seats the host can give to bots. @param {GameScreen} screen */
function players({ scene, run }) {
  const { you } = scene.state;
  const rows = scene.seats.map(({ name, picture: face, bot, away }, place) => {
    const mayRemove = you.may_remove?.includes(place);
    const mayStandIn = you.host && away && !bot;
    if (!mayRemove && !mayStandIn) return null;
    const remove = () => run(aboutSeat(name, (seat, step) => ({ type: "remove", seat, step })));
    const standIn = () => run({ type: "stand_in", seat: place });
    return h(
      "li.seat-row.at-door",
      { key: name },
      picture(face),
      h(
        "span.seat-words",
        null,
        h("strong", { dir: "auto" }, name),
        bot && h("small", null, t("seat.stood_in")),
      ),
      h(
        "div.extras",
        null,
        mayStandIn && quietButton(t("table.stand_in"), standIn, { key: "stand-in" }),
        mayRemove &&
          quietButton(t("table.replace"), remove, {
            "aria-label": labelled(t("table.replace"), name),
          }),
      ),
    );
  });
  rows.push(...doorRows(scene.state, run));
  return (
    rows.some(Boolean) &&
    h(
      "details.panel",
      null,
      h("summary", null, t("setup.players")),
      h("ul.seat-rows", null, rows),
      complaint(scene.own.notice),
    )
  );
}

/**
 * @param {GameScreen} screen
 * @param {Sheet} sheet
 * @returns {MenuParts}
 */
const menuParts = (screen, sheet) => ({
  item(name, text, action, load) {
    const onclick = async () => {
      // The menu covers the table until the next sheet's code has come.
      const code = load && (await load());
      if (!sheet.element.open) return;
      sheet.close();
      action(code);
    };
    return h("button.button.quiet", { key: name, onclick }, icon(name), text);
  },
  choice: (key, name, usual, then) =>
    toggle(key, pref(name, usual), (on) => {
      remember(name, on);
      then?.();
      screen.draw();
    }),
});

/**
 * @param {GameScreen} screen
 * @param {Sheet} sheet
 */
function menuItems(screen, sheet) {
  const { scene, line, run } = screen;
  const { table, you } = scene.state;
  const { hasCodes, canShare, open } = host.sharing;
  const parts = menuParts(screen, sheet);
  const { item, choice } = parts;
  const extra = screen.presenter.menu?.(screen, parts);
  const setSound = (/** @type {boolean} */ on) => {
    setMuted(!on);
    screen.draw();
  };
  const mayBring = !scene.isWatching && claimable(scene.state).length > 0;
  const mayEnd = you.host && !scene.isOver;
  const go = () => leave(table.code);
  // A game with nobody from another device just waits on the home page.
  const isMissed =
    !scene.isWatching &&
    table.seats.some(({ picture }, seat) => picture !== "robot" && !you.seats.includes(seat));
  return [
    hasCodes && h("p", null, labelled(t("home.code"), ""), h("strong.code", null, table.code)),
    toggle("menu.sound", !isMuted(), setSound),
    extra?.switches,
    choice("menu.words", "cardWords", false),
    !scene.game.no_calls && choice("menu.unhurried", "unhurried", false),
    languageMenu(sheet.draw),
    players(screen),
    h(
      "div.stack.menu-items",
      null,
      extra?.items,
      canShare() && item("people", t("share.title"), () => open(table.code)),
      canShare() && !scene.isWatching && item("phone", t("move.title"), () => offerMove(line)),
      mayBring && item("plus", t("watch.bring"), () => askForSeat(scene.state, run)),
      mayEnd && item("close", t("menu.end"), () => askFirst("menu.end", () => run(ending))),
      item("back", t("menu.leave"), isMissed ? () => askFirst("menu.leave", go) : go),
    ),
    h("small.keys", null, t("menu.keys")),
  ];
}

/** @param {GameScreen} screen */
export function openMenu(screen) {
  screen.liveSheet = openSheet("ui.menu", (sheet) => menuItems(screen, sheet));
}
