// This device as a guest at another's table: its connection, its requests, and its copies of the
// games that it finished there. It needs no engine.

import { currentPage, hrefOf } from "#page/lib/address.js";
import { Refused } from "#page/lib/host.js";
import { keepReceived } from "../shared/store.js";
import { isGameId, MOST_COPIED, storable, summaryOf } from "./from-host.js";
import { isSecret, linkIn, pageOf, tidyName } from "./links.js";
import { loadRelay } from "./relay.js";
import { joinedTables, linkOf, sharedTables } from "./shared-tables.js";

/** @import { Listener } from "#page/lib/host.js" */
/** @import { State } from "#page/types.js" */

const PATIENCE_MS = 15_000;
// Long enough for a goodbye to follow a closed connection.
const LINGER_MS = 3000;
const LONGEST_RETRY_MS = 2000;
const CONNECTING_SHOWN_MS = 500;

/** @type {Map<string, Visit>} */
const visits = new Map();

/** @param {string} hostKey one of `joinedTables` */
export const visitTo = (hostKey) => visits.get(hostKey) ?? new Visit(hostKey);

/** Until the games that are on their way to this device are stored. */
export const gamesCollected = () =>
  Promise.all([...visits.values()].map((visit) => visit.collected));

class Visit {
  collected = Promise.resolve();
  /** @type {import("../relay/guest-end.js").GuestEnd | null} */
  #end = null;
  #isJoined = false;
  #absence = "connecting";
  /** @type {Listener | null} */
  #page = null;
  #line = 0;
  /** It is sent apart from the states, and only when it changes. */
  #table = {};
  #copied = 0;
  #retryMs = 0;
  #retry = 0;
  /** @type {Map<number, {message: object, settle: (refused: boolean, body: any) => void}>} */
  #asked = new Map();
  #lastId = 0;
  #finishedGame = "";
  #match = "";
  #seated = "";
  #lingering = 0;
  #leaving = new AbortController();
  #hostKey;

  /** @param {string} hostKey */
  constructor(hostKey) {
    this.#hostKey = hostKey;
    visits.set(hostKey, this);
    this.#begin();
  }

