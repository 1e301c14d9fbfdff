// Between choosing a game and playing it. Play is the only thing here that anyone has to touch.

import { say } from "../junior/voice.js";
import { info } from "../lib/api.js";
import { complaint, pageHead, picture } from "../lib/controls.js";
import { h, region, render } from "../lib/dom.js";
import { problem, t } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { openRules } from "../table/rules.js";
import { showcase } from "./home.js";
import {
  defaultName,
  newBot,
  newPerson,
  openTable,
  rememberedPlan,
  rememberPlan,
} from "./plans.js";
import { botMenu, freePicture, nameField, pictureButton } from "./seat-fields.js";
import { settingsForm } from "./settings-form.js";

/** @import { NewSeat, Page } from "../types.js" */

/**
 * @param {string} game
 * @returns {Page}
 */
export function setupPage(game) {
  const plan = rememberedPlan(game);
  let trouble = "";
  let opening = false;

  /** @param {Partial<typeof plan>} changes */
  function change(changes) {
    rememberPlan(Object.assign(plan, changes));
    draw();
  }

  /** @param {boolean} start */
  async function open(start) {
    if (opening) return;
    opening = true;
    // Spoken during the tap itself, which is what lets an iPad speak later on.
    if (game === "junior" && start) say([t("voice.hello")]);
    const seats = start ? plan.seats : plan.seats.filter((seat) => !seat.bot);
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
      change({});
    };
    const others = plan.seats.filter((other) => other !== seat);
    const remove = iconButton(
      "close",
      t("setup.remove", { name: seat.name || defaultName(place) }),
      {
        onclick: () => change({ seats: others }),
        disabled: others.every((other) => other.bot),
      },
    );
    if (seat.bot) {
      return h(
        "li.seat-row",
        null,
        picture("robot", place),
        botMenu(seat.bot, (bot) => edit({ bot })),
        remove,
      );
    }
    seat.picture ??= freePicture(others.map((other) => other.picture));
    return h(
      "li.seat-row",
      null,
      pictureButton(seat.picture, (picture) => edit({ picture })),
      nameField(seat.name, defaultName(place), (name) => edit({ name })),
      remove,
    );
  }

  function seatsPanel() {
    const { max_seats, default_bot } = info.games[game];
    /** @type {(label: string, seat: NewSeat) => import("../lib/dom.js").VNode} */
    const add = (label, seat) => {
      const onclick = () => change({ seats: [...plan.seats, seat] });
      const disabled = plan.seats.length >= max_seats;
      return h("button.button.quiet", { onclick, disabled }, icon("plus"), label);
    };
    return h(
      "section.panel",
      { key: "seats" },
      h("h2", null, t("setup.players")),
      h("ol.seat-rows", null, plan.seats.map(seatRow)),
      h(
        "div.pair",
        null,
        add(t("setup.add_person"), newPerson()),
        add(t("setup.add_bot"), newBot(default_bot)),
      ),
    );
  }

  function draw() {
    const rules = iconButton("rules", t("ui.rules"), { onclick: () => openRules(plan.settings) });
    const launch = h(
      "section.launch",
      { "data-game": game },
      showcase(game),
      h("button.button.primary.big", { onclick: () => open(true) }, icon("play"), t("setup.play")),
      h("button.button", { onclick: () => open(false) }, icon("people"), t("setup.invite")),
      trouble && complaint(trouble),
    );
    render(
      region("app"),
      h(
        "main.page",
        { key: "setup" },
        pageHead(t(`game.${game}`), rules),
        h(
          "div.columns",
          null,
          h("div.column", null, launch, seatsPanel()),
          h(
            "div.column",
            null,
            settingsForm(plan.settings, (settings) => change({ settings })),
          ),
        ),
      ),
    );
  }

  return { draw };
}
