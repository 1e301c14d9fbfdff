// Renaming, merging and deleting the people whom this device remembers.

import {
  complaint,
  menu,
  picture,
  quietButton,
  storageComplaint,
  toggle,
} from "../lib/controls.js";
import { askFirst, openSheet } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { deletePerson, mergePeople } from "./changes.js";
import { nameField, personButton, pictureChoice } from "./fields.js";
import {
  called,
  everyone,
  labelOf,
  picturesToOffer,
  savePerson,
  storedPeople,
  withId,
} from "./people.js";

/** @typedef {Pick<import("./facts.js").Person, "id" | "name" | "picture" | "isLearning">} Shown */

/**
 * @param {Shown} person who may so far be only a name in old games
 * @param {() => void} changed
 */
export function openPerson(person, changed) {
  const before = { name: person.name, picture: person.picture, learning: person.isLearning };
  const draft = { ...before };
  let trouble = "";
  const sheet = openSheet("people.person", ({ draw, close }) => {
    const others = storedPeople().filter(({ ids }) => !ids.includes(person.id));
    const name = labelOf(person);
    /** @param {Partial<typeof draft>} changes */
    const edit = (changes) => {
      Object.assign(draft, changes);
      trouble = "";
      draw();
    };
    /** @param {() => unknown} action */
    const finishing = (action) => () => {
      action();
      close();
      changed();
    };
    /** @param {string} id */
    const merge = (id) => {
      const other = withId(others, id);
      const action = finishing(() => mergePeople(person.id, id));
      if (other) askFirst("people.merge", action, { name, other: labelOf(other) });
      draw();
    };
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const fields = { ...draft, name: draft.name.trim() };
      const namesake = fields.name !== before.name && called(others, fields.name);
      if (namesake) {
        trouble = t("people.name_taken", { name: namesake.name });
        return draw();
      }
      // Only what was changed here, since another tab may have changed the rest.
      const stored = withId(everyone(), person.id);
      const changes = Object.entries(fields).filter(
        ([kind, value]) => !stored || value !== before[/** @type {"name"} */ (kind)],
      );
      finishing(() => stored?.isDeleted || savePerson(person.id, Object.fromEntries(changes)))();
    };
    const forget = finishing(() => deletePerson(person.id));
    /** @type {[string, string][]} */
    const choices = others.map((other) => [other.id, labelOf(other)]);
    return [
      h(
        "form.person",
        { onsubmit },
        nameField(draft.name, t(`picture.${draft.picture}`), (name) => edit({ name })),
        h(
          "div.pictures.small",
          null,
          [...new Set([before.picture, ...picturesToOffer(others)])].map((picture) =>
            pictureChoice(picture, picture === draft.picture, () => edit({ picture })),
          ),
        ),
        toggle("people.grown_up", !draft.learning, (on) => edit({ learning: !on })),
        complaint(trouble),
        h("button.button.primary", null, t("people.save")),
      ),
      others.length > 0 &&
        menu(t("people.merge"), [["", t("people.merge_with")], ...choices], "", merge),
      quietButton(t("child.delete"), () => askFirst("child.delete", forget, { name })),
    ];
  });
  return sheet;
}

/** @param {() => void} changed */
export function openPeople(changed) {
  openSheet("people.title", ({ draw }) => {
    const redraw = () => {
      changed();
      draw();
    };
    const buttons = storedPeople().map((person) =>
      personButton(labelOf(person), picture(person.picture), {
        key: person.id,
        onclick: () => openPerson(person, redraw),
      }),
    );
    return [
      storageComplaint(),
      h("div.pictures", null, buttons),
      h("small", null, t("people.about")),
    ];
  });
}
