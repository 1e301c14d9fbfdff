// A table before its game: who has come, the way in for others, and the host's choices.

import { botMenu, isOurBot } from "../home/bot-menu.js";
import { LengthNote } from "../home/length-note.js";
import { announce } from "../lib/announce.js";
import { info } from "../lib/api.js";
import { complaint, faceOf, languageMenu, pageHead, quietButton } from "../lib/controls.js";
import { askFirst } from "../lib/dialog.js";
import { find, h, region, render } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { asShown } from "../lib/robots.js";
import { makesTeams, teamAt, teamMark } from "../lib/teams.js";
import { aboutSeat } from "../party/connection.js";
import { doorRows } from "../party/guest-list.js";
import { askForSeat, claimable, isTelevision, newcomer } from "../party/join-options.js";
import { leave, offerMove } from "../party/leaving.js";
import { aboutLentSeat, partyNews, stepsInForHost, toldToGuest } from "../party/news.js";
import { tonight } from "../party/tonight.js";
import { nameField } from "../people/fields.js";
import { nameOf } from "../people/people.js";
import { isUsingKeys } from "../table/keyboard.js";
import { openRules, rulesInForce } from "../table/rules.js";
import { gameTitle } from "../table/words.js";
import { HostChoices } from "./host-choices.js";
import { openRename, rename } from "./rename.js";

/** @import { Command, Connection } from "../party/connection.js" */
/** @import { Incoming, Seat, State } from "../types.js" */

export class Lobby {
  #state;
  #line;
  #form;
  #choices;
  #length = new LengthNote(() => this.draw());
  #trouble = "";
  #bot = "";
  #typedName = "";
  #isOpen = true;
  /** Whether a player who steps in for the host has asked for the host's choices. */
  #wantsChoices = false;

  /**
   * @param {State} state
   * @param {Connection} line
   * @param {import("../party/sit-form.js").SitForm} form
   */
  constructor(state, line, form) {
    this.#state = state;
    this.#line = line;
    this.#form = form;
    this.#choices = new HostChoices(line, this.draw);
  }

  /** @param {Incoming} message */
  receive(message) {
    if (message.type !== "state") return;
    const before = this.#state;
    const known = before.table.seats.map((seat) => seat.name);
    for (const seat of message.table.seats) {
      if (!known.includes(seat.name)) announce(t("lobby.sat", { name: asShown(seat).name }));
    }
    for (const { text } of partyNews(before, message)) announce(text);
    if (message.step !== before.step) this.#trouble = this.#choices.trouble.text = "";
    this.#wantsChoices &&= stepsInForHost(message);
    this.#state = message;
    this.draw();
  }

  setOnline() {
    this.#trouble = this.#choices.trouble.text = "";
    this.draw();
  }

  close() {
    this.#isOpen = false;
    this.#length.close();
  }

