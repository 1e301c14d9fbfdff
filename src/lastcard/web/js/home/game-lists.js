// This device's games: those to go on with, and those to look back at.

import { request } from "../lib/api.js";
import { picture } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, listOf, t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { linkTo } from "../lib/router.js";
import { gameTitle } from "../table/words.js";

/** @import { ListedGame } from "../types.js" */

/**
 * @param {ListedGame} game
 * @param {() => void} changed
 */
function row(game, changed) {
  const names = game.players.map((player) => player.name);
  const winners = listOf(game.winners.map((seat) => names[seat]));
  const date = new Date(game.started * 1000);
  const when = date.toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const who = game.finished
    ? t("event.game_ended", { winners, count: game.winners.length })
    : listOf(names);
  const unlist = () => request(`/api/games/${game.id}`, null, "DELETE").then(changed, changed);
  return h(
    "li.listed",
    { key: game.id },
    h(
      "a",
      linkTo(game.finished ? `/replay/${game.id}` : `/t/${game.code}`),
      picture(game.players[game.winners[0] ?? 0].picture),
      h(
        "span",
        null,
        h("strong", null, gameTitle(game)),
        h("small", null, who),
        h("small", null, when),
      ),
    ),
    iconButton("close", t("home.unlist"), { onclick: unlist }),
  );
}

/**
 * @param {ListedGame[]} games
 * @param {() => void} changed
 */
export function gameLists(games, changed) {
  const unfinished = games.filter((game) => !game.finished).map((game) => row(game, changed));
  const past = games.filter((game) => game.finished).map((game) => row(game, changed));
  return [
    unfinished.length > 0 &&
      h(
        "section.panel",
        null,
        h("h2", null, t("home.unfinished")),
        h("ul.listing", null, unfinished),
      ),
    past.length > 0 &&
      h("details.panel", null, h("summary", null, t("home.past")), h("ul.listing", null, past)),
  ];
}
