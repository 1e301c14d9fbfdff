// The gate to the grown-ups' controls: four numbers, written as words. One wrong tap closes it.

import { openSheet } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LENGTH = 4;
const ABANDONED_MS = 12_000;

/** @param {() => void} passed */
export const gateButton = (passed) =>
  iconButton("lock", t("gate.title"), {
    onclick: (/** @type {MouseEvent} */ tap) => openGate(passed, tap.isTrusted && tap.detail === 0),
  });

/**
 * @param {() => void} passed
 * @param {boolean} byKeyboard whoever has no pointer gets all the time that they need
 */
function openGate(passed, byKeyboard) {
  const spare = [...DIGITS];
  const wanted = Array.from(
    { length: LENGTH },
    () => spare.splice(Math.random() * spare.length, 1)[0],
  );
  const words = wanted.map((digit) => t(`gate.${digit}`)).join(", ");
  let entered = 0;

  /** @param {number} digit */
  function enter(digit) {
    if (digit !== wanted[entered++]) return sheet.close();
    if (entered < LENGTH) return sheet.draw();
    sheet.close();
    passed();
  }

  const sheet = openSheet("gate.title", () => [
    h("p", { id: "gate-question" }, `${t("gate.ask")} `, h("strong.gate-words", null, words)),
    h(
      "p.gate-progress",
      { "aria-hidden": true },
      wanted.map((_, place) => h("span", { class: { done: place < entered } })),
    ),
    h(
      "div.keypad",
      null,
      DIGITS.map((digit) => h("button.button.quiet", { onclick: () => enter(digit) }, digit)),
    ),
  ]);
  sheet.element.setAttribute("aria-describedby", "gate-question");
  sheet.element.onkeydown = ({ key }) => {
    if (/^[1-9]$/.test(key)) enter(Number(key));
  };
  // A child who opened it by chance gets the game back.
  if (!byKeyboard) setTimeout(() => entered === 0 && sheet.close(), ABANDONED_MS);
}
