// What a device with no seat can do: sit down, queue, or ask for its seat on another device.

import { picture, quietButton } from "../lib/controls.js";
import { openSheet } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { listOf, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { aboutSeat } from "./connection.js";
import { ownStanding, toldToGuest } from "./news.js";

/** @import { State } from "../types.js" */
/** @import { SitForm } from "./sit-form.js" */

// A screen this wide is usually there for everyone to look at, and nobody wants a form on it.
export const isTelevision = () => innerWidth >= 1000;

/** @param {State} state */
const peopleAt = ({ table }) =>
  table.seats.filter((seat, place) => !seat.bot || table.stood_in.includes(place));

/** The people whom a device could ask for. A player asks only for those who are away. @param {State} state */
export const claimable = (state) =>
  peopleAt(state).filter((seat) => state.you.seats.length === 0 || seat.away);

/**
 * @param {State} state
 * @param {(command: import("./connection.js").Command) => void} run
 */
export function askForSeat(state, run) {
  const { table, you } = state;
  const people = claimable(state);
  const sharing = (table.shared ?? []).map((places) => places.map((place) => table.seats[place]));
  const groups = [
    ...sharing.filter(([first]) => people.includes(first)),
    ...people.map((seat) => [seat]),
  ].sort(([a], [b]) => Number(b.away) - Number(a.away));
  openSheet(you.seats.length > 0 ? "watch.bring" : "watch.was_playing", (sheet) => {
    const choices = groups.map((group) => {
      const [{ name, picture: face, away }] = group;
      const onclick = () => {
        sheet.close();
        run(aboutSeat(name, (seat) => ({ type: "claim", seat, together: group.length > 1 })));
      };
      const names = h("bdi", null, listOf(group.map((seat) => seat.name)));
      const words = h("span", null, names, away && h("small", null, t("seat.away")));
      return h(
        "button.button.quiet",
        { onclick },
        group.length > 1 ? icon("people") : picture(face),
        words,
      );
    });
    return [h("p", null, t("watch.whose")), h("div.stack.claims", null, choices)];
  });
}

/**
 * @param {State} state
 * @param {SitForm} form
 */
export function newcomer(state, form, isFolded = false) {
  const standing = ownStanding(state)?.standing;
  const isWaiting = standing === "queued" || standing === "asking";
  const told = toldToGuest(state);
  const mayClaim =
    !state.you.may_take_back && peopleAt(state).some((seat) => state.game || seat.away);
  const claim = () => askForSeat(state, (command) => form.run(command));
  const [taken] = state.you.may_take_back ?? [];
  const takeBack = { key: "take-back", onclick: () => form.run({ type: "claim", seat: taken }) };
  return h(
    "div.newcomer",
    null,
    told && h("p.standing-note", null, told),
    taken !== undefined && h("button.button.primary", takeBack, t("guest.take_back")),
    !isWaiting && !isFolded && form.view(state),
    form.complaint(),
    h(
      "div.extras",
      null,
      isWaiting &&
        quietButton(t("ui.cancel"), () => form.run({ type: "leave" }), { key: "cancel" }),
      !isWaiting && isFolded && quietButton(t("watch.join"), () => form.open(), { key: "join" }),
      !isWaiting && mayClaim && quietButton(t("watch.was_playing"), claim),
    ),
  );
}

/**
 * The strip along the bottom of a game that is only being watched.
 * @param {State} state
 * @param {SitForm} form
 */
export function wayIn(state, form) {
  const { code } = state.table;
  const { sharing } = host;
  const link = sharing.linkTo(code);
  const cameToWatch = state.you.host && peopleAt(state).length === 0;
  return h(
    "div.watch-strip",
    { key: "way-in" },
    (link || sharing.hasCodes) &&
      h(
        "div.watch-note",
        null,
        link && sharing.qrCode(link),
        sharing.hasCodes && h("p", null, t("home.code"), " ", h("strong.code", null, code)),
      ),
    newcomer(
      state,
      form,
      (isTelevision() || cameToWatch || "may_take_back" in state.you) && !form.isOpen,
    ),
  );
}
