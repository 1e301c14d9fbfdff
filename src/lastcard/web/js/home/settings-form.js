// The game's settings, for the set-up page and for the host in the lobby.

import { cardFace } from "../cards/card.js";
import { info } from "../lib/api.js";
import { segments, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ownRules, wayPicker } from "./way-picker.js";
import { withOptions } from "./ways.js";

/** @import { Settings } from "../types.js" */
/** @typedef {(settings: Settings) => void} Change */

/** @type {Record<string, string[]>} */
const NEW_AT_LEVEL = {
  beginner: ["red-8", "yellow-3", "blue-5"],
  intermediate: ["green-skip", "blue-reverse", "wild"],
  advanced: ["red-draw1", "yellow-draw2"],
};
const TARGETS = [200, 500, 1000];
const TIMERS = [15, 30, 60];
/** @type {Settings["pace"][]} */
const PACES = ["slow", "normal", "fast"];

/** A plan has none until one is chosen. @param {Settings["options"]} options */
const levelIn = ({ level }) => level ?? info.levels[0];

/** Open hands follows Junior's level until someone sets it. @param {Settings} settings */
export const areHandsOpen = ({ game, open_hands, options }) =>
  game === "junior" && (open_hands ?? levelIn(options) === "beginner");

/**
 * @param {Settings} settings
 * @param {Change} change
 */
function levelPicker(settings, change) {
  const choices = info.levels.map((level) => ({
    value: level,
    label: [
      h(
        "span.level-cards",
        null,
        NEW_AT_LEVEL[level].map((card) => cardFace(card, "junior")),
      ),
      h(
        "span",
        null,
        h("strong", null, t(`level.${level}`)),
        h("small", null, t(`level.${level}.text`)),
      ),
    ],
  }));
  const chosen = levelIn(settings.options);
  /** @param {Settings["options"][string]} level */
  const choose = (level) => change(withOptions(settings, { level }));
  return h("div.levels", null, segments(t("setup.level"), choices, chosen, choose));
}

/**
 * @param {Settings} settings
 * @param {Change} change
 */
function targetPicker(settings, change) {
  const chosen = Number(settings.options.target ?? 0);
  const choices = [...new Set([0, ...TARGETS, chosen])].map((points) => ({
    value: points,
    label: points ? t("setup.target", { points }) : t("setup.one_round"),
  }));
  return segments(t("setup.length"), choices, chosen, (target) =>
    change(withOptions(settings, { target })),
  );
}

/**
 * @param {Settings} settings
 * @param {Change} change
 */
function tableSettings(settings, change) {
  const paces = PACES.map((pace) => ({ value: pace, label: t(`pace.${pace}`) }));
  const pace = segments(t("setup.pace"), paces, settings.pace, (pace) =>
    change({ ...settings, pace }),
  );
  if (settings.game === "junior") {
    return [
      pace,
      toggle("setup.open_hands", areHandsOpen(settings), (on) =>
        change({ ...settings, open_hands: on }),
      ),
      toggle("setup.animals_first", settings.animals_first, (on) =>
        change({ ...settings, animals_first: on }),
      ),
    ];
  }
  const timers = [null, ...TIMERS].map((seconds) => ({
    value: seconds,
    label: seconds ? t("ui.seconds", { seconds }) : t("setup.off"),
  }));
  return [
    pace,
    segments(t("setup.timer"), timers, settings.timer, (timer) => change({ ...settings, timer })),
    toggle("setup.hints", settings.hints, (hints) => change({ ...settings, hints })),
  ];
}

/**
 * @param {Settings} settings
 * @param {Change} change
 * @param {() => import("./way-picker.js").Fault} fault
 */
export function settingsForm(settings, change, fault) {
  const length = settings.game === "junior" ? levelPicker : targetPicker;
  return [
    h(
      "section.panel",
      { key: "settings" },
      length(settings, change),
      wayPicker(settings, change, fault),
    ),
    ownRules(settings, change, fault()),
    h("section.panel", { key: "table" }, tableSettings(settings, change)),
  ];
}

/**
 * It stands with the players, whom it pairs.
 * @param {Settings} settings
 * @param {Change} change
 */
export const teamsSwitch = (settings, change) =>
  toggle("rule.teams", Boolean(settings.options.teams), (teams) =>
    change(withOptions(settings, { teams })),
  );
