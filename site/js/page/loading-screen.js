// The wait for the engine, for a child to watch: the animals arrive one by one.

import { asset } from "#page/lib/address.js";
import { info } from "#page/lib/api.js";
import { h } from "#page/lib/dom.js";
import { t } from "#page/lib/i18n.js";
import { engine, listen } from "./engine.js";
import { isKept } from "./offline.js";
import { openScreen } from "./screen.js";

const STUCK_MS = 40_000;

function gathering() {
  const { animals } = info;
  const arrived = Math.max(1, Math.round(engine.share * animals.length));
  const meter = {
    role: "progressbar",
    "aria-label": t("ui.loading"),
    "aria-valuenow": Math.round(engine.share * 100),
  };
  return h(
    "div.gathering",
    meter,
    animals.map((animal, place) =>
      h(
        "span",
        { class: { arrived: place < arrived } },
        h("img", { src: asset(`art/animals/${animal}.svg`), alt: "", draggable: "false" }),
      ),
    ),
  );
}

/** Until the engine is ready or has failed. @param {() => void} [left] called if the user goes away */
export function showWait(left = () => {}) {
  let isStuck = false;
  let timer = 0;
  let share = -1;

  function remark() {
    if (engine.stalled) return t("site.wait.stalled");
    return isStuck ? t("site.wait.stuck") : !engine.downloaded && !isKept() && t("site.wait.first");
  }

  const content = () => [
    gathering(),
    h("h2", null, t("ui.loading")),
    h("p", { role: "status", "data-stalled": engine.stalled }, remark()),
    isStuck && h("button.button", { onclick: () => location.reload() }, t("site.try_again")),
  ];

  function watchProgress() {
    if (engine.share === share) return;
    [share, isStuck] = [engine.share, false];
    clearTimeout(timer);
    timer = setTimeout(() => {
      isStuck = true;
      screen.draw();
    }, STUCK_MS);
  }

  function stop() {
    stopListening();
    clearTimeout(timer);
  }

  const screen = openScreen("wait", content, {
    left() {
      stop();
      left();
    },
    // A child taps about while the animals come, and must not land at home.
    offersHome: () => engine.stalled || isStuck,
  });
  const stopListening = listen(() => {
    if (engine.ready || engine.failure) {
      stop();
      return screen.close();
    }
    watchProgress();
    screen.draw();
  });
  watchProgress();
}