  /**
   * @param {Listener} page
   * @returns {import("#page/lib/host.js").Connection}
   */
  connect(page) {
    this.#page = page;
    this.#open();
    this.#retry = setTimeout(() => this.#isJoined || this.#explain(), CONNECTING_SHOWN_MS);
    return {
      send: (message) => {
        if (this.#page === page) this.#end?.send({ type: "send", data: JSON.stringify(message) });
      },
      close: () => this.#page === page && this.#disconnect(),
    };
  }

  /** Each is safe to send twice. @type {import("#page/lib/host.js").Host["request"]} */
  request(path, body, method) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const message = { type: "request", id, method, path, body: body ? JSON.stringify(body) : "" };
      const offline = { text: "error.offline", details: {} };
      const timer = setTimeout(() => settle(true, offline), PATIENCE_MS);
      /** @type {(refused: boolean, answer: any) => void} */
      const settle = (refused, answer) => {
        clearTimeout(timer);
        this.#asked.delete(id);
        this.#leaveIfUnused();
        refused ? reject(new Refused(answer)) : resolve(answer);
      };
      this.#asked.set(id, { message, settle });
      this.#end?.send(message);
    });
  }

  async #begin() {
    const [relay, hostKey, { signal }] = [await loadRelay(), this.#hostKey, this.#leaving];
    if (signal.aborted) return;
    if (!relay) {
      this.#lost("no_broker");
      setTimeout(() => this.#begin(), LONGEST_RETRY_MS);
      return;
    }
    const ownKeys = joinedTables.get(hostKey)?.keys ?? relay.newKeys();
    joinedTables.update(hostKey, { keys: ownKeys });
    const secret = () => joinedTables.get(hostKey)?.secret ?? "";
    this.#end = new relay.GuestEnd(
      relay.brokersAt(RELAYS),
      { hostKey, ownKeys, secret },
      {
        joined: () => this.#joined(),
        receive: (message) => this.#receive(message),
        lost: (absence) => this.#lost(absence),
      },
    );
    relay.run(this.#end, signal);
  }

  #joined() {
    [this.#isJoined, this.#absence] = [true, "connecting"];
    this.#open();
    for (const { message } of this.#asked.values()) this.#end?.send(message);
    this.#collect();
  }

  /** @param {string} absence */
  #lost(absence) {
    [this.#isJoined, this.#absence] = [false, absence];
    this.#explain();
  }

  #explain() {
    const name = joinedTables.get(this.#hostKey)?.name ?? "";
    const isNamed = name && ["no_host", "host_is_older"].includes(this.#absence);
    const text = `site.guest.${this.#absence}${isNamed ? ".named" : ""}`;
    this.#page?.lost(false, { text, details: { name } });
  }

  #open() {
    clearTimeout(this.#retry);
    // The link may have been opened again, with a new secret.
    const secret = joinedTables.get(this.#hostKey)?.secret;
    if (this.#page) this.#end?.send({ type: "open", line: ++this.#line, secret });
  }

  #disconnect() {
    this.#page = null;
    clearTimeout(this.#retry);
    this.#end?.send({ type: "close" });
    this.#leaveIfUnused();
  }

  #leaveIfUnused() {
    clearTimeout(this.#lingering);
    this.#lingering = setTimeout(() => {
      if (this.#page || this.#asked.size > 0) return;
      visits.delete(this.#hostKey);
      this.#leaving.abort();
    }, LINGER_MS);
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "answer")
      this.#asked.get(message.id)?.settle(message.refused, message.body);
    if (message.type === "link" && isSecret(message.secret))
      this.#takeLink(message.secret, tidyName(message.name));
    const page = this.#page;
    if (!page || message.line !== this.#line) return;
    if (message.type === "table") {
      this.#table = { ...message.table, code: this.#hostKey };
    } else if (message.type === "message") {
      const isState = message.data.type === "state";
      const said = isState ? { ...message.data, table: this.#table } : message.data;
      if (isState) this.#follow(said);
      page.receive(said);
    } else if (message.for_good) {
      joinedTables.update(this.#hostKey, { seated: null });
      this.#disconnect();
      page.lost(true);
    } else {
      page.lost(false);
      this.#retryMs = Math.min(2 * this.#retryMs + 150, LONGEST_RETRY_MS);
      this.#retry = setTimeout(() => this.#open(), this.#retryMs);
    }
  }

  /** @type {(secret: string, name: string) => void} */
  #takeLink(secret, name) {
    joinedTables.update(this.#hostKey, { secret, name });
    const link = linkOf(this.#hostKey);
    // People pass on the address that they see, and a reload goes by it.
    if (link && this.#page && linkIn(currentPage())?.secret !== secret) {
      history.replaceState(history.state, "", hrefOf(pageOf(link)));
    }
    sharedTables.changed();
    this.#end?.tryDirect();
  }

  /** @param {State} state */
  #follow({ table, game, you }) {
    this.#retryMs = 0;
    const seated = you.seats.length > 0 ? summaryOf(table) : null;
    if (JSON.stringify(seated) !== this.#seated) joinedTables.update(this.#hostKey, { seated });
    this.#seated = JSON.stringify(seated);
    if (game?.result && isGameId(game.id) && game.id !== this.#match) {
      this.#match = game.id;
      joinedTables.update(this.#hostKey, { match: game.id });
    }
    if (game?.id && (game.ended || game.winners.length > 0) && game.id !== this.#finishedGame) {
      this.#finishedGame = game.id;
      this.#collect();
    }
  }

  /** What fails is tried again with the next session or game. */
  #collect() {
    this.collected = this.collected.then(() => this.#copyGames()).catch(() => {});
  }

  async #copyGames() {
    const path = `/api/tables/${this.#hostKey}/games`;
    const copied = () => joinedTables.get(this.#hostKey)?.games ?? [];
    /** @type {{ids: string[]}} */
    const { ids } = await this.request(path, null, "GET");
    const wanted = ids.filter(isGameId).slice(-MOST_COPIED);
    for (const id of wanted.filter((each) => !copied().includes(each))) {
      if (this.#copied++ >= MOST_COPIED) return;
      const { game } = await this.request(`${path}/${id}`, null, "GET");
      const row = storable(game, id);
      if (row) await keepReceived(row);
      joinedTables.update(this.#hostKey, { games: [...copied(), id].slice(-2 * MOST_COPIED) });
    }
  }
}
