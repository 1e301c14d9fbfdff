// What each tap on the board asks for. Legal moves come from the server; nothing is worked out.

import { cardName, parseCard, parseMove, playsOf } from "../cards/names.js";
import { findAll } from "../lib/dom.js";
import { capitalised, t } from "../lib/i18n.js";
import { playSound } from "../lib/sound.js";
import { isSecondOfDouble, mayBeDoubled } from "./double-tap.js";
import { windUp } from "./launcher.js";
import { wiggle } from "./motion.js";
import { clearEffects } from "./show.js";

/** @import { Hint } from "../types.js" */

const ANSWER_EXPECTED_MS = 40;

export class Taps {
  #sitting;
  #scene;
  #inFlight = false;
  /** @type {number | null} */
  #pressedAt = null;

  /** @param {import("./sitting.js").Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
    this.#scene = sitting.scene;
  }

  /** The server has answered, so taps count again. */
  settle() {
    this.#sitting.timers.cancel("sent");
    this.#inFlight = false;
    this.#pressedAt = null;
    Object.assign(this.#scene, { busy: this.#sitting.timers.has("rest"), sent: "" });
  }

  endRest() {
    this.#scene.busy = this.#inFlight;
  }

  /** How long ago this device pressed the launcher, if that press is unanswered. */
  sincePress() {
    const pressedAt = this.#pressedAt;
    this.#pressedAt = null;
    return pressedAt === null ? null : performance.now() - pressedAt;
  }

  /**
   * @param {string} card
   * @param {string} key
   * @param {MouseEvent} tap
   */
  card(card, key, tap) {
    if (isSecondOfDouble(tap) || !this.#ready()) return;
    const plays = playsOf(this.#scene.legal, card);
    if (plays.length > 0) {
      mayBeDoubled(tap);
      this.#scene.sent = key;
      this.pick(plays);
      return;
    }
    this.#refuse(tap, { type: "why", seat: this.#scene.viewer, card });
  }

  /** @param {Event} [tap] */
  draw(tap) {
    const wasHolding = this.#sitting.timers.has("suspense");
    if (!this.#ready()) return;
    const scene = this.#scene;
    if (scene.legal.includes("draw")) {
      this.move("draw");
      if (scene.hasLauncher) {
        this.#pressedAt = performance.now();
        windUp();
      }
    } else if (!wasHolding && scene.viewer !== null) {
      this.#refuse(tap, { type: "move", seat: scene.viewer, move: "draw", step: scene.state.step });
    }
  }

  /** Narrow down to these moves, and make the move once no choice is left. @param {string[]} moves */
  pick(moves) {
    const { hand } = this.#scene;
    const { card } = parseMove(moves[0]);
    const swapsNothing = hand?.cards.length === 1 && card !== null && parseCard(card).isNumber;
    if (moves.length === 1 || swapsNothing) return this.move(moves[0]);
    clearEffects();
    this.#sitting.update({ picking: moves });
    this.#sitting.helper?.askForColor();
  }

  cancelPick() {
    if (this.#scene.picking.length > 0) this.#sitting.update({ picking: [], sent: "" });
  }

  /** @param {string} move */
  move(move) {
    const scene = this.#scene;
    if (this.#inFlight) return;
    this.#inFlight = true;
    this.#sitting.send({
      type: "move",
      seat: scene.viewer,
      move,
      step: scene.state.step,
      uno: scene.armed,
    });
    this.#sitting.helper?.rest();
    Object.assign(scene, { busy: true, picking: [], notice: "", beckoning: false });
    for (const control of findAll("[data-move]")) control.removeAttribute("data-move");
    // The answer usually comes sooner than this, and drawing twice would only delay it.
    this.#sitting.timers.set("sent", ANSWER_EXPECTED_MS, this.#sitting.draw);
  }

  /** Call now if it is time, or else arm the call to go with the next play. @param {Event} [tap] */
  uno(tap) {
    const scene = this.#scene;
    if (this.shout("uno")) return;
    if (scene.isJunior && scene.hand?.cards.length !== 2) wiggle(tap?.currentTarget);
    else if (scene.hand) this.#sitting.update({ armed: scene.isJunior || !scene.armed });
  }

  /** @param {"uno" | "catch"} move */
  shout(move) {
    this.#sitting.timers.flush("suspense");
    const seat = this.#scene.seatFor(move);
    if (seat !== null)
      this.#sitting.send({ type: "move", seat, move, step: this.#scene.state.step });
    return seat !== null;
  }

  /** @param {Hint} hint */
  explainHint({ move, text }) {
    const { verb, card, color, target } = parseMove(move);
    const { settings, seats, hasLauncher } = this.#scene;
    const action = verb === "draw" && hasLauncher ? "press" : verb;
    const parts = [
      card ? cardName(card, settings.game) : verb !== "choose" && t(`action.${action}`),
      color && t(`color.${color}`),
      target !== null && seats[target].name,
    ];
    this.#sitting.notify(`${capitalised(parts.filter(Boolean).join(" → "))}. ${t(text)}`);
  }

  /** A tap cuts the launcher's suspense short, and then counts on the state that it held back. */
  #ready() {
    this.#sitting.timers.flush("suspense");
    return !this.#scene.busy && this.#scene.online;
  }

  /**
   * @param {Event | undefined} tap
   * @param {{type: string, [field: string]: unknown}} question which the server answers with a reason
   */
  #refuse(tap, question) {
    wiggle(tap?.currentTarget);
    playSound("wrong");
    if (this.#sitting.helper) this.#sitting.helper.pointOut();
    else this.#sitting.send(question);
  }
}
