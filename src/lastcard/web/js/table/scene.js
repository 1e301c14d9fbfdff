// Everything that the board is drawn from: the server's state, and what this device is doing.

import { info } from "../lib/api.js";

/** @import { Hint, Playing } from "../types.js" */

export class Scene {
  online = true;
  /** The seat whose hand is on the screen. @type {number | null} */
  viewer = null;
  /** The seat that the cover screen is waiting for. @type {number | null} */
  coverFor = null;
  /** Whether a move is on its way, or the last one is still being shown. */
  busy = false;
  /** The hand's card that was just tapped, by its key. */
  sent = "";
  armed = false;
  /** The moves still to choose between, while a picker is open. @type {string[]} */
  picking = [];
  /** Cards that came since the viewer last played. @type {string[]} */
  gained = [];
  /** The card under the top one, and why the top one fitted on it. */
  under = { card: "", matched: "" };
  /** A hand that a challenge showed. @type {{target: number, cards: string[]} | null} */
  shown = null;
  /** @type {Hint | null} */
  hint = null;
  notice = "";
  /** @type {import("../types.js").GameEvent[]} */
  log = [];
  /** How many of the log's events the last move made. */
  latest = 0;
  showResult = false;
  /** Whether the result has only just come up, so that a stray tap shouldn't dismiss it. */
  celebrating = false;
  /** When the table stops waiting, by `performance.now()`. */
  waitEnds = 0;
  /** The room that the hand has, and in Junior the page of it that shows. */
  handBox = { width: 0, height: 0 };
  handPage = 0;
  /** Junior points out what can be done. */
  beckoning = false;
  /** The action card whose lesson is showing. */
  lesson = "";

  /** @param {Playing} state */
  constructor(state) {
    this.state = state;
  }

  get game() {
    return this.state.game;
  }

  get settings() {
    return this.state.table.settings;
  }

  get seats() {
    return this.state.table.seats;
  }

  get isJunior() {
    return this.settings.game === "junior";
  }

  get hasLauncher() {
    return info.games[this.settings.game].launcher;
  }

  get isWatching() {
    return this.state.you.seats.length === 0;
  }

  get hand() {
    return this.state.you.hands.find((hand) => hand.seat === this.viewer) ?? null;
  }

  get isViewersTurn() {
    return this.viewer !== null && this.game.turn === this.viewer;
  }

  /** The viewer's moves that a tap would make right now. */
  get legal() {
    return this.busy || !this.online || this.picking.length > 0 ? [] : (this.hand?.legal ?? []);
  }

  /** The viewer's moves that have a button with a word on it. */
  get wordedMoves() {
    return ["pass", "challenge"].filter((move) => this.hand?.legal.includes(move));
  }

  /** @returns {import("./words.js").Company} */
  get company() {
    const { seats } = this.state.you;
    const names = this.seats.map((seat) => seat.name);
    return { game: this.settings.game, names, you: seats.length === 1 ? seats[0] : null };
  }

  get secondsLeft() {
    return Math.max(0, Math.ceil((this.waitEnds - performance.now()) / 1000));
  }

  /**
   * The seat at this device that a call or a catch is made for: the next in play that may.
   * @param {"uno" | "catch"} move
   */
  seatFor(move) {
    const { caller, direction, counts } = this.game;
    /** @param {number} seat */
    const distance = (seat) => ((seat - (caller ?? 0)) * direction + counts.length) % counts.length;
    const able = this.state.you.hands.filter((hand) => this.online && hand.legal.includes(move));
    return able.map((hand) => hand.seat).sort((a, b) => distance(a) - distance(b))[0] ?? null;
  }

  /** @param {number} seat */
  owed(seat) {
    return this.game.debts.reduce((sum, debt) => sum + (debt.seat === seat ? debt.draws : 0), 0);
  }
}
