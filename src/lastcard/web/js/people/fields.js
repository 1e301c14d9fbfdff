// The fields that say who is in a seat: a picture that opens the choice of people, and a name.

import { behindGate } from "../junior/gate.js";
import { info } from "../lib/api.js";
import { picture, quietButton } from "../lib/controls.js";
import { openSheet } from "../lib/dialog.js";
import { fieldOf, h } from "../lib/dom.js";
import { labelled, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { labelOf, picturesToOffer, storedPeople, VISITOR, withId } from "./people.js";
import { NOBODY, sitterFor, withName, withPicture } from "./sitters.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Occupant, Sitter } from "./sitters.js" */

/**
 * @typedef {object} Row
 * @property {Sitter} sitter
 * @property {Occupant} occupant
 * @property {string} game
 * @property {{picture: string, person?: string | null}[]} others at the same table
 * @property {string} placeholder
 * @property {(sitter: Sitter) => void} change
 * @property {() => void} peopleChanged
 */

/**
 * @param {string} name
 * @param {string} placeholder
 * @param {(name: string) => void} change
 * @param {Props} [props]
 */
export const nameField = (name, placeholder, change, props) =>
  h("input", {
    "aria-label": t("setup.name"),
    placeholder,
    dir: name ? "auto" : null,
    maxlength: info.max_name,
    autocomplete: "off",
    value: name,
    oninput: (/** @type {Event} */ event) => change(fieldOf(event).value),
    ...props,
  });

/** @param {string} name @param {boolean} isChosen @param {() => void} onclick */
export const pictureChoice = (name, isChosen, onclick, disabled = false) =>
  h(
    "button.picture-choice",
    {
      type: "button",
      onclick,
      disabled,
      "aria-label": t(`picture.${name}`),
      "aria-pressed": isChosen,
    },
    picture(name),
  );

/** @param {string} label @param {Child} face @param {Props} props */
export const personButton = (label, face, props) =>
  h("button.picture-choice", props, face, h("bdi", null, label));

/** @param {Row} row */
function openChoice({ sitter, occupant, game, others, change, peopleChanged }) {
  const people = storedPeople();
  openSheet("people.who", ({ close }) => {
    /** @param {Sitter} chosen */
    const choosing = (chosen) => () => {
      close();
      change(chosen);
    };
    const seated = others.map(({ person }) => withId(people, person));
    const known = people.map((person) =>
      personButton(labelOf(person), picture(person.picture), {
        onclick: choosing(sitterFor(person)),
        disabled: seated.includes(person),
        "aria-pressed": person.id === occupant.person?.id,
      }),
    );
    const visitor = personButton(t("people.visitor"), h("span.picture", null, icon("smile")), {
      onclick: choosing({ ...NOBODY, person: VISITOR }),
      "aria-pressed": occupant.isVisitor,
    });
    const pictures = picturesToOffer(people).map((name) =>
      pictureChoice(
        name,
        name === occupant.picture && !occupant.isVisitor,
        choosing(withPicture(sitter, occupant, name)),
        others.some((other) => other.picture === name),
      ),
    );
    const edit = async () => {
      const editor = await import("./editor.js").catch(() => null);
      close();
      editor?.openPeople(peopleChanged);
    };
    if (people.length === 0) return h("div.pictures", null, pictures, visitor);
    return [
      h("div.pictures", null, known, visitor),
      h("h3", null, t("setup.picture")),
      h("div.pictures.small", null, pictures),
      quietButton(t("people.edit"), game === "junior" ? behindGate(edit) : edit),
    ];
  });
}

/** Only what the name and the picture don't say already. @param {Row} row */
function whoseRecord({ sitter, occupant: { person, isVisitor, isLearning }, game }) {
  const isNamed = Boolean(sitter.name.trim());
  if (isVisitor) return t("people.no_record");
  if (!person) return isNamed && storedPeople().length > 0 && t("people.new");
  if (game === "junior" && !isLearning) return t("people.grown_up");
  return isNamed && !person.name && t("people.record", { name: labelOf(person) });
}

/** @param {Row} row */
export function personFields(row) {
  const { sitter, occupant, placeholder, change } = row;
  const label = labelled(t("setup.picture"), t(`picture.${occupant.picture}`));
  const [record, id] = [whoseRecord(row), `record-${occupant.picture}`];
  return [
    h(
      "button.picture-choice",
      { type: "button", onclick: () => openChoice(row), "aria-label": label },
      picture(occupant.picture),
    ),
    h(
      "span.name-field",
      null,
      nameField(sitter.name, placeholder, (name) => change(withName(sitter, name)), {
        "aria-describedby": record ? id : null,
      }),
      record && h("small", { id }, record),
    ),
  ];
}

/** Asked only of somebody new, who joins others at Junior. @param {Row} row */
export function grownUpBox({ sitter, occupant, game, others, change }) {
  const isAsked = game === "junior" && !occupant.person && sitter.person !== VISITOR;
  if (!isAsked || others.length + storedPeople().length === 0) return null;
  /** @param {Event} event */
  const onchange = (event) => change({ ...sitter, isGrownUp: fieldOf(event).checked });
  const box = h("input", {
    type: "checkbox",
    role: "switch",
    checked: Boolean(sitter.isGrownUp),
    onchange,
  });
  return h("label.toggle.grown-up", null, t("people.grown_up"), box);
}
