// The table for a child who can't read: a voice, pictures, big things and a padlock.

import { shape } from "../cards/card.js";
import { parseCard } from "../cards/names.js";
import { asset } from "../lib/address.js";
import { info } from "../lib/api.js";
import { faceOf } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, iconButton, pointer } from "../lib/icons.js";
import { pref, remember } from "../lib/prefs.js";
import { holdPage } from "../lib/router.js";
import { isVoiceOn, playSound } from "../lib/sound.js";
import { openLog, openMenu } from "../table/menu.js";
import { title } from "../table/presenter.js";
import { afterwards } from "../table/result.js";
import { openRules } from "../table/rules.js";
import { storeChildren, storedChildren } from "./children.js";
import { commonestColor, countOf } from "./choices.js";
import { forSmallChildren } from "./coach.js";
import { behindGate } from "./gate.js";
import { picturesOf } from "./lesson-pictures.js";
import { childOf, freshNotes, helpStep } from "./notes.js";
import { openParentsPage } from "./parents.js";
import { showsWhatFits, taskOf } from "./task.js";
import { tapsForSmallHands } from "./touch.js";
import { hasVoice, hush, say } from "./voice.js";
import { maySayNames } from "./voices.js";

/** @import { Scene } from "../table/state/scene.js" */
/** @import { GameScreen } from "../table/game-screen.js" */

// Fetched when first wanted, which keeps a game's first load small.
const progress = () => import("./progress.js").catch(() => null);
const voiceTrial = () => import("./voice-trial.js").catch(() => null);

const isTablet = () => Math.min(innerWidth, innerHeight) >= 600;

/** @param {string} name */
const animal = (name, place = 0) =>
  h("img", { src: asset(`art/animals/${name}.svg`), alt: "", vars: { place } });

/** Whoever won, all the animals come out to dance. */
const parade = () =>
  h(
    "div.parade",
    null,
    [5, 1, 8, 3, 2].map((number, place) => animal(info.animals[number], place)),
  );

const waitingOwl = () =>
  h("div.waiting-owl", { role: "img", "aria-label": t("voice.wait") }, animal("owl"), icon("wait"));

/** @param {GameScreen} screen */
function playAgain({ scene, line }) {
  const { step, you } = scene.state;
  const isReady = scene.seats[you.seats[0]]?.ready;
  const props = {
    onclick: () => line.send({ type: "ready", step }),
    "aria-label": t("result.again"),
    "aria-pressed": isReady,
    disabled: scene.celebrating || !scene.online,
  };
  const face = [icon(isReady ? "check" : "again"), scene.beckoning && !isReady && pointer()];
  return (!scene.isWatching || scene.mayGoOn) && h("button.play-again", props, face);
}

/** It shows the way of sorting that a tap would bring. @param {GameScreen} screen */
function sortButton({ scene, on }) {
  const child = childOf(scene);
  if (!child || scene.settings.options.level === "beginner") return null;
  const props = {
    "aria-label": t(child.byAnimal ? "hand.by_color" : "hand.by_animal"),
    onclick: on({ type: "coach", news: { sort: true } }),
  };
  const face = child.byAnimal
    ? ["red", "red", "blue", "blue"].map(shape)
    : ["frog", "frog", "pig", "pig"].map((name) => animal(name));
  return h("button.sort", props, face);
}

/** As many little cards as the child has of this colour. @param {Scene} scene @param {string} color */
function colorCount(scene, color) {
  const count = countOf(scene, color);
  const cards = Array.from({ length: count }, () => h("i"));
  return [
    h("span.held", { role: "img", "aria-label": t("seat.cards", { count }) }, cards),
    scene.beckoning && color === commonestColor(scene) && pointer(),
  ];
}

/** @param {string} a @param {string} b */
const byAnimal = (a, b) => parseCard(a).symbol.localeCompare(parseCard(b).symbol, "en");

const recall = () => ({
  children: storedChildren(),
  taught: pref("taught", /** @type {string[]} */ ([])),
  saysNames: maySayNames(),
  hasVoice: hasVoice(),
});

/** @type {import("../table/presenter.js").Presenter} */
export const forChildren = {
  coach: forSmallChildren,
  usesWords: false,
  boardProps: (scene) => ({
    class: { junior: true, looking: helpStep(scene) > 1 && taskOf(scene)?.aid },
    "data-long-pause": true,
  }),
  showsWhatFits,
  handTool: sortButton,
  sorted: (scene, cards) => (childOf(scene)?.byAnimal ? [...cards].sort(byAnimal) : cards),
  onColorButton: colorCount,
  cardWidths: () => ({ least: isTablet() ? 100 : 60, most: 180, pager: isTablet() ? 104 : 60 }),
  tools: (screen) => [
    title(screen.scene, true),
    iconButton("lock", t("gate.title"), { onclick: behindGate(() => openMenu(screen)) }),
  ],
  guarded: behindGate,
  // A child taps their own picture, so it is on the call and never on the catch.
  callFace: (scene, caller) => [faceOf(scene.seats[caller]), caller === scene.viewer && pointer()],
  catchFace: () => icon("eye"),
  outcome: parade,
  goOn: playAgain,
  soundOfDraw: ({ penalty, count }) => playSound(penalty ? "count" : "cards", penalty || count),
  overlay: ({ online }) => !online && waitingOwl(),
  aboveThePiles: ({ notes, own, viewer }) =>
    notes.lesson && own.picking.length === 0 && viewer !== null && picturesOf(notes.lesson),
  menu: (screen, { item, choice }) => ({
    switches: choice("menu.voice", "voice", isVoiceOn(), hush),
    items: [
      item(
        "people",
        t("child.title"),
        (it) => it?.openProgress(() => screen.take({ type: "coach" })),
        progress,
      ),
      item("sound", t("trial.title"), (it) => it?.openVoiceTrial(), voiceTrial),
      item("rules", t("ui.rules"), () => openRules(screen.scene.settings)),
      item("log", t("ui.log"), () => openLog(screen)),
      item("heart", t("ui.parents"), openParentsPage),
      screen.scene.isOver && afterwards(screen, "replay"),
    ],
  }),
  begin(signal, tell) {
    tapsForSmallHands(signal, (held) => tell({ held }));
    holdPage(signal);
    signal.addEventListener("abort", hush);
    return freshNotes(recall());
  },
  recall,
  remember: (name, value) => (name === "children" ? storeChildren(value) : remember(name, value)),
  say: (phrases, tell) => say(phrases, () => tell({ spoken: true })),
  hush,
};
