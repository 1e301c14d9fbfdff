// Between choosing a game and playing it. Play is the only thing here that anyone has to touch.

import { behindGate } from "../junior/gate.js";
import { openProgress } from "../junior/progress.js";
import { say } from "../junior/voice.js";
import { info } from "../lib/api.js";
import { complaint, faceOf, pageHead, quietButton, robot, undoRow } from "../lib/controls.js";
import { h, region, render } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { problem, t } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { makesTeams, teamMark } from "../lib/teams.js";
import { grownUpBox, personFields } from "../people/fields.js";
import { storedPeople } from "../people/people.js";
import { occupantsOf } from "../people/sitters.js";
import { openRules } from "../table/rules.js";
import { botMenu, isOurBot } from "./bot-menu.js";
import { showcase } from "./home.js";
import { LengthNote } from "./length-note.js";
import { inPairs, joiningPairs, leavingPairs, seatedOpposite } from "./pairs.js";
import {
  defaultName,
  filledSeats,
  newBot,
  newPerson,
  onlyBots,
  openTable,
  rememberedPlan,
  rememberPlan,
  seatsAmongGuests,
  withPeopleOfNow,
} from "./plans.js";
import { settingsForm, teamsSwitch } from "./settings-form.js";
import { wayTitle } from "./way-picker.js";

/** @import { NewSeat, Page } from "../types.js" */

/**
 * @param {string} game
 * @returns {Page}
 */
