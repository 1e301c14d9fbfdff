// This device's tables: those that wait to start, those to go on with, and those to look back at.

import { request } from "../lib/api.js";
import { complaint, faceOf, quietButton, undoRow } from "../lib/controls.js";
import { askFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { isLeaving, sayGoodbye } from "../lib/goodbyes.js";
import { host } from "../lib/host.js";
import { listOf, locale, problem, t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { asShown } from "../lib/robots.js";
import { linkTo } from "../lib/router.js";
import { nameOf, personAt, storedPeople } from "../people/people.js";
import { gameTitle } from "../table/words.js";

/** @import { ListedGame, ListedLobby } from "../types.js" */

const RETRY_MS = 1500;
// The host lists this many at a time.
const PAGE = 200;

/** How far an unfinished game has got, or how a past one ended. @param {ListedGame} game */
function standing({ finished, winners, players, options, progress, damaged }) {
  const names = players.map((player) => asShown(player).name);
  if (damaged) return [listOf(names), t("home.damaged")];
  if (finished && winners.length > 0) {
    const values = { winners: listOf(winners.map((seat) => names[seat])), count: winners.length };
    return [t("event.game_ended", values)];
  }
  if (finished || !progress) return [listOf(names), finished && t("home.ended")];
  const { round, counts, scores } = progress;
  const held = counts.map((count) => t("seat.cards", { count })).join(" – ");
  const totals = scores.map((count) => t("seat.points", { count })).join(" – ");
  return [
    listOf(names),
    options.target && round > 1 ? `${t("table.round", { round })} · ${totals}` : held,
  ];
}

/** @param {ListedLobby[]} lobbies */
const notLeft = (lobbies) => lobbies.filter(({ code }) => !isLeaving(code));

/** A child finds their game by the picture that they have today. @param {ListedLobby["players"][number]} player */
const asNow = (player) =>
  (player.picture !== "robot" && personAt(storedPeople(), { ...player, name: nameOf(player) })) ||
  player;

/**
 * @param {ListedLobby} table
 * @param {{key: string, to: string, face: number, lines: import("../lib/dom.js").Child[]}} parts
 * @param {import("../lib/dom.js").VNode} remove
 */
const row = (table, { key, to, face, lines }, remove) =>
  h(
    "li.listed",
    { key },
    h(
      "a",
      linkTo(to),
      faceOf(asNow(table.players[face])),
      h(
        "span",
        null,
        h("strong", null, gameTitle(table)),
        lines.map((line) => line && h("small", null, line)),
      ),
    ),
    remove,
  );

export class GameLists {
  /** @type {ListedGame[]} */
  #games = [];
  /** @type {ListedLobby[]} */
  #lobbies = [];
  /** Tables with people on other devices, between games or at a friend's. @type {ListedLobby[]} */
  #parties = [];
  /** The games that were taken off during this visit. @type {Set<string>} */
  #takenOff = new Set();
  /** The page of older games to offer next, if there may be one. */
  #nextPage = 0;
  #trouble = "";
  #timer = 0;
  #isOpen = true;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = () => this.#isOpen && draw();
    this.#load();
  }

  close() {
    this.#isOpen = false;
    clearTimeout(this.#timer);
  }

  /** They stand above all else, since people may be waiting there. */
  parties() {
    const rows = this.#lobbyRows(this.#parties, "home.party");
    return rows.length > 0 && h("ul.listing", { "aria-label": t("home.unfinished") }, rows);
  }

  view() {
    const latest = this.#games.find(({ finished }) => !finished)?.started ?? 0;
    /** @param {boolean} isNewer */
    const lobbies = (isNewer) =>
      this.#lobbyRows(
        this.#lobbies.filter(({ changed = 0 }) => changed > latest === isNewer),
        "home.lobby",
      );
    /** @param {boolean} finished */
    const rows = (finished) =>
      this.#games.filter((game) => Boolean(game.finished) === finished).map(this.#gameRow);
    const [open, past] = [[...lobbies(true), ...rows(false), ...lobbies(false)], rows(true)];
    return [
      complaint(this.#trouble),
      open.length > 0 &&
        h("section.panel", null, h("h2", null, t("home.unfinished")), h("ul.listing", null, open)),
      (past.length > 0 || this.#nextPage > 0) &&
        h(
          "details.panel",
          null,
          h("summary", null, t("home.past")),
          h("ul.listing", null, past),
          this.#nextPage > 0 && quietButton(t("home.older"), () => this.#loadOlder()),
        ),
    ];
  }

  async #load() {
    try {
      await Promise.all([this.#loadGames(), this.#loadLobbies()]);
      this.#trouble = "";
    } catch (error) {
      this.#trouble = problem(error);
      if (this.#isOpen) this.#timer = setTimeout(() => this.#load(), RETRY_MS);
    }
    this.#draw();
  }

  /** These are shown at once, since on the site the lobbies may wait for the engine. */
  async #loadGames() {
    this.#games = (await request("/api/games")).games;
    this.#nextPage = Number(this.#games.length >= PAGE);
    this.#draw();
  }

  async #loadLobbies() {
    const { lobbies, parties } = await request("/api/lobbies");
    [this.#lobbies, this.#parties] = [lobbies, parties].map(notLeft);
  }

  async #loadOlder() {
    const page = this.#nextPage;
    try {
      // Each game that was taken off has moved an older one up to the page before.
      const pages = this.#takenOff.size > 0 ? [page - 1, page] : [page];
      const answers = await Promise.all(pages.map((one) => request(`/api/history/${one}`)));
      const all = [...this.#games, ...answers.flatMap(({ games }) => games)];
      this.#games = [...new Map(all.map((game) => [game.id, game])).values()];
      [this.#nextPage, this.#trouble] = [answers.at(-1).more ? page + 1 : 0, ""];
    } catch (error) {
      this.#trouble = problem(error);
    }
    this.#draw();
  }

  /**
   * @param {string} id
   * @param {boolean} listed
   */
  async #list(id, listed) {
    try {
      await request(`/api/games/${id}`, null, listed ? "PUT" : "DELETE");
      this.#takenOff[listed ? "delete" : "add"](id);
      this.#trouble = "";
    } catch (error) {
      this.#trouble = problem(error);
    }
    this.#draw();
  }

  /** @param {ListedGame} game */
  #gameRow = (game) => {
    const { id, code, finished, winners, started } = game;
    if (this.#takenOff.has(id)) return undoRow(t("home.unlisted"), () => this.#list(id, true), id);
    const date = new Date(started * 1000);
    const when = date.toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
    const to = finished ? `/replay/${id}` : `/t/${code}`;
    return row(
      game,
      {
        key: id,
        to,
        face: winners[0] ?? 0,
        lines: [...standing(game), game.taken_up ? `${t("home.taken_up")} · ${when}` : when],
      },
      iconButton("close", t("home.unlist"), { onclick: () => this.#list(id, false) }),
    );
  };

  /** @param {ListedLobby[]} lobbies @param {string} stage its key */
  #lobbyRows = (lobbies, stage) => notLeft(lobbies).map((lobby) => this.#lobbyRow(lobby, t(stage)));

  /** @param {ListedLobby} lobby @param {string} stage */
  #lobbyRow = (lobby, stage) => {
    const { code, players } = lobby;
    const leave = () => {
      this.#lobbies = this.#lobbies.filter((other) => other !== lobby);
      this.#parties = this.#parties.filter((other) => other !== lobby);
      sayGoodbye(code);
      this.#draw();
    };
    const note = lobby.note ?? (host.sharing.hasCodes ? `${stage} · ${code}` : stage);
    const lines = [listOf(players.map((player) => asShown(player).name)), note];
    return row(
      lobby,
      { key: code, to: `/t/${code}`, face: 0, lines },
      iconButton("close", t("menu.leave"), { onclick: () => askFirst("menu.leave", leave) }),
    );
  };
}