  draw = () => {
    if (!this.#isOpen) return;
    const { table, you } = this.#state;
    const rules = iconButton("rules", t("ui.rules"), { onclick: () => openRules(table.settings) });
    const isGuest = you.seats.length === 0 && !you.host;
    // A tablet is as wide, but whoever holds one has usually come to play.
    const isForTheRoom = isGuest && isTelevision() && !matchMedia("(pointer: coarse)").matches;
    // Whoever has sat down at another's table looks for their seat, not for the way in.
    const hasJoined = !isGuest && !this.#showsChoices;
    const focused = isUsingKeys() && find("main :focus");
    render(
      region("app"),
      h(
        "main.page",
        { key: "lobby", class: { television: isForTheRoom } },
        pageHead(t(`game.${table.settings.game}`), rules),
        !this.#line.online && h("div.pinned", null, complaint(this.#line.whyOffline())),
        h(
          "div.columns",
          null,
          h(
            "div.column",
            null,
            isGuest && !isForTheRoom && this.#welcome(),
            hasJoined && this.#seats(),
            host.sharing.invitation(this.#state, this.draw),
            isForTheRoom
              ? newcomer(this.#state, this.#form, !this.#form.isOpen)
              : !hasJoined && this.#seats(),
          ),
          h(
            "div.column",
            null,
            isForTheRoom && this.#seats(),
            this.#showsChoices
              ? this.#choices.view(table.settings, this.#length.fault)
              : this.#summary(),
            languageMenu(),
            !isGuest && this.#waysOut(),
          ),
        ),
      ),
    );
    if (focused && !focused.isConnected) (find("form.sit input") ?? find("#seats"))?.focus();
  };

  /** A guest's screen doesn't fill with settings merely because the host is slow. */
  get #showsChoices() {
    return this.#state.you.host && (this.#wantsChoices || !stepsInForHost(this.#state));
  }

  /** @param {Command} command */
  #run = async (command) => {
    this.#trouble = await this.#line.run(command);
    this.draw();
  };

  #welcome() {
    return h(
      "section.panel",
      { key: "welcome" },
      h("h2", null, t("lobby.welcome")),
      newcomer(this.#state, this.#form),
      h("small", null, t("lobby.or_watch")),
    );
  }

  #waysOut() {
    const state = this.#state;
    const { code } = state.table;
    const mayBring = state.you.seats.length > 0 && claimable(state).length > 0;
    return h(
      "div.extras",
      null,
      mayBring &&
        quietButton(t("watch.bring"), () => askForSeat(state, this.#run), { key: "bring" }),
      host.sharing.canShare() &&
        quietButton(t("move.title"), () => offerMove(this.#line), { key: "move" }),
      quietButton(t("menu.leave"), () => askFirst("menu.leave", () => leave(code))),
    );
  }

  #seats() {
    const state = this.#state;
    const { table, you } = state;
    const disabled = table.seats.length >= info.games[table.settings.game].max_seats;
    const belongs = you.host || you.seats.length > 0;
    const addPerson = { disabled, onclick: () => this.#form.open({ name: "", picture: null }) };
    const start = {
      key: "start",
      "data-action": "start",
      disabled: table.seats.length < 2,
      onclick: () => this.#run({ type: "start" }),
    };
    const told = belongs && toldToGuest(state);
    const lacksAPartner = Boolean(table.settings.options.teams) && !makesTeams(table.seats.length);
    return h(
      "section.panel",
      { key: "seats" },
      h("h2", { id: "seats", tabindex: -1 }, t("setup.players")),
      table.settings.game !== "junior" && tonight(1),
      told && h("p.standing-note", null, told),
      h(
        "ol.seat-rows",
        null,
        table.seats.map((seat, place) => this.#seatRow(seat, place)),
        this.#lentSeats(),
        doorRows(state, this.#run),
      ),
      belongs &&
        (this.#form.isOpen
          ? [this.#form.view(state), this.#form.complaint()]
          : h("button.button.quiet", addPerson, icon("plus"), t("lobby.add_person"))),
      this.#showsChoices && this.#addBot(disabled),
      this.#showsChoices && this.#choices.teams(table.settings),
      stepsInForHost(state) && h("p.standing-note", null, t("party.host_overdue")),
      lacksAPartner && this.#lengthNote(),
      h(
        "div.starting",
        { class: { "in-view": you.host } },
        complaint(this.#trouble),
        you.host
          ? h("button.button.primary.big", start, icon("play"), t("lobby.start"))
          : h("p.waiting", null, t("lobby.waiting")),
      ),
      !lacksAPartner && this.#lengthNote(),
    );
  }

  /** A bot that stood in during the last game would play the next one too. */
  #lentSeats() {
    const { table, you } = this.#state;
    return you.seats
      .filter((place) => table.stood_in.includes(place))
      .map((place) => {
        const comeBack = aboutSeat(table.seats[place].name, (seat) => ({ type: "back", seat }));
        return h(
          "li.seat-row.at-door",
          { key: `lent ${place}` },
          h("span.seat-words.standing-note", null, aboutLentSeat(this.#state, place)),
          h("button.button.primary", { onclick: () => this.#run(comeBack) }, t("table.back")),
        );
      });
  }

  #lengthNote() {
    const { table, you } = this.#state;
    const settings = you.host ? this.#choices.current(table.settings) : table.settings;
    const change = you.host ? this.#choices.change : undefined;
    return this.#length.view(settings, table.seats, { change, trouble: this.#trouble });
  }

  /** @param {boolean} disabled */
  #addBot(disabled) {
    const bot = this.#bot || info.games[this.#state.table.settings.game].default_bot;
    const add = { disabled, onclick: () => this.#run({ type: "add_bot", bot }) };
    return h(
      "div.add-bot",
      null,
      botMenu(bot, (chosen) => {
        this.#bot = chosen;
        this.draw();
      }),
      h("button.button.quiet", add, icon("plus"), t("setup.add_bot")),
    );
  }

  /**
   * @param {Seat} seat
   * @param {number} place
   */
  #seatRow(seat, place) {
    const { you, table } = this.#state;
    const { name } = asShown(seat);
    const isMine = you.seats.includes(place);
    const count = table.seats.length;
    const hasPartner = Boolean(table.settings.options.teams) && makesTeams(count);
    const partner = table.seats[(place + count / 2) % count];
    const kind = isOurBot(seat.bot ?? "") ? `bot.${seat.bot}` : "seat.own_bot";
    const notes = [
      hasPartner && t("team.with", { name: asShown(partner).name }),
      seat.bot && t(table.stood_in.includes(place) ? "seat.stood_in" : kind),
      seat.host && t("seat.host"),
      isMine && t("seat.here"),
      seat.away && t("seat.away"),
    ];
    const words = [
      h("strong", { dir: "auto" }, name, isMine && icon("pencil")),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ];
    const moveUp = aboutSeat(seat.name, (from, step) =>
      from > 0 ? { type: "reorder", seat: from, to: from - 1, step } : null,
    );
    const isBot = seat.bot && !table.stood_in.includes(place);
    const mayRemove = isMine || (isBot ? this.#showsChoices : you.may_remove?.includes(place));
    const remove = () => {
      this.#run(aboutSeat(seat.name, (seat, step) => ({ type: "remove", seat, step })));
      // The host has an Undo. A guest who takes off their own finds the form filled in again.
      if (!you.host || stepsInForHost(this.#state)) this.#form.open(seat);
    };
    return h(
      "li.seat-row",
      { key: name },
      hasPartner && teamMark(teamAt(place, count)),
      faceOf(seat),
      isMine ? this.#ownName(seat, words) : h("span.seat-words", null, words),
      this.#showsChoices &&
        place > 0 &&
        iconButton("up", t("lobby.move_up", { name }), {
          key: "up",
          onclick: () => this.#run(moveUp),
        }),
      mayRemove && iconButton("close", t("setup.remove", { name }), { onclick: remove }),
    );
  }

  /**
   * Guests are asked for a name as they sit down, but a host can get this far without one.
   * @param {Seat} seat
   * @param {import("../lib/dom.js").VNode[]} words
   */
  #ownName(seat, words) {
    /** @param {Command} command */
    const run = (command) => this.#line.run(command);
    const { table } = this.#state;
    if (nameOf(seat) || table.seats.find(({ host }) => host) !== seat) {
      const props = { onclick: () => openRename(seat, run), title: t("people.rename") };
      return h("button.seat-words", props, words);
    }
    /** @param {string} typed */
    const note = (typed) => {
      this.#typedName = typed;
    };
    const onchange = async () => {
      const name = this.#typedName.trim();
      this.#trouble = name && (await rename(seat, name, run));
      this.draw();
    };
    return nameField(this.#typedName, t("lobby.your_name"), note, { onchange });
  }

  #summary() {
    const { settings } = this.#state.table;
    const showChoices = () => {
      this.#wantsChoices = true;
      this.draw();
    };
    return h(
      "section.panel",
      { key: "summary" },
      h("h2", null, gameTitle(settings)),
      h("p", null, t(`home.${settings.game}`)),
      rulesInForce(settings),
      this.#state.you.host && quietButton(t("result.reopen"), showChoices),
    );
  }
}
