// Form controls and small pieces that several pages share.

import { asset } from "./address.js";
import { info } from "./api.js";
import { fieldOf, h } from "./dom.js";
import { language, sections, t } from "./i18n.js";
import { icon, iconButton } from "./icons.js";
import { hasUnsaved } from "./prefs.js";
import { characterOf, ROBOTS } from "./robots.js";
import { linkTo, switchLanguage } from "./router.js";

/** @import { Child } from "./dom.js" */

/**
 * One of a few choices, side by side.
 * @template T
 * @param {string} legend
 * @param {{value: T, label: Child}[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function segments(legend, choices, chosen, choose) {
  const options = choices.map(({ value, label }) =>
    h(
      "label.segment",
      null,
      h("input", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        onchange: () => choose(value),
      }),
      h("span.segment-face", null, label),
    ),
  );
  return h(
    "fieldset.field",
    { key: legend },
    h("legend", null, legend),
    h("div.segments", null, options),
  );
}

/**
 * A switch, with the catalogue's `key` for its title and `key.text` for its explanation.
 * @param {string} key
 * @param {boolean} on
 * @param {(on: boolean) => void} change
 */
export function toggle(key, on, change) {
  /** @param {Event} event */
  const onchange = (event) => change(fieldOf(event).checked);
  return h(
    "label.toggle",
    { key },
    h("span", null, h("strong", null, t(key)), h("small", null, t(`${key}.text`))),
    h("input", { type: "checkbox", role: "switch", checked: on, onchange }),
  );
}

/**
 * A number between a minus and a plus. At its limit a button stays in reach, to keep the focus.
 * @param {string} what
 * @param {number} value
 * @param {number[]} limits the least and the most
 * @param {(value: number) => void} change
 */
export function counter(what, value, [least, most], change) {
  /** @type {(name: "minus" | "plus", key: string, to: number) => import("./dom.js").VNode} */
  const button = (name, key, to) => {
    const isAllowed = to >= least && to <= most;
    return iconButton(name, t(key, { what }), {
      "aria-disabled": !isAllowed,
      "data-repeats": true,
      onclick: () => isAllowed && change(to),
    });
  };
  return h(
    "span.counter",
    { role: "group", "aria-label": what },
    button("minus", "ui.fewer", value - 1),
    h("output", null, value),
    button("plus", "ui.more", value + 1),
  );
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function menu(label, choices, value, choose) {
  /** @param {Event} event */
  const onchange = (event) => choose(fieldOf(event).value);
  const options = choices.map(([value, text]) => h("option", { value }, text));
  return h("select", { "aria-label": label, value, onchange }, options);
}

/** @param {() => void} [then] */
export const languageMenu = (then) =>
  menu(t("ui.language"), Object.entries(info.languages), language(), (code) =>
    switchLanguage(code).then(then),
  );

/** @param {string} file */
const portrait = (file) =>
  h("img.picture", { src: asset(`art/${file}.svg`), alt: "", draggable: "false" });

/** @param {string} name */
export const picture = (name) => portrait(`pictures/${name}`);

/** The character of a table's first bot, its second, and so on. @param {number} place */
export const robot = (place) => portrait(`bots/${ROBOTS[place]}`);

/** A person's picture, or a bot's character. @param {{name: string, picture: string}} player */
export const faceOf = ({ name, picture: chosen }) =>
  chosen === "robot" ? portrait(`bots/${characterOf(name)}`) : picture(chosen);

/** @param {string} [to] if not home */
export const backArrow = (to) =>
  h("a.round", { "aria-label": t(to ? "ui.back" : "ui.home"), ...linkTo(to ?? "/") }, icon("back"));

/**
 * @param {Child} title
 * @param {Child} [extra]
 * @param {string} [cameFrom] where the arrow leads, if not home
 */
export const pageHead = (title, extra, cameFrom) =>
  h("header.page-head", null, backArrow(cameFrom), h("h1", { tabindex: -1 }, title), extra);

/** @param {string} text */
export const complaint = (text) => text && h("p.complaint", { role: "alert" }, text);

export const storageComplaint = () => hasUnsaved() && complaint(t("ui.not_stored"));

/**
 * @param {string} label
 * @param {(tap: MouseEvent) => void} onclick
 * @param {import("./dom.js").Props} [props]
 */
export const quietButton = (label, onclick, props) =>
  h("button.button.quiet", { type: "button", onclick, ...props }, label);

/**
 * A row that stands where something was removed.
 * @param {string} text
 * @param {() => void} undo
 * @param {string} key
 */
export const undoRow = (text, undo, key) =>
  h(
    "li.undo",
    { key: `undo ${key}` },
    h("span", { role: "status" }, text),
    quietButton(t("ui.undo"), undo),
  );

/**
 * A page with nothing on it but what went wrong.
 * @param {string} text
 * @param {Child} [remedy]
 */
export const deadEnd = (text, remedy) =>
  h(
    "main.page.narrow",
    { key: "dead-end" },
    pageHead("lastcard"),
    complaint(text),
    remedy,
    h("a.button", { class: { primary: !remedy }, ...linkTo("/") }, t("ui.home")),
  );

/** The catalogue's titled paragraphs under a prefix. @param {string} prefix */
export const prose = (prefix) =>
  sections(prefix).flatMap(({ title, text }) => [h("h3", null, title), h("p", null, text)]);
