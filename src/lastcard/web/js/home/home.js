// The home page: the games, a way to join one, and this device's own.

import { cardFace } from "../cards/card.js";
import { openParentsPage } from "../junior/parents.js";
import { asset } from "../lib/address.js";
import { info } from "../lib/api.js";
import { complaint, languageMenu, storageComplaint } from "../lib/controls.js";
import { openSheet } from "../lib/dialog.js";
import { fieldOf, find, h, region, render } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { isInstalled } from "../lib/installed.js";
import { go, linkTo } from "../lib/router.js";
import { GameLists } from "./game-lists.js";

/** @import { Page } from "../types.js" */

/** @type {Record<string, string[]>} */
const SHOWCASE = {
  junior: ["green-3", "red-8", "blue-5"],
  extreme: ["blue-discard-all", "red-hit2", "extreme-hit"],
  classic: ["yellow-7", "green-reverse", "wild-draw4"],
};

/** @param {string} game */
export const showcase = (game) =>
  h(
    "span.fan",
    null,
    SHOWCASE[game].map((card) => cardFace(card, game)),
  );

/** @param {string} game */
const tile = (game) =>
  h(
    "a.tile",
    { ...linkTo(`/new/${game}`), "data-game": game },
    showcase(game),
    h(
      "span.tile-words",
      null,
      h("strong", null, t(`game.${game}`)),
      h("span", null, t(`home.${game}`)),
    ),
  );

/**
 * Joining a table by its code or its link.
 * @param {() => void} draw
 * @returns {() => import("../lib/dom.js").Child} its view
 */
function joinForm(draw) {
  const { hasCodes, pageOfTyped } = host.sharing;
  let typed = "";
  let isRefused = false;

  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    const page = pageOfTyped(typed);
    if (page) return go(page);
    isRefused = true;
    draw();
  }

  return () => [
    h(
      "form.join",
      { onsubmit: join, class: { "by-code": hasCodes } },
      h("input", {
        "aria-label": t("home.code"),
        placeholder: t("home.code"),
        autocapitalize: hasCodes ? "characters" : "none",
        autocomplete: "off",
        spellcheck: "false",
        maxlength: 2000,
        required: true,
        value: typed,
        oninput: (/** @type {Event} */ event) => {
          typed = fieldOf(event).value;
        },
      }),
      h("button.button", null, t("home.join")),
    ),
    isRefused && complaint(t("home.no_link")),
  ];
}

function openJoinForm() {
  const form = joinForm(() => sheet.draw());
  const sheet = openSheet("home.join", form);
  find("input", sheet.element)?.focus();
}

/** @returns {Page} */
export function homePage() {
  let lists = new GameLists(draw);
  const { isOffered, hasCodes, canShare, openHome } = host.sharing;
  const codeForm = joinForm(draw);
  // A browser opens a link by itself, but an icon on the home screen has no address bar.
  const takesLinks = isOffered && !hasCodes && isInstalled();
  const added = host.atHome?.(draw, () => {
    lists.close();
    lists = new GameLists(draw);
  });

  const extras = () =>
    h(
      "div.extras",
      null,
      takesLinks &&
        h("button.button.quiet", { onclick: openJoinForm }, icon("people"), t("home.join")),
      added?.buttons(),
      openHome &&
        canShare() &&
        h("button.button.quiet", { onclick: () => openHome() }, icon("phone"), t("share.title")),
      h("a.button.quiet", linkTo("/my-games"), icon("chart"), t("stats.title")),
      h("a.button.quiet", linkTo("/launcher"), icon("button"), t("launcher.title")),
      h("button.button.quiet", { onclick: openParentsPage }, icon("heart"), t("ui.parents")),
    );

  function draw() {
    const logo = h("img", { src: asset("art/icon.svg"), alt: "" });
    render(
      region("app"),
      h(
        "main.page.home",
        { key: "home" },
        h("header.masthead", null, h("h1", { tabindex: -1 }, logo, "lastcard"), languageMenu()),
        lists.parties(),
        h("nav.tiles", { "aria-label": t("home.games") }, Object.keys(info.games).map(tile)),
        isOffered && hasCodes && codeForm(),
        added?.news(),
        storageComplaint(),
        lists.view(),
        extras(),
        h("footer", null, added?.footer(), t("home.unofficial")),
      ),
    );
  }

  function close() {
    lists.close();
    added?.close();
  }

  return { draw, close };
}
