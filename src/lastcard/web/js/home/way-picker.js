// The named ways to play, with the single rules and the deck behind them.

import { announce } from "../lib/announce.js";
import { info } from "../lib/api.js";
import {
  complaint,
  counter,
  quietButton,
  segments,
  storageComplaint,
  toggle,
} from "../lib/controls.js";
import { copyButton } from "../lib/copy-button.js";
import { openSheet } from "../lib/dialog.js";
import { fieldOf, h } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { problem, t } from "../lib/i18n.js";
import { deckEditor } from "./deck-editor.js";
import {
  dropUnsaved,
  hasName,
  isSameWay,
  keepIfUnsaved,
  MOST_WAYS,
  queryOfWay,
  replaceWay,
  savedWays,
  unsavedWays,
  wayOf,
  withOptions,
  withWay,
} from "./ways.js";

/** @import { Settings } from "../types.js" */
/** @import { Change } from "./settings-form.js" */

/** Why the host couldn't deal the game, if it couldn't. @typedef {import("../lib/host.js").Refused | null} Fault */

/** @type {(one: string, other: string) => boolean} */
const isSameName = (one, other) =>
  one.localeCompare(other, undefined, { sensitivity: "accent" }) === 0;

/**
 * @param {string} game
 * @returns {{title: string, name?: string, text: string, way: Settings["options"]}[]}
 */
const builtInWays = (game) => [
  { title: t("way.plain"), text: t("way.plain.text"), way: {} },
  ...Object.entries(info.games[game].ways).map(([name, way]) => ({
    title: t(`preset.${name}`),
    text: t(`preset.${name}.text`),
    way,
  })),
];

/** No two have the same title, in whatever language they were named. @param {Settings} settings */
function waysFor({ game, options }) {
  const saved = savedWays(game).map(([name, way]) => ({ name, way }));
  const unsaved = unsavedWays(game);
  if (!hasName(game, options) && !unsaved.some(({ way }) => isSameWay(way, options))) {
    unsaved.push({ name: "", way: wayOf(options) });
  }
  const ways = builtInWays(game);
  const isTaken = (/** @type {string} */ title) => ways.some((way) => isSameName(way.title, title));
  for (const { name, way } of [...saved, ...unsaved]) {
    const plain = name || t("way.own");
    let title = plain;
    for (let number = 2; isTaken(title); number++) title = `${plain} ${number}`;
    ways.push({ title, name, text: "", way });
  }
  return { ways, chosen: ways.map(({ way }) => isSameWay(way, options)).lastIndexOf(true) };
}

/** The chosen way's title, unless it is the book's. @param {Settings} settings */
export function wayTitle(settings) {
  const { ways, chosen } = waysFor(settings);
  return chosen > 0 && h("small", { dir: "auto" }, ways[chosen].title);
}

/**
 * @param {Settings} settings
 * @param {Change} change
 * @param {() => Fault} fault
 */
export function wayPicker(settings, change, fault) {
  const { ways, chosen } = waysFor(settings);
  const choices = ways.map(({ title }, place) => ({
    value: place,
    label: h("span", { dir: "auto" }, title),
  }));
  /** @param {number} place */
  const choose = (place) => {
    keepIfUnsaved(settings);
    change(withWay(settings, ways[place].way));
  };
  const { name = "", text } = ways[chosen];
  const keep = () => openKeeping(settings, name, change, fault);
  return h(
    "div.ways",
    { key: "ways" },
    segments(t("way.title"), choices, chosen, choose),
    text ? h("small", { role: "status" }, text) : quietButton(t("way.keep"), keep),
    storageComplaint(),
  );
}

/**
 * @param {Settings} settings
 * @param {string} name
 * @param {Change} change
 * @param {() => Fault} fault
 */
