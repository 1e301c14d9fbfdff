// A launcher for a real deck: press it, and it says how many cards to take.

import { cardBack } from "../cards/card.js";
import { announce } from "../lib/announce.js";
import { request } from "../lib/api.js";
import { complaint, pageHead, toggle } from "../lib/controls.js";
import { find, h, region, render } from "../lib/dom.js";
import { problem, t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { pref, remember } from "../lib/prefs.js";
import { muteButton } from "../lib/sound.js";
import { fire, launcher, windUp } from "../table/launcher.js";
import { arrive, isCalm } from "../table/motion.js";

/** @import { Page } from "../types.js" */

const SUSPENSE_MS = 700;

/** @returns {Page} */
export function launcherPage() {
  let duds = 0;
  /** @type {number | null} */
  let cards = null;
  let pressing = false;
  let trouble = "";
  let open = true;

  async function press() {
    if (pressing) return;
    [pressing, cards, trouble] = [true, null, ""];
    draw();
    windUp();
    const beat = new Promise((done) => setTimeout(done, isCalm() ? SUSPENSE_MS / 3 : SUSPENSE_MS));
    try {
      const asked = request("/api/launcher", { duds, gentle: pref("gentleLauncher", false) });
      [{ cards, duds }] = await Promise.all([asked, beat]);
    } catch (error) {
      trouble = problem(error);
    }
    pressing = false;
    if (!open) return;
    draw();
    if (cards === null) return;
    fire(cards);
    announce(verdict());
    const from = find(".launcher")?.getBoundingClientRect();
    for (const [place, card] of [...(find(".launched")?.children ?? [])].entries()) {
      arrive(card, from, { delay: 1 + place * 60, spin: 240 });
    }
  }

  function verdict() {
    if (cards === null) return pressing ? "…" : t("launcher.prompt");
    return cards ? t("launcher.take", { count: cards }) : t("launcher.safe");
  }

  function newRound() {
    [duds, cards] = [0, null];
    draw();
  }

  function draw() {
    const fullScreen = () => document.documentElement.requestFullscreen().catch(() => {});
    const tools = [
      iconButton("again", t("launcher.reset"), { onclick: newRound }),
      document.fullscreenEnabled &&
        iconButton("expand", t("launcher.full_screen"), { onclick: fullScreen }),
      muteButton(draw),
    ];
    render(
      region("app"),
      h(
        "main.lone-launcher",
        { key: "launcher" },
        pageHead(t("launcher.name"), tools),
        h(
          "button.supply.ready",
          { onclick: press, "aria-label": t("action.press") },
          launcher(duds),
        ),
        h("p.verdict", { "data-cards": cards }, verdict()),
        trouble ? complaint(trouble) : h("div.launched", null, Array(cards ?? 0).fill(cardBack)),
        toggle("rule.gentle_launcher", pref("gentleLauncher", false), (on) => {
          remember("gentleLauncher", on);
          draw();
        }),
      ),
    );
  }

  return {
    draw,
    close() {
      open = false;
    },
  };
}
