// Playing by keyboard: shortcuts, arrows along the hand, and a focus that is never lost.

import { find, findAll, latinKey } from "../lib/dom.js";

let usingKeys = false;
/** @param {Event} event */
function noteInput(event) {
  if (!event.isTrusted) return;
  // A screen reader's or a key's click has no pointer behind it.
  const isPointerless = event instanceof MouseEvent && event.type === "click" && event.detail === 0;
  usingKeys = event.type === "keydown" || isPointerless;
}
for (const type of ["keydown", "click", "pointerdown"]) addEventListener(type, noteInput, true);

export const isUsingKeys = () => usingKeys;

/**
 * A shortcut clicks its control, so that the guard for taps has its say.
 * @param {import("./game-screen.js").GameScreen} screen
 * @param {AbortSignal} signal
 */
export function listenToKeys(screen, signal) {
  /** @type {Record<string, (event: KeyboardEvent) => void>} */
  const keys = {
    u: () => find(".uno")?.click(),
    c: () => screen.take({ type: "catch" }),
    d: () => find(".supply")?.click(),
    escape: () => screen.take({ type: find(".picker") ? "cancel_pick" : "close_shown" }),
    tab(event) {
      if (!find(".picker[aria-modal='true']")) return;
      event.preventDefault();
      along(event.shiftKey ? -1 : 1);
    },
    arrowleft: () => along(-rightwards()),
    arrowright: () => along(rightwards()),
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const typing = find("input:focus, select:focus, dialog[open]");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    keys[latinKey(event)]?.(event);
  };
  addEventListener("keydown", onKey, { signal });
}

/** A picker mirrors with the page, and a hand doesn't. */
const rightwards = () => (find("[dir=rtl] .picker") ? -1 : 1);

/** @param {number} step */
function along(step) {
  const row = findAll(find(".picker") ? ".picker button" : ".hand-card");
  const place = row.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  row.at(place < 0 ? 0 : (place + step) % row.length)?.focus();
}

/** The control that the next move is likeliest to need. */
const nextControl = () =>
  find(".picker [data-offer]") ??
  find(".result h2") ??
  find(".cover [data-offer]") ??
  find(".hand-card[data-offer]") ??
  find("[data-offer='draw']") ??
  find("[data-offer='pass']") ??
  find(".cover-up");

/**
 * Draw, and if that took the focused control away or made a move due, put the focus there.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  if (!usingKeys || find("dialog[open]")) return draw();
  const [due, wasJoining] = [nextControl(), find(".watch-strip :focus")];
  draw();
  if (wasJoining?.isConnected) return;
  const focused = document.activeElement;
  const next = (wasJoining && find(".watch-strip button")) ?? nextControl();
  const isLost = !focused || focused === document.body;
  const isIdle = !due && focused?.matches(".hand, :is(.hand-card, .supply):not([data-offer])");
  const tookOver = next?.closest(".picker, .result") && !due?.closest(".picker, .result");
  if (isLost || tookOver || (isIdle && next)) (next ?? find(".hand"))?.focus();
}
