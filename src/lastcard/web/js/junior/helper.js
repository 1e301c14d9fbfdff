// The grown-up at the child's elbow: it talks, points, and shows each new card once.

import { parseCard } from "../cards/names.js";
import { t } from "../lib/i18n.js";
import { pref, remember } from "../lib/prefs.js";
import { help, phrasesFor, prompt } from "./script.js";
import { tapsForSmallHands } from "./touch.js";
import { hush, say } from "./voice.js";

/** @import { GameEvent } from "../types.js" */

const IDLE_MS = 7000;
const LESSON_MS = 4400;
const REST_MS = { slow: 600, normal: 500, fast: 250 };
const INVITE_EVERY = 3;

export class Helper {
  #sitting;
  #scene;
  #ownPlays = 0;

  /**
   * @param {import("../table/sitting.js").Sitting} sitting
   * @param {AbortSignal} signal
   */
  constructor(sitting, signal) {
    this.#sitting = sitting;
    this.#scene = sitting.scene;
    tapsForSmallHands(signal);
    // Back, or a swipe from the edge, then only comes to this table again.
    if (!history.state?.guard) history.pushState({ guard: true }, "");
    this.rest();
    signal.addEventListener("abort", hush);
  }

  /**
   * @param {GameEvent[]} events
   * @param {boolean} turnBegins
   */
  follow(events, turnBegins) {
    if (events.length === 0 && !turnBegins) return;
    const scene = this.#scene;
    const own = events.some((event) => event.type === "played" && event.seat === scene.viewer);
    const invite =
      own &&
      this.#ownPlays++ % INVITE_EVERY === 0 &&
      scene.game.caller === null &&
      !scene.game.result;
    const phrases = events.flatMap((event) => phrasesFor(event, scene, invite));
    const counting = !turnBegins && scene.game.debts.length > 0 && events[0].type === "drew";
    // A shared device says whose turn it is as it changes hands.
    const waits = this.#sitting.timers.has("handOver") && scene.seatFor("uno") === null;
    say([...phrases, ...this.#teach(events), ...(counting || waits ? [] : prompt(scene))]);
    scene.handPage = 0;
    this.#beckonLater();
  }

  turnBegins() {
    say(prompt(this.#scene));
    this.#beckonLater();
  }

  askForColor() {
    this.#sitting.timers.cancel("idle");
    say([t("voice.pick")]);
  }

  /** After a wrong tap or a long wait, show what would work. */
  pointOut() {
    say(help(this.#scene));
    this.#sitting.update({ beckoning: this.#scene.isViewersTurn, handPage: 0 });
  }

  /** After a move, a flurry of taps is still that one move. */
  rest() {
    const { timers, taps } = this.#sitting;
    this.#scene.busy = true;
    timers.set("rest", REST_MS[this.#scene.settings.pace], () => {
      taps.endRest();
      this.#sitting.draw();
    });
  }

  #beckonLater() {
    this.#sitting.timers.set("idle", IDLE_MS, () => this.#scene.isViewersTurn && this.pointOut());
  }

  /**
   * Show what an action card does, the first time that one is played or comes up for playing.
   * @param {GameEvent[]} events
   */
  #teach(events) {
    const scene = this.#scene;
    const played = events.filter((event) => event.type === "played").map((event) => event.card);
    const playable = scene.hand?.legal.flatMap((move) => move.split(" ")[1] ?? []) ?? [];
    const taught = pref("taught", /** @type {string[]} */ ([]));
    const card = [...played, ...playable].find((card) => {
      const { symbol, isNumber } = parseCard(card);
      return !isNumber && !taught.includes(symbol);
    });
    if (!card || scene.game.result || scene.isWatching) return [];
    const { symbol } = parseCard(card);
    remember("taught", [...taught, symbol]);
    this.#sitting.update({ lesson: card });
    this.#sitting.timers.set("lesson", LESSON_MS, () => this.#sitting.update({ lesson: "" }));
    return [t(`face.${symbol}.text`)];
  }
}
