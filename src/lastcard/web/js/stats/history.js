// This device's finished games, each read once by the host.

import { request } from "../lib/api.js";
import { Refused } from "../lib/host.js";
import { problem } from "../lib/i18n.js";
import { askAbout, isPassing } from "../study/source.js";
import { factsOf, keepFacts, keptFacts, MOST_GAMES } from "./facts-cache.js";

/** @import { ListedGame } from "../types.js" */
/** @import { Facts } from "./facts-cache.js" */

const RETRY_MS = 2000;
const BETWEEN_SHOWINGS_MS = 500;
const READING_PER_SHOWING = 50;

export class History {
  /** @type {ListedGame[]} */
  games = [];
  /** @type {Map<string, Facts>} */
  facts = new Map();
  /** The games whose records were refused. @type {Set<string>} */
  damaged = new Set();
  /** Whether there are older games than those that are counted. */
  hasOlder = false;
  isListed = false;
  isRead = false;
  trouble = "";
  /** The games whose kept facts are no longer wanted. @type {Set<string>} */
  #gone = new Set();
  #isOpen = true;
  #retry = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#load();
  }

  close() {
    this.#isOpen = false;
    clearTimeout(this.#retry);
  }

  async #load() {
    try {
      if (!this.isListed) await this.#list();
      this.trouble = "";
      await this.#read();
    } catch (error) {
      this.trouble = problem(error);
      if (this.#isOpen) this.#retry = setTimeout(() => this.#load(), RETRY_MS);
    }
    this.#show();
  }

  async #list() {
    // Read first, so that a game that another tab adds meanwhile isn't taken for one that has gone.
    const kept = keptFacts();
    /** @type {Map<string, ListedGame>} */
    const games = new Map();
    for (let page = 0, more = true; more && games.size <= MOST_GAMES; page++) {
      const answer = await request(`/api/history/${page}`);
      for (const game of answer.games) games.set(game.id, game);
      more = answer.more;
    }
    this.games = [...games.values()].slice(0, MOST_GAMES);
    this.hasOlder = games.size > MOST_GAMES;
    const counted = new Set(this.games.map(({ id }) => id));
    this.facts = new Map([...kept].filter(([id]) => counted.has(id)));
    this.#gone = new Set([...kept.keys()].filter((id) => !counted.has(id)));
    this.isListed = true;
  }

  async #read() {
    let showAt = performance.now() + BETWEEN_SHOWINGS_MS;
    for (const { id } of this.games) {
      if (!this.#isOpen) return;
      if (this.facts.has(id) || this.damaged.has(id)) continue;
      try {
        this.facts.set(id, factsOf(await askAbout(id, "overview")));
      } catch (error) {
        if (isPassing(error) || !(error instanceof Refused)) throw error;
        this.damaged.add(id);
      }
      if (performance.now() < showAt) continue;
      const began = performance.now();
      this.#show();
      // A showing costs more with each game, so they come further apart.
      const now = performance.now();
      showAt = now + Math.max(BETWEEN_SHOWINGS_MS, READING_PER_SHOWING * (now - began));
    }
    this.isRead = true;
  }

  #show() {
    if (this.isListed) keepFacts(this.facts, this.#gone);
    this.#changed();
  }
}
