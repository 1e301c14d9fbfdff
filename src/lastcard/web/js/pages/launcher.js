// A launcher for a real deck: press it, and it says how many cards to take.

import { cardBack } from "../cards/card.js";
import { announce } from "../lib/announce.js";
import { request } from "../lib/api.js";
import { stayAwake } from "../lib/awake.js";
import { complaint, pageHead, toggle } from "../lib/controls.js";
import { find, h, region, render } from "../lib/dom.js";
import { Refused } from "../lib/host.js";
import { problem, t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { pref, remember } from "../lib/prefs.js";
import { muteButton } from "../lib/sound.js";
import { paragraphOf } from "../lib/writing.js";
import { fire, launcher, windUp } from "../table/launcher.js";
import { arrive, isCalm } from "../table/motion.js";

/** @import { Page } from "../types.js" */
/**
 * @typedef {object} Round
 * @property {number} duds
 * @property {number[]} presses the cards of its last few presses
 * @property {number} [taken] the cards of the latest presses that came in quick succession
 */

export const styles = ["launcher-page"];

const SUSPENSE_MS = 700;
const HURRIED_SUSPENSE_MS = 200;
// Sooner than this after an answer, nobody has taken its cards and passed the launcher on.
const SAME_TURN_MS = 1000;
const CARDS_SHOWN = 12;
const PRESSES_SHOWN = 4;
const MOST_DUDS = 4;

/** @returns {Round} */
function storedRound() {
  const { duds, presses, taken } = pref(
    "launcherRound",
    /** @type {Round} */ ({ duds: 0, presses: [] }),
  );
  const isWhole =
    Number.isInteger(duds) && duds >= 0 && duds <= MOST_DUDS && Array.isArray(presses);
  if (!isWhole) return { duds: 0, presses: [] };
  return { duds, presses, taken: Number.isInteger(taken) ? taken : presses.at(-1) };
}

/** The totals that a penalty needs: of the last two presses, and of all in view. @param {number[]} presses */
const totals = (presses) =>
  [...new Set([2, presses.length])]
    .filter((last) => last >= 2 && last <= presses.length)
    .map((last) => {
      const count = presses.slice(-last).reduce((sum, cards) => sum + cards);
      return t("launcher.total", { presses: last, count });
    });

/** @param {boolean} on */
function setFullScreen(on) {
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => {});
}

/** @returns {Page} */
export function launcherPage() {
  let round = storedRound();
  /** The presses that have been made and not yet answered. */
  let waiting = 0;
  let answeredAt = -Infinity;
  let trouble = "";
  const listening = new AbortController();
  const { signal } = listening;
  stayAwake(signal);

  /** @param {Round} next */
  function setRound(next) {
    round = next;
    remember("launcherRound", next);
  }

  function press() {
    // A reload ends full screen, and only a tap may bring it back.
    if (pref("launcherFullScreen", false) && !document.fullscreenElement) setFullScreen(true);
    trouble = "";
    if (waiting++ === 0) launch();
    draw();
  }

  async function launch() {
    round = storedRound();
    const before = round;
    const earlier = performance.now() - answeredAt < SAME_TURN_MS ? (round.taken ?? 0) : 0;
    windUp();
    const suspense = waiting > 1 || isCalm() ? HURRIED_SUSPENSE_MS : SUSPENSE_MS;
    const [answer] = await Promise.all([
      request("/api/launcher", { duds: round.duds, gentle: pref("gentleLauncher", false) }).catch(
        (error) => error,
      ),
      new Promise((done) => setTimeout(done, suspense)),
    ]);
    if (round !== before || signal.aborted) return;
    if (answer instanceof Refused) {
      [waiting, trouble] = [0, problem(answer)];
      return draw();
    }
    setRound({
      duds: answer.duds,
      presses: [...round.presses, answer.cards].slice(-PRESSES_SHOWN),
      taken: earlier + answer.cards,
    });
    answeredAt = performance.now();
    waiting--;
    draw();
    show(answer.cards);
    if (waiting > 0) launch();
  }

  /** @param {number} cards */
  function show(cards) {
    fire(cards);
    announce(paragraphOf([verdict(), ...totals(round.presses)]));
    const from = find(".launcher")?.getBoundingClientRect();
    const fresh = cards > 0 ? [...(find(".launched")?.children ?? [])].slice(-cards) : [];
    for (const [place, card] of fresh.entries()) {
      arrive(card, from, { delay: 1 + place * 60, spin: 240 });
    }
  }

  function verdict() {
    const cards = round.taken;
    if (cards === undefined) return waiting > 0 ? "…" : t("launcher.prompt");
    return cards ? t("launcher.take", { count: cards }) : t("launcher.safe");
  }

  function newRound() {
    [waiting, trouble] = [0, ""];
    setRound({ duds: 0, presses: [] });
    draw();
  }

  function fullScreenButton() {
    const isOn = Boolean(document.fullscreenElement);
    const props = { onclick: () => setFullScreen(!isOn), "aria-pressed": isOn };
    return iconButton(isOn ? "shrink" : "expand", t("launcher.full_screen"), props);
  }

  const recent = () =>
    h(
      "div.recent",
      null,
      h(
        "ol.presses",
        { "aria-label": t("launcher.recent") },
        [...round.presses, ...Array(Math.min(waiting, PRESSES_SHOWN)).fill("…")].map((cards) =>
          h("li", { class: { dud: cards === 0 || cards === "…" } }, cards),
        ),
      ),
      totals(round.presses).map((text) => h("p", null, text)),
    );

  function draw() {
    const tools = [
      iconButton("again", t("launcher.reset"), { onclick: newRound }),
      document.fullscreenEnabled && fullScreenButton(),
      muteButton(draw),
    ];
    const cards = round.taken;
    const backs = Array.from({ length: Math.min(cards ?? 0, CARDS_SHOWN) }, () => cardBack);
    const button = { onclick: press, "aria-label": t("action.press"), "data-repeats": true };
    render(
      region("app"),
      h(
        "main.lone-launcher",
        { key: "launcher" },
        pageHead(t("launcher.name"), tools),
        h("button.supply.ready", button, launcher(round.duds)),
        h(
          "p.verdict",
          { class: { old: waiting > 0 }, "data-cards": waiting ? null : cards },
          verdict(),
        ),
        complaint(trouble) || h("div.launched", { dir: "ltr" }, backs),
        recent(),
        toggle("rule.gentle_launcher", pref("gentleLauncher", false), (on) => {
          remember("gentleLauncher", on);
          draw();
        }),
      ),
    );
  }

  function fullScreenChanged() {
    remember("launcherFullScreen", Boolean(document.fullscreenElement));
    draw();
  }

  document.addEventListener("fullscreenchange", fullScreenChanged, { signal });
  addEventListener("pagehide", (event) => event.persisted || listening.abort(), { signal });
  return {
    draw,
    close() {
      listening.abort();
      remember("launcherFullScreen", false);
      if (document.fullscreenElement) setFullScreen(false);
    },
  };
}
