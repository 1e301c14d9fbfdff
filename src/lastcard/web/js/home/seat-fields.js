// The fields that describe a seat: a picture, a name, or a kind of bot.

import { info } from "../lib/api.js";
import { menu, picture } from "../lib/controls.js";
import { openSheet } from "../lib/dialog.js";
import { fieldOf, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * @param {string} chosen
 * @param {(picture: string) => void} choose
 */
export function pictureButton(chosen, choose) {
  const onclick = () =>
    openSheet("setup.picture", (sheet) => {
      const choices = info.pictures.map((name) => {
        const onclick = () => {
          sheet.close();
          choose(name);
        };
        const props = {
          onclick,
          "aria-label": t(`picture.${name}`),
          "aria-pressed": name === chosen,
        };
        return h("button.picture-choice", props, picture(name));
      });
      return h("div.pictures", null, choices);
    });
  const label = `${t("setup.picture")}: ${t(`picture.${chosen}`)}`;
  return h(
    "button.picture-choice",
    { type: "button", onclick, "aria-label": label },
    picture(chosen),
  );
}

/** The first picture that nobody has. @param {(string | null)[]} taken */
export const freePicture = (taken) =>
  info.pictures.find((name) => !taken.includes(name)) ?? info.pictures[0];

/**
 * @param {string} name
 * @param {string} placeholder
 * @param {(name: string) => void} change
 */
export const nameField = (name, placeholder, change) =>
  h("input", {
    "aria-label": t("setup.name"),
    placeholder,
    maxlength: info.max_name,
    autocomplete: "off",
    value: name,
    oninput: (/** @type {Event} */ event) => change(fieldOf(event).value),
  });

/**
 * @param {string} bot
 * @param {(bot: string) => void} choose
 */
export const botMenu = (bot, choose) =>
  menu(
    t("setup.bot"),
    info.bots.map((name) => [name, t(`bot.${name}.text`)]),
    bot,
    choose,
  );
