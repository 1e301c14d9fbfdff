// The whole table, drawn from the scene.

import { gateButton } from "../junior/gate.js";
import { lesson } from "../junior/lessons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { pref } from "../lib/prefs.js";
import { muteButton } from "../lib/sound.js";
import { actions } from "./actions.js";
import { centre } from "./centre.js";
import { hand } from "./hand.js";
import { openLog, openMenu, openReactions } from "./menu.js";
import { picker } from "./picker.js";
import { result } from "./result.js";
import { openRules, rulesOn } from "./rules.js";
import { otherSeats } from "./seats.js";
import { isSecret, told } from "./words.js";

/** @import { Scene } from "./scene.js" */
/** @import { Sitting } from "./sitting.js" */

/** What the table is waiting for, in a few words. @param {Scene} scene */
function statusLine(scene) {
  const { game, hand, seats } = scene;
  if (!scene.online) return t("table.reconnecting");
  if (game.turn === null) return "";
  if (scene.state.table.paused) return t("status.paused");
  const { name } = seats[game.turn];
  if (scene.coverFor !== null) return t("cover.pass", { name });
  if (hand?.legal.includes("uno")) return t("status.call");
  if (!scene.isViewersTurn || !hand)
    return t(game.debts.length > 0 ? "status.paying" : "status.turn", { name });
  const kind = scene.hasLauncher ? "press" : "draw";
  if (game.debts.length > 0) {
    if (hand.legal.includes("challenge")) return t("status.may_challenge");
    const mayAnswer = hand.legal.some((move) => move.startsWith("play"));
    return t(`status.${mayAnswer ? "may_answer" : `owe_${kind}`}`, { count: game.debts[0].draws });
  }
  const canPlay = hand.legal.some((move) => !["draw", "pass", "uno", "catch"].includes(move));
  if (hand.legal.includes("pass")) return t(canPlay ? "status.play_or_pass" : "status.pass");
  if (!canPlay) return t(`status.must_${kind}`);
  return scene.company.you === null ? t("status.turn", { name }) : t("status.your_turn");
}

/** The status for the ear, with the buttons that it leads on to. @param {Scene} scene */
export const spokenStatus = (scene) =>
  [statusLine(scene), ...scene.wordedMoves.map((move) => t(`action.${move}`))].join(" ");

/** @param {Sitting} sitting */
function topBar(sitting) {
  const { scene } = sitting;
  const { settings, state } = scene;
  const points = Number(settings.options.target ?? 0);
  const match = `${t("table.round", { round: scene.game.round })} · ${t("setup.target", { points })}`;
  const title = h(
    "h1",
    { tabindex: -1, class: { unseen: scene.isJunior } },
    h("span", null, t(`game.${settings.game}`)),
    points > 0 && h("small", null, match),
  );
  if (scene.isJunior)
    return h(
      "header.top-bar",
      null,
      title,
      gateButton(() => openMenu(sitting)),
    );
  const hasCompany = scene.seats.filter((seat) => !seat.bot).length > state.you.seats.length;
  return h(
    "header.top-bar",
    null,
    iconButton("menu", t("ui.menu"), { onclick: () => openMenu(sitting) }),
    title,
    hasCompany &&
      !scene.isWatching &&
      iconButton("smile", t("ui.react"), { onclick: () => openReactions(sitting) }),
    iconButton("log", t("ui.log"), { onclick: () => openLog(sitting) }),
    iconButton("rules", t("ui.rules"), { onclick: () => openRules(settings) }),
    muteButton(sitting.draw),
  );
}

/** Why the table is held up, if it is, or else what just happened. @param {Sitting} sitting */
function ticker({ scene, send }) {
  const { table, you } = scene.state;
  const { turn } = scene.game;
  // A child's taps are never refused in words, so a notice here is trouble for a grown-up to read.
  if (scene.isJunior && scene.online && !scene.notice) return null;
  if (scene.online && turn !== null && scene.seats[turn].away && table.waiting) {
    const text = t("status.away", { name: scene.seats[turn].name, seconds: scene.secondsLeft });
    const standIn = { onclick: () => send({ type: "stand_in", seat: turn }) };
    return h(
      "div.ticker.urgent",
      null,
      h("p", null, text),
      you.host && h("button.button", standIn, t("table.stand_in")),
    );
  }
  const latest = scene.log
    .slice(-scene.latest)
    .filter((event) => !isSecret(event) && event.type !== "drew_for_start");
  const urgent = scene.online ? scene.notice : t("table.reconnecting");
  return h(
    "div.ticker",
    { class: { urgent } },
    h("p", null, urgent || told(latest, scene.company)),
  );
}

/** @param {Scene} scene */
function houseRules(scene) {
  const names = rulesOn(scene.settings).map((key) => t(key));
  return names.length > 0 && h("p.house-rules", null, names.join(" · "));
}

/** @param {Sitting} sitting */
export function board(sitting) {
  const { scene } = sitting;
  const looks = {
    junior: scene.isJunior,
    watching: scene.isWatching,
    "my-turn": scene.isViewersTurn,
    "open-hands": scene.game.open_hands,
    "animals-first": scene.settings.animals_first,
    "with-words": pref("cardWords", false),
  };
  if (scene.showResult) {
    return h("main.board.ended", { key: "board", class: looks }, topBar(sitting), result(sitting));
  }
  return h(
    "main.board",
    { key: "board", class: looks, "data-step": scene.state.step },
    topBar(sitting),
    h("div.far-side", null, houseRules(scene), otherSeats(scene)),
    h("div.middle", null, centre(sitting), ticker(sitting)),
    actions(sitting, statusLine(scene)),
    h("div.near-side", null, hand(sitting)),
    picker(sitting),
    scene.lesson && scene.picking.length === 0 && lesson(scene.lesson),
  );
}
