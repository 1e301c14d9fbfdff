// A table before its game: who has come, the way in for others, and the host's choices.

import { botMenu } from "../home/seat-fields.js";
import { settingsForm } from "../home/settings-form.js";
import { addresses, canShare, openSharing, qrCode } from "../home/sharing.js";
import { announce } from "../lib/announce.js";
import { info } from "../lib/api.js";
import { complaint, languageMenu, pageHead, picture, segments } from "../lib/controls.js";
import { h, region, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { go } from "../lib/router.js";
import { openRules, rulesInForce } from "../table/rules.js";
import { gameTitle } from "../table/words.js";
import { SitForm } from "./sit-form.js";

/** @import { Incoming, Seat, Send, State } from "../types.js" */

export class Lobby {
  #state;
  #send;
  #form = new SitForm();
  #trouble = "";
  #online = true;
  #addingPerson = false;
  #bot = "";

  /**
   * @param {State} state
   * @param {Send} send
   */
  constructor(state, send) {
    this.#state = state;
    this.#send = send;
    if (state.you.seats.length > 0) this.#form.clear();
  }

  /** @param {Incoming} message */
  receive(message) {
    if (message.type === "error" && message.reason !== "stale") {
      this.#trouble = t(message.text, message.details);
    } else if (message.type === "state") {
      const before = this.#state;
      for (const { name } of message.table.seats.slice(before.table.seats.length)) {
        announce(t("lobby.sat", { name }));
      }
      if (message.you.seats.length > before.you.seats.length) {
        this.#form.clear();
        this.#addingPerson = false;
      }
      this.#state = message;
      this.#trouble = "";
    }
    this.draw();
  }

  /** @param {boolean} online */
  setOnline(online) {
    this.#online = online;
    this.draw();
  }

  close() {}

  draw = () => {
    const { table, you } = this.#state;
    const trouble = this.#online ? this.#trouble : t("table.reconnecting");
    /** @param {Event} event */
    const leave = (event) => {
      event.preventDefault();
      this.#send({ type: "leave" });
      go("/");
    };
    const rules = iconButton("rules", t("ui.rules"), { onclick: () => openRules(table.settings) });
    const isGuest = you.seats.length === 0 && !you.host;
    render(
      region("app"),
      h(
        "main.page",
        { key: "lobby" },
        pageHead(t(`game.${table.settings.game}`), rules, { href: "/", onclick: leave }),
        trouble && complaint(trouble),
        h(
          "div.columns",
          null,
          h("div.column", null, isGuest && this.#welcome(), this.#invitation(), this.#seats()),
          h("div.column", null, you.host ? this.#hostChoices() : this.#summary(), languageMenu()),
        ),
      ),
    );
  };

  #welcome() {
    return h(
      "section.panel",
      { key: "welcome" },
      h("h2", null, t("lobby.welcome")),
      this.#form.view(this.#state, this.#send, this.draw),
      h("small", null, t("lobby.or_watch")),
    );
  }

  #invitation() {
    const { code } = this.#state.table;
    const [address] = addresses();
    const path = `/t/${code}`;
    const share = { onclick: () => openSharing(path, this.draw) };
    return h(
      "section.panel.invitation",
      { key: "invitation" },
      address && qrCode(address + path),
      h(
        "div",
        null,
        h("h2", null, t("home.code")),
        h("p.code", null, code),
        canShare()
          ? h(
              "button.button.quiet",
              share,
              icon("phone"),
              t(address ? "share.trouble" : "share.title"),
            )
          : this.#state.you.host && h("small", null, t("share.needs_lan")),
      ),
      address && h("p.link", null, address + path),
    );
  }

  #seats() {
    const { table, you } = this.#state;
    const { max_seats, default_bot } = info.games[table.settings.game];
    const disabled = table.seats.length >= max_seats;
    const bot = this.#bot || default_bot;
    const addPerson = () => {
      this.#addingPerson = true;
      this.draw();
    };
    const addBot = h(
      "div.seat-row",
      null,
      botMenu(bot, (chosen) => {
        this.#bot = chosen;
        this.draw();
      }),
      h(
        "button.button.quiet",
        { disabled, onclick: () => this.#send({ type: "add_bot", bot }) },
        icon("plus"),
        t("setup.add_bot"),
      ),
    );
    const start = {
      onclick: () => this.#send({ type: "start" }),
      disabled: table.seats.length < 2,
    };
    return h(
      "section.panel",
      { key: "seats" },
      h("h2", null, t("setup.players")),
      h(
        "ol.seat-rows",
        null,
        table.seats.map((seat, place) => this.#seatRow(seat, place)),
      ),
      this.#addingPerson
        ? this.#form.view(this.#state, this.#send, this.draw)
        : (you.host || you.seats.length > 0) &&
            h(
              "button.button.quiet",
              { disabled, onclick: addPerson },
              icon("plus"),
              t("lobby.add_person"),
            ),
      you.host && addBot,
      you.host
        ? h("button.button.primary.big", start, icon("play"), t("lobby.start"))
        : h("p.waiting", null, t("lobby.waiting")),
    );
  }

  /**
   * @param {Seat} seat
   * @param {number} place
   */
  #seatRow(seat, place) {
    const { step, you } = this.#state;
    const isMine = you.seats.includes(place);
    const notes = [
      seat.bot && t(`bot.${seat.bot}`),
      seat.host && t("seat.host"),
      isMine && t("seat.here"),
      seat.away && t("seat.away"),
    ];
    return h(
      "li.seat-row",
      { key: seat.name },
      picture(seat.picture, place),
      h(
        "span.seat-words",
        null,
        h("strong", null, seat.name),
        h("small", null, notes.filter(Boolean).join(" · ")),
      ),
      you.host &&
        place > 0 &&
        iconButton("up", t("lobby.move_up", { name: seat.name }), {
          onclick: () => this.#send({ type: "reorder", seat: place, to: place - 1, step }),
        }),
      (you.host || isMine) &&
        iconButton("close", t("setup.remove", { name: seat.name }), {
          onclick: () => this.#send({ type: "remove", seat: place, step }),
        }),
    );
  }

  #hostChoices() {
    const { settings } = this.#state.table;
    /** @param {import("../types.js").Settings} settings */
    const configure = (settings) => this.#send({ type: "configure", settings });
    const games = Object.keys(info.games).map((game) => ({
      value: game,
      label: t(`game.${game}`),
    }));
    /** @param {string} game */
    const choose = (game) => configure({ ...settings, game, options: {}, open_hands: null });
    return [
      h("section.panel", { key: "game" }, segments(t("home.games"), games, settings.game, choose)),
      ...settingsForm(settings, configure),
    ];
  }

  #summary() {
    const { settings } = this.#state.table;
    return h(
      "section.panel",
      { key: "summary" },
      h("h2", null, gameTitle(settings)),
      h("p", null, t(`home.${settings.game}`)),
      rulesInForce(settings),
    );
  }
}