function openKeeping(settings, name, change, fault) {
  const { game, options } = settings;
  const savedAs = savedWays(game).find(([, way]) => isSameWay(way, options))?.[0];
  let trouble = "";
  /** The saved way that has the name, once Save has been refused for it. */
  let namesake = "";
  openSheet("way.keep", (sheet) => {
    /** @param {string} said */
    const finish = (said, next = settings) => {
      sheet.close();
      change(next);
      announce(said);
    };
    const store = () => {
      const isStored = replaceWay(game, [savedAs, namesake], [name.trim(), wayOf(options)]);
      finish(isStored ? t("way.saved") : "");
    };
    /** @param {Event} submit */
    const save = (submit) => {
      submit.preventDefault();
      const others = savedWays(game).flatMap(([other]) => (other === savedAs ? [] : other));
      const ours = [t("way.own"), ...builtInWays(game).map(({ title }) => title)];
      const isTyped = (/** @type {string} */ other) => isSameName(other, name.trim());
      if (fault()?.text === "error.setup.numbers") trouble = problem(fault());
      else if (!name.trim()) trouble = t("error.name_blank");
      else if (ours.some(isTyped)) trouble = t("way.name_taken");
      else if (others.some(isTyped))
        [trouble, namesake] = [t("way.name_taken"), others.filter(isTyped)[0]];
      else if (others.length >= MOST_WAYS) trouble = t("way.too_many", { most: MOST_WAYS });
      else return store();
      sheet.draw();
    };
    const forget = () => {
      if (savedAs === undefined) {
        dropUnsaved(settings);
        return finish(t("way.plain.text"), withWay(settings, {}));
      }
      replaceWay(game, [savedAs]);
      finish(t("way.forgotten"));
    };
    const nameField = h("input", {
      "aria-label": t("way.name"),
      placeholder: t("way.name"),
      maxlength: info.max_name,
      autocomplete: "off",
      value: name,
      oninput(/** @type {Event} */ event) {
        [name, trouble, namesake] = [fieldOf(event).value, "", ""];
        sheet.draw();
      },
    });
    const query = queryOfWay(settings, name.trim());
    const share = () => {
      sheet.close();
      host.sharing.openHome?.(query, { title: "way.keep", text: t("way.link") });
    };
    return [
      h(
        "form.seat-row",
        { onsubmit: save },
        nameField,
        h("button.button.primary", null, t("way.save")),
      ),
      complaint(trouble),
      namesake && quietButton(t("way.replace"), store, { key: "replace" }),
      ...(host.sharing.homeLink() ? linkField(query, sheet.draw) : offerToShare(share)),
      quietButton(t("way.forget"), forget, { key: "forget" }),
    ];
  });
}

/** @param {() => void} share */
const offerToShare = (share) => [
  h("p", { key: "about" }, t("way.unshared")),
  host.sharing.canShare()
    ? quietButton(t("share.title"), share, { key: "share" })
    : h("small", null, t("share.needs_lan")),
];

/**
 * @param {string} query
 * @param {() => void} draw
 */
function linkField(query, draw) {
  const link = host.sharing.homeLink() + query;
  return [
    h("p", { key: "about" }, t("way.link")),
    h(
      "div.seat-row",
      { key: "link" },
      h("input", { "aria-label": t("way.link.title"), readonly: true, dir: "ltr", value: link }),
      copyButton(link, t("way.copy"), draw, { class: { quiet: true } }),
    ),
  ];
}

/**
 * @param {Settings} settings
 * @param {Change} choose
 * @param {Fault} fault
 */
export function ownRules(settings, choose, fault) {
  /** An unsaved way that is edited becomes the new one, and leaves no copy. @type {Change} */
  const change = (edited) => {
    dropUnsaved(settings);
    choose(edited);
  };
  const { game, options } = settings;
  const { rules, hand_size: usual, deck } = info.games[game];
  const switches = Object.entries(rules).filter(([name]) => name in wayOf({ [name]: true }));
  const count = Object.keys(wayOf(options)).filter((name) => name !== "deck").length;
  const handSize = counter(
    t("setup.hand_size"),
    Number(options.hand_size ?? usual),
    info.hand_sizes,
    (size) => change(withOptions(settings, { hand_size: size !== usual && size })),
  );
  const isCausedHere = fault && fault.text !== "error.setup.teams";
  return h(
    "div.column.own-rules",
    { key: "own-rules" },
    h(
      "details.panel",
      { key: "house-rules" },
      h("summary", null, t("setup.house_rules"), count > 0 && h("span.badge", null, count)),
      switches.map(([name, key]) =>
        toggle(key, Boolean(options[name]), (on) => change(withOptions(settings, { [name]: on }))),
      ),
      h("div.toggle", null, h("strong", null, t("setup.hand_size")), handSize),
    ),
    deck && deckEditor(settings, deck, change),
    isCausedHere && h("p.complaint", null, problem(fault)),
  );
}
