// Playing by keyboard: shortcuts, arrows along the hand, and a focus that is never lost.

import { announce } from "../lib/announce.js";
import { find, findAll } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

let usingKeys = false;
addEventListener("keydown", () => (usingKeys = true), true);
// A screen reader's or a key's click has no pointer behind it.
addEventListener("click", (event) => (usingKeys = event.isTrusted && event.detail === 0), true);

/**
 * @param {import("./taps.js").Taps} taps
 * @param {AbortSignal} signal
 */
export function listenToKeys(taps, signal) {
  /** @type {Record<string, () => void>} */
  const keys = {
    u() {
      if (!find(".uno")) return;
      taps.uno();
      if (find(".uno.armed")) announce(t("action.arm"));
    },
    c: () => taps.shout("catch") || announce(t("refusal.nobody_to_catch")),
    d: () => taps.draw(),
    escape: () => taps.cancelPick(),
    arrowleft: () => along(-1),
    arrowright: () => along(1),
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const typing = event.target instanceof HTMLInputElement || find("dialog[open]");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.repeat || event.key.startsWith("Arrow")) keys[event.key.toLowerCase()]?.();
  };
  addEventListener("keydown", onKey, { signal });
}

/** @param {number} step */
function along(step) {
  const row = findAll(find(".picker") ? ".picker button" : ".hand-card");
  const place = row.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  row.at(place < 0 ? 0 : (place + step) % row.length)?.focus();
}

/** The control that the next move is likeliest to need. */
const nextControl = () =>
  find(".picker [data-move]") ??
  find(".result h2") ??
  find(".cover [data-move]") ??
  find(".hand-card[data-move]") ??
  find("[data-move='draw']") ??
  find("[data-move='pass']");

/**
 * Draw, and if that took the focused control away or made a move due, put the focus there.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  if (!usingKeys || find("dialog[open]")) return draw();
  const due = nextControl();
  draw();
  const focused = document.activeElement;
  const next = nextControl();
  const isLost = !focused || focused === document.body;
  const isIdle = !due && focused?.matches(".hand, :is(.hand-card, .supply):not([data-move])");
  const tookOver = next?.closest(".picker, .result") && !due?.closest(".picker, .result");
  if (isLost || tookOver || (isIdle && next)) (next ?? find(".hand"))?.focus();
}
