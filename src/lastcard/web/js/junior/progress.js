// What a parent sees of each child, behind the padlock.

import { cardName } from "../cards/names.js";
import { menu, picture, quietButton, storageComplaint } from "../lib/controls.js";
import { openSheet } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { capitalised, labelled, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { openPerson } from "../people/editor.js";
import { labelOf } from "../people/people.js";
import { storeChildren, storedChildren } from "./children.js";
import { stepOf } from "./evidence.js";
import { skillsOf } from "./skills.js";

/** @import { Child, Step } from "./children.js" */
/** @import { Count, MixUp } from "./skills.js" */

/** @param {[string, Count]} skill */
function countRow([skill, { done, of, byGuessing, isClear, isLit }]) {
  if (of === 0) return null;
  const luck = isClear
    ? h("small.clear", null, icon("check"), t("child.clear"))
    : byGuessing !== undefined && h("small", null, t("child.guessing", { number: byGuessing }));
  return h(
    "li",
    { "data-skill": skill },
    h("strong", null, t(`skill.${skill}`)),
    h("span", null, t(`skill.${skill}.count`, { done, of })),
    luck,
    isLit && h("small", null, t("child.lit")),
  );
}

/** @param {MixUp} mixUp */
function mixUpRow({ kind, pair, done, of }) {
  const [one, other] = pair.map((part) =>
    kind === "color" ? t(`color.${part}`) : cardName(part, "junior"),
  );
  return h(
    "li",
    null,
    h("strong", null, capitalised(t("child.mixed", { one, other }))),
    h("span", null, t("child.mixed.count", { done, of })),
  );
}

/**
 * @param {Child} child
 * @param {() => void} changed
 */
function childPanel(child, changed) {
  const { counts, mixUps, next } = skillsOf(child);
  const name = labelOf(child);
  /** @type {[string, string][]} */
  const steps = ["1", "2", "3"].map((step) => [
    step,
    t("child.always", { step: t(`step.${step}`) }),
  ]);
  steps.unshift([
    "0",
    t("child.follow", { step: t(`step.${stepOf({ ...child, pinned: null })}`) }),
  ]);
  /** @param {string} step */
  const pin = (step) => {
    const pinned = /** @type {Step | null} */ (Number(step) || null);
    // They may have played on in another tab since this was drawn.
    const latest = storedChildren()[child.id];
    if (latest) storeChildren({ [child.id]: { ...latest, pinned } });
    changed();
  };
  const edit = () => openPerson({ ...child, isLearning: child.learning }, changed);
  return h(
    "section.child",
    { key: child.id },
    h("h3", null, picture(child.picture), h("bdi", null, name)),
    menu(t("child.help", { name }), steps, String(child.pinned ?? 0), pin),
    h("small", null, t(`step.${stepOf(child)}.text`)),
    h("ul.counts", null, Object.entries(counts).map(countRow), mixUps.map(mixUpRow)),
    counts.colors.of + counts.animals.of === 0 && h("p", null, t("child.no_counts")),
    next &&
      h(
        "p.next-level",
        null,
        t("child.next", { done: next.done, of: next.of, level: t(`level.${next.level}`) }),
      ),
    quietButton(t("people.person"), edit, { "aria-label": labelled(t("people.person"), name) }),
  );
}

/** @param {() => void} changed */
export function openProgress(changed) {
  openSheet("child.title", ({ draw }) => {
    const children = Object.values(storedChildren()).filter(({ learning }) => learning);
    const update = () => {
      changed();
      draw();
    };
    return [
      storageComplaint(),
      children.length === 0 && h("p", null, t("child.none")),
      ...children.map((child) => childPanel(child, update)),
      h("small", null, t("child.about")),
    ];
  });
}
