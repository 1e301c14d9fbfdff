// What the table is waiting for, and what just happened, in words.

import { t } from "../../lib/i18n.js";
import { paragraphOf } from "../../lib/writing.js";
import { briefly } from "../words.js";
import { forTheRoom } from "./secrets.js";

/** @import { Scene } from "./scene.js" */

// The hands and the status line say how many cards were dealt, and who starts.
const SHOWN_BY_THE_TABLE = ["drew_for_start", "dealt"];

/** @param {Scene} scene */
export function statusLine(scene) {
  const { game, hand, seats } = scene;
  // The ticker says why, and it may be no fault of this device's.
  if (!scene.online) return "";
  if (game.turn === null) return game.ended ? t("result.ended") : "";
  if (scene.state.table.paused) return t("status.paused");
  const { name } = seats[game.turn];
  if (scene.coverFor !== null) return t("cover.pass", { name });
  if (hand?.legal.includes("uno")) return t("status.call");
  if (scene.mayJump) return t("status.may_jump");
  if (scene.mayCover) return t("status.cover");
  if (!scene.isViewersTurn || !hand)
    return t(game.debts.length > 0 ? "status.paying" : "status.turn", { name });
  const kind = scene.hasLauncher ? "press" : "draw";
  if (game.debts.length > 0) {
    const mayAnswer = hand.legal.some((move) => move.startsWith("play"));
    if (hand.legal.includes("challenge")) {
      return t(mayAnswer ? "status.may_answer_or_challenge" : "status.may_challenge");
    }
    if (game.debts[0].until_fired) return t("status.owe_fire");
    return t(`status.${mayAnswer ? "may_answer" : `owe_${kind}`}`, { count: game.debts[0].draws });
  }
  if (game.drawing) return t("status.keep_drawing");
  const canPlay = hand.legal.some((move) => !["draw", "pass", "uno", "catch"].includes(move));
  if (hand.legal.includes("pass")) return t(canPlay ? "status.play_or_pass" : "status.pass");
  if (!canPlay) return t(`status.must_${kind}`);
  return scene.speakers.you === null ? t("status.turn", { name }) : t("status.your_turn");
}

/** The status for the ear, with the buttons that it leads on to. @param {Scene} scene */
export const spokenStatus = (scene) =>
  [statusLine(scene), ...scene.wordedMoves.map((move) => t(`action.${move}`))].join(" ");

/** That somebody is out, while the penalty for their last card is paid. @param {Scene} scene */
export function lastPenalty({ game, speakers }) {
  const seat = game.counts.indexOf(0);
  if (seat < 0 || game.turn === null) return "";
  return t(seat === speakers.you ? "status.out.you" : "status.out", { name: speakers.names[seat] });
}

/** The last move, for everyone to read. @param {Scene} scene */
export function latestNews(scene) {
  const entries = forTheRoom(scene.log.slice(-scene.latest));
  const worthTelling = entries.filter(({ type }) => !SHOWN_BY_THE_TABLE.includes(type));
  return paragraphOf([briefly(worthTelling, scene.speakers), lastPenalty(scene)]);
}
