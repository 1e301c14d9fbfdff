// A player changes their own name, at the table and on their device.

import { complaint } from "../lib/controls.js";
import { openSheet } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { aboutSeat } from "../party/connection.js";
import { nameField } from "../people/fields.js";
import { called, labelOf, nameOf, personAt, savePerson, storedPeople } from "../people/people.js";

/** @import { Seat } from "../types.js" */
/** It gives any complaint. @typedef {(command: import("../party/connection.js").Command) => Promise<string>} Run */

/** @param {Seat} seat */
const personIn = (seat) => personAt(storedPeople(), { ...seat, name: nameOf(seat) });

/** @type {(seat: Seat, name: string, run: Run) => Promise<string>} */
export async function rename(seat, name, run) {
  const [person, namesake] = [personIn(seat), called(storedPeople(), name)];
  if (person && namesake && namesake.id !== person.id) {
    return t("people.name_taken", { name: namesake.name });
  }
  const trouble = await run(
    aboutSeat(seat.name, (seat, step) => ({ type: "rename", seat, name, step })),
  );
  if (person && !trouble) savePerson(person.id, { name });
  return trouble;
}

/**
 * @param {Seat} seat
 * @param {Run} run
 */
export function openRename(seat, run) {
  let [typed, trouble, isSending] = [nameOf(seat), "", false];
  const person = personIn(seat);
  openSheet("people.rename", ({ draw, close }) => {
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      if (isSending) return;
      isSending = true;
      trouble = typed.trim() && (await rename(seat, typed.trim(), run));
      isSending = false;
      trouble ? draw() : close();
    };
    return h(
      "form.person",
      { onsubmit },
      nameField(
        typed,
        seat.name,
        (name) => {
          [typed, trouble] = [name, ""];
          draw();
        },
        { autofocus: true },
      ),
      person && h("small", null, t("people.rename.text", { name: labelOf(person) })),
      complaint(trouble),
      h("button.button.primary", null, t("people.save")),
    );
  });
}