export function setupPage(game) {
  const plan = rememberedPlan(game);
  const length = new LengthNote(draw);
  const hasTeams = () => Boolean(plan.settings.options.teams);
  // A lobby can switch teams on, and leaves the seats here as they were.
  if (hasTeams() && !makesTeams(plan.seats.length)) plan.seats = inPairs(plan.seats, game);
  let trouble = "";
  let opening = false;
  /** @type {{seat: NewSeat, place: number} | null} */
  let removed = null;

  /** @param {Partial<typeof plan>} changes */
  function change(changes) {
    rememberPlan(changes, plan.settings);
    Object.assign(plan, changes);
    trouble = "";
    draw();
  }

  /**
   * @param {NewSeat} seat
   * @param {number} place
   */
  function add(seat, place) {
    removed = null;
    const seats = hasTeams()
      ? joiningPairs(plan.seats, seat, place, game)
      : [...plan.seats.slice(0, place), seat, ...plan.seats.slice(place)];
    change({ seats, choseBots: plan.choseBots || Boolean(seat.bot) });
  }

  const addPerson = () => add(newPerson(), plan.seats.length);

  const peopleChanged = () => change({ seats: withPeopleOfNow(plan.seats, game) });

  /** @param {typeof plan.settings} settings */
  function switchTeams(settings) {
    const people = plan.seats.filter((seat) => !seat.bot);
    const unfilled = people.length > 1 ? people : plan.seats.slice(0, 2);
    const alone = plan.choseBots || !unfilled.includes(people[0]) ? plan.seats : unfilled;
    change({ settings, seats: settings.options.teams ? inPairs(plan.seats, game) : alone });
  }

  /**
   * What a row has in teams: its mark, and a way to change partners.
   * @param {NewSeat} seat
   * @param {number} place
   */
  function pairing(seat, place) {
    if (!hasTeams()) return { mark: null, up: null };
    const onclick = () => {
      const seats = [...plan.seats];
      seats.splice(place - 1, 2, seat, seats[place - 1]);
      change({ seats });
    };
    const label = t("lobby.move_up", { name: seat.name || defaultName(place) });
    return {
      mark: teamMark(place >> 1),
      up: iconButton("up", label, { onclick, disabled: !place }),
    };
  }

  /** @param {boolean} start */
  async function open(start) {
    if (opening) return;
    opening = true;
    draw();
    // Spoken during the tap itself, which is what lets an iPad speak later on.
    if (game === "junior" && start && plan.seats.length > 1) say([t("voice.hello")]);
    const listed = filledSeats(start ? plan.seats : seatsAmongGuests(plan), game);
    rememberPlan({ seats: plan.seats }, plan.settings);
    const seats = hasTeams() ? seatedOpposite(listed) : listed;
    await openTable({ ...plan, seats }, start).catch((error) => {
      trouble = problem(error);
      opening = false;
      draw();
    });
  }

  /**
   * @param {NewSeat} seat
   * @param {number} place
   */
  function seatRow(seat, place) {
    /** @param {Partial<NewSeat>} changes */
    const edit = (changes) => {
      Object.assign(seat, changes);
      change({ seats: plan.seats, choseBots: plan.choseBots || Boolean(seat.bot) });
    };
    const others = plan.seats.filter((other) => other !== seat);
    const rest = hasTeams() ? leavingPairs(plan.seats, place, game) : others;
    // A last person can go only if that leaves a game to watch.
    const remove =
      !rest || (onlyBots(rest) && rest.length < 2)
        ? h("span.no-button")
        : iconButton("close", t("setup.remove", { name: seat.name || defaultName(place) }), {
            onclick() {
              removed = seat.bot ? null : { seat, place };
              change({ seats: rest });
            },
          });
    const { mark, up } = pairing(seat, place);
    if (seat.bot) {
      const before = plan.seats.slice(0, place).filter((other) => isOurBot(other.bot ?? ""));
      return h(
        "li.seat-row",
        null,
        mark,
        isOurBot(seat.bot) ? robot(before.length) : faceOf({ name: seat.bot, picture: "robot" }),
        botMenu(seat.bot, (bot) => edit({ bot })),
        up,
        remove,
      );
    }
    const people = plan.seats.filter((other) => !other.bot);
    const occupants = occupantsOf(people, game);
    const occupant = occupants[people.indexOf(seat)];
    const row = {
      sitter: seat,
      occupant,
      game,
      others: occupants
        .filter((other) => other !== occupant)
        .map(({ picture, person }) => ({ picture, person: person?.id })),
      placeholder: defaultName(place),
      change: edit,
      peopleChanged,
    };
    return h("li.seat-row", null, mark, personFields(row), up, remove, grownUpBox(row));
  }

  function seatsPanel() {
    const { max_seats, default_bot } = info.games[game];
    const isFull = plan.seats.length >= max_seats;
    const replacesBot = hasTeams() && plan.seats.some((seat) => seat.bot);
    /** @type {(label: string, onclick: () => void, disabled: boolean) => import("../lib/dom.js").VNode} */
    const addButton = (label, onclick, disabled) =>
      h("button.button.quiet", { onclick, disabled }, icon("plus"), label);
    const rows = plan.seats.map(seatRow);
    if (removed) {
      const { seat, place } = removed;
      const text = t("party.removed", { name: seat.name || defaultName(place) });
      rows.splice(
        place,
        0,
        undoRow(text, () => add(seat, place), "seat"),
      );
    }
    return h(
      "section.panel",
      { key: "seats" },
      h("h2", null, t("setup.players")),
      h("ol.seat-rows", null, rows),
      h(
        "div.pair",
        null,
        addButton(t("setup.add_person"), addPerson, isFull && !replacesBot),
        addButton(
          t(hasTeams() ? "setup.add_two_bots" : "setup.add_bot"),
          () => add(newBot(default_bot), plan.seats.length),
          isFull,
        ),
      ),
      teamsSwitch(plan.settings, switchTeams),
      game === "junior" &&
        storedPeople().some(({ isLearning }) => isLearning) &&
        quietButton(
          t("child.title"),
          behindGate(() => openProgress(peopleChanged)),
        ),
    );
  }

  function draw() {
    const rules = iconButton("rules", t("ui.rules"), { onclick: () => openRules(plan.settings) });
    const isWatched = onlyBots(plan.seats);
    const launch = h(
      "section.launch",
      { "data-game": game },
      showcase(game),
      h(
        "button.button.primary.big",
        { onclick: () => open(true) },
        icon(isWatched ? "eye" : "play"),
        t(opening ? "ui.loading" : isWatched ? "setup.watch" : "setup.play"),
      ),
      host.sharing.isOffered &&
        h("button.button", { onclick: () => open(false) }, icon("people"), t("setup.invite")),
      complaint(trouble),
      length.view(plan.settings, plan.seats, {
        change: (settings) => change({ settings }),
        trouble,
      }),
    );
    render(
      region("app"),
      h(
        "main.page",
        { key: "setup" },
        pageHead([t(`game.${game}`), wayTitle(plan.settings)], rules),
        h(
          "div.columns",
          null,
          h("div.column", null, launch, seatsPanel()),
          h(
            "div.column",
            null,
            settingsForm(plan.settings, (settings) => change({ settings }), length.fault),
          ),
        ),
      ),
    );
  }

  return { draw, close: () => length.close() };
}
