// One game on this device: it takes the server's messages into the scene, and draws it.
//
// The picture follows the state at once. The one exception is the launcher's beat of suspense,
// which holds back a single state and is cut short by any tap or any newer state.

import { Helper } from "../junior/helper.js";
import { announce } from "../lib/announce.js";
import { find, region, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SitForm } from "../lobby/sit-form.js";
import { board, spokenStatus } from "./board.js";
import { keepingFocus, listenToKeys } from "./keyboard.js";
import { windUp } from "./launcher.js";
import { isCalm } from "./motion.js";
import { Scene } from "./scene.js";
import { clearEffects, showEvents, showReaction, whereCardsLie } from "./show.js";
import { Taps } from "./taps.js";
import { Timers } from "./timers.js";
import { isSecret, sentence, told } from "./words.js";

/** @import { GameEvent, Incoming, Playing, Send } from "../types.js" */

const SUSPENSE_MS = { slow: 800, normal: 650, fast: 220 };
const LINGER_MS = { slow: 1500, normal: 1100, fast: 400 };
const CELEBRATION_MS = 1500;
const READING_MS = 5000;
const LOG_LENGTH = 300;

export class Sitting {
  timers = new Timers();
  sitForm = new SitForm();
  /** The log or the menu, which follow the game. @type {import("../lib/dialog.js").Sheet | null} */
  liveSheet = null;
  #listening = new AbortController();
  #handSize = new ResizeObserver(([{ contentRect }]) => {
    this.scene.handBox = { width: contentRect.width, height: contentRect.height };
    this.draw();
  });
  /** @type {Element | null} */
  #handElement = null;
  #isNew = true;

  /**
   * @param {Playing} state
   * @param {Send} send
   */
  constructor(state, send) {
    this.send = send;
    this.scene = new Scene(state);
    this.taps = new Taps(this);
    this.helper = this.scene.isJunior ? new Helper(this, this.#listening.signal) : null;
    listenToKeys(this.taps, this.#listening.signal);
  }

  /** @param {Incoming} message */
  receive(message) {
    const { scene } = this;
    if (message.type === "state") {
      this.#receiveState(/** @type {Playing} */ (message));
    } else if (message.type === "reaction") {
      showReaction(message, scene);
    } else if (message.type === "hint") {
      if (message.step !== scene.state.step) return;
      scene.hint = message;
      this.taps.explainHint(message);
    } else {
      this.taps.settle();
      if (message.reason === "stale") this.draw();
      else this.notify(sentence(message.text, message.details, scene.company));
    }
  }

  /** @param {boolean} online */
  setOnline(online) {
    if (this.scene.online === online) return;
    this.scene.online = online;
    this.taps.settle();
    if (online) return;
    announce(t("table.reconnecting"));
    this.draw();
  }

  /** @param {string} text */
  notify(text) {
    this.scene.notice = text;
    announce(text);
    this.timers.set("notice", READING_MS, () => this.update({ notice: "" }));
    this.draw();
  }

  /** @param {Partial<Scene>} changes */
  update(changes) {
    Object.assign(this.scene, changes);
    this.draw();
  }

  draw = () => {
    keepingFocus(() => render(region("app"), board(this)));
    const hand = find(".hand");
    if (hand !== this.#handElement) {
      this.#handSize.disconnect();
      this.#handElement = hand;
      if (hand) this.#handSize.observe(hand);
    }
    document.title = this.scene.isViewersTurn ? `${t("status.your_turn")} · lastcard` : "lastcard";
    if (this.scene.state.table.waiting) this.timers.set("countdown", 1000, this.draw);
  };

  close() {
    this.#listening.abort();
    this.#handSize.disconnect();
    this.timers.cancelAll();
    this.liveSheet?.close();
    clearEffects();
  }

  /** Put this seat's hand on the screen. @param {number} seat */
  showHandOf(seat) {
    // The seats move round, so a bubble would end up over someone else.
    clearEffects();
    this.update({
      viewer: seat,
      coverFor: null,
      gained: [],
      armed: false,
      shown: null,
      handPage: 0,
    });
    announce(spokenStatus(this.scene));
    this.helper?.turnBegins();
  }

  /** @param {Playing} state */
  #receiveState(state) {
    this.timers.flush("suspense");
    const pressed = this.scene.hasLauncher && state.events.some((event) => event.type === "drew");
    if (!pressed || document.hidden) return this.#apply(state);
    const beat = SUSPENSE_MS[isCalm() ? "fast" : state.table.settings.pace];
    const waited = this.taps.sincePress();
    if (waited === null) windUp();
    this.timers.set("suspense", beat - (waited ?? 0), () => this.#apply(state));
    this.update({ busy: true });
  }

  /** @param {Playing} state */
  #apply(state) {
    const { scene } = this;
    const [before, places, wasViewersTurn] = [
      scene.state,
      whereCardsLie(state.events),
      scene.isViewersTurn,
    ];
    // A game that was dealt before the page connected still gets its opening shown.
    const unplayed = this.#isNew && state.log?.every((event) => !("seat" in event));
    const events = unplayed ? (state.log ?? []) : state.events;
    const moved = state.step !== before.step;
    scene.state = state;
    scene.waitEnds = performance.now() + (state.table.waiting?.seconds ?? 0) * 1000;
    if (moved) Object.assign(scene, { hint: null, notice: "", picking: [], beckoning: false });
    this.taps.settle();
    if (state.game.round !== before.game.round) {
      // Everyone looked at the round's result, so on a shared device a new hand starts covered.
      Object.assign(scene, { viewer: null, gained: [], under: { card: "", matched: "" } });
    }
    this.#chooseViewer(events);
    const visible = events.filter((event) => !isSecret(event) || event.seat === scene.viewer);
    this.#takeIn(visible, state.log, before.game.top);
    this.#showResultSoon(events.length > 0);
    this.draw();
    if (this.liveSheet?.element.open) this.liveSheet.draw();

    const turnBegins = scene.isViewersTurn && (!wasViewersTurn || this.#isNew);
    this.#isNew = false;
    if (visible.length > 0 || turnBegins)
      announce(`${told(visible, scene.company)} ${spokenStatus(scene)}`);
    else if (scene.seatFor("catch") !== null) announce(t("status.can_catch"));
    this.helper?.follow(visible, turnBegins);
    showEvents(visible, scene, places, turnBegins);
  }

  /**
   * @param {GameEvent[]} events
   * @param {GameEvent[] | undefined} log what the server remembers, on joining
   * @param {string} oldTop
   */
  #takeIn(events, log, oldTop) {
    const { scene } = this;
    // On a shared device the log is everyone's to read.
    const logged = events.filter((event) => !isSecret(event) || scene.company.you !== null);
    if (log) Object.assign(scene, { log, latest: 1, under: { card: "", matched: "" } });
    else if (logged.length > 0) {
      scene.log = [...scene.log, ...logged].slice(-LOG_LENGTH);
      scene.latest = logged.length;
    }
    for (const event of events) {
      if (event.type === "played") scene.under = { card: oldTop, matched: event.matched };
      if (event.type === "received") scene.gained = [...scene.gained, ...event.cards];
      if (event.type === "swapped" || event.type === "rotated") scene.gained = [];
      if (event.seat === scene.viewer && (event.type === "played" || event.type === "passed")) {
        Object.assign(scene, { gained: [], armed: false });
      }
      if (event.type === "shown") {
        scene.shown = { target: event.target, cards: event.cards };
        this.timers.set("shown", READING_MS, () => this.update({ shown: null }));
      }
    }
  }

  /** Whose hand shows. A shared device changes hands once the last move has been seen. @param {GameEvent[]} events */
  #chooseViewer(events) {
    const { scene } = this;
    const { seats } = scene.state.you;
    const { turn, open_hands } = scene.game;
    if (seats.length <= 1) {
      Object.assign(scene, { viewer: seats[0] ?? null, coverFor: null });
      return;
    }
    if (turn === null || turn === scene.viewer || !seats.includes(turn)) {
      this.timers.cancel("handOver");
      scene.coverFor = null;
      if (open_hands) scene.viewer ??= seats[0];
    } else if (scene.viewer === null) {
      Object.assign(scene, open_hands ? { viewer: turn } : { coverFor: turn });
    } else if (events.length > 0 || !this.timers.has("handOver")) {
      const peeking = events.some((event) => event.type === "shown");
      const linger = LINGER_MS[scene.settings.pace] * (scene.isJunior ? 2 : 1);
      this.timers.set("handOver", peeking ? READING_MS : linger, () => {
        if (open_hands) return this.showHandOf(turn);
        clearEffects();
        this.update({ viewer: null, coverFor: turn, shown: null, notice: "" });
        announce(spokenStatus(scene));
        this.helper?.turnBegins();
      });
    }
  }

  #celebrate() {
    this.update({ showResult: true, celebrating: true });
    this.timers.set("celebration", CELEBRATION_MS, () => this.update({ celebrating: false }));
  }

  /** @param {boolean} justHappened */
  #showResultSoon(justHappened) {
    const { scene } = this;
    if (!scene.game.result) {
      this.timers.cancel("result");
      scene.showResult = false;
    } else if (justHappened) {
      this.timers.set("result", LINGER_MS[scene.settings.pace], () => this.#celebrate());
    } else if (!this.timers.has("result")) {
      scene.showResult = true;
    }
  }
}
