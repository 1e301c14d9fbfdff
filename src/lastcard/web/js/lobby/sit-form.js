// Giving a name and sitting down.

import { defaultName, myself } from "../home/plans.js";
import { freePicture, nameField, pictureButton } from "../home/seat-fields.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { remember } from "../lib/prefs.js";

/** @import { Send, State } from "../types.js" */

const DOUBLE_TAP_MS = 600;

export class SitForm {
  #name = myself().name;
  #picture = myself().picture;
  #sentAt = -DOUBLE_TAP_MS;

  /**
   * @param {State} state
   * @param {Send} send
   * @param {() => void} draw
   * @param {number} [seat] a bot's seat to take, rather than a new one
   */
  view({ table, you }, send, draw, seat) {
    const taken = table.seats.map((other) => other.picture);
    const picture =
      this.#picture && !taken.includes(this.#picture) ? this.#picture : freePicture(taken);
    const isFirst = you.seats.length === 0;
    const fallback = defaultName(seat ?? table.seats.length);
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (event.timeStamp - this.#sentAt < DOUBLE_TAP_MS) return;
      this.#sentAt = event.timeStamp;
      if (isFirst) remember("me", { name: this.#name.trim(), picture, bot: null });
      send({ type: "sit", name: this.#name.trim() || fallback, picture, seat });
    };
    return h(
      "form.seat-row.sit",
      { onsubmit },
      pictureButton(picture, (chosen) => {
        this.#picture = chosen;
        draw();
      }),
      nameField(this.#name, isFirst ? t("lobby.your_name") : fallback, (name) => {
        this.#name = name;
      }),
      h("button.button.primary", null, t("lobby.sit")),
    );
  }

  /** Once someone has sat down, the form is for the next person. */
  clear() {
    this.#name = "";
    this.#picture = null;
  }
}
