// The end of a round or a game: the hands, the points, and what comes next.

import { cardFace, cardRow } from "../cards/card.js";
import { cardName } from "../cards/names.js";
import { faceOf, quietButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { listOf, t, withStop } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { asShown } from "../lib/robots.js";
import { linkTo } from "../lib/router.js";
import { teamAt, teamMark } from "../lib/teams.js";
import { paragraphOf } from "../lib/writing.js";
import { ending } from "../party/connection.js";
import { countdown } from "../party/news.js";
import { callout, queueLine } from "./ticker.js";

/** @import { Result } from "../types.js" */
/** @import { GameScreen } from "./game-screen.js" */
/** @import { Scene } from "./state/scene.js" */

/** Whoever sat there when play stopped, even if the seat has changed hands since. @param {Scene} scene */
const playersOf = ({ game, seats }) => game.players?.map(asShown) ?? seats;

/** @param {Scene} scene @param {number} seat */
const wasHere = (scene, seat) =>
  scene.state.you.seats.includes(seat) && playersOf(scene)[seat].name === scene.seats[seat].name;

/** The seat, with any partner. @param {Scene} scene @param {number} seat */
const teamOf = ({ game }, seat) => (game.partners ? [seat, game.partners[seat]].sort() : [seat]);

/** @param {Scene} scene */
function lastCard({ game, settings }) {
  const said = t("table.top", { card: cardName(game.top, settings.game) });
  return h(
    "span.last-card",
    { role: "img", "aria-label": said },
    cardFace(game.top, settings.game),
  );
}

/** @param {GameScreen} screen */
function headline({ scene, presenter }) {
  const { game, isOver, speakers } = scene;
  const players = playersOf(scene);
  const winners = isOver ? game.winners : teamOf(scene, game.result?.winner ?? 0);
  const named = {
    winners: listOf(winners.map((seat) => players[seat].name)),
    count: winners.length,
  };
  const together = game.partners && winners.length === 2 ? ".team" : "";
  let text = t(`${isOver ? "event.game_ended" : "result.round"}${together}`, named);
  if (winners.length === 1 && winners[0] === speakers.you && wasHere(scene, winners[0])) {
    text = t(isOver ? "result.you_won" : "result.your_round");
  }
  const crowned = winners.map((seat) =>
    h("span.winner", { "data-seat": seat }, icon("crown"), faceOf(players[seat])),
  );
  const showsCard = presenter.usesWords && winners.includes(game.result?.winner ?? -1);
  return h(
    "div.headline",
    null,
    crowned.length > 0 && h("div.winners", null, crowned, showsCard && lastCard(scene)),
    h("h2", { tabindex: -1 }, game.ended ? t("result.ended") : text),
  );
}

/**
 * @param {Scene} scene
 * @param {Result | null} result none if the round was cut short
 * @param {number} seat
 */
function roundsWorth(scene, result, seat) {
  const team = teamOf(scene, seat);
  const count = team.reduce((sum, member) => sum + scene.game.counts[member], 0);
  if (!result) return t("seat.cards", { count });
  return team.includes(result.winner) && !result.high_wins
    ? t("result.went_out")
    : h("bdi", { dir: "ltr" }, `+${result.points[seat]}`);
}

/**
 * @param {Scene} scene
 * @param {import("../lib/dom.js").Child} tally of tonight's wins, which scrolls with them
 */
export function standings(scene, tally) {
  const { result, scores, standings: order = [], ended, partners } = scene.game;
  const { game, options } = scene.settings;
  const target = Number(options.target ?? 0);
  const players = playersOf(scene);
  /** @param {number[]} seats */
  const names = (seats) =>
    h(
      "strong",
      { dir: seats.length === 1 && "auto" },
      listOf(seats.map((seat) => players[seat].name)),
    );
  /** @param {number} seat */
  const mark = (seat) => partners && teamMark(teamAt(seat, partners.length));
  /** @param {number} seat */
  const looks = (seat) => ({
    mine: teamOf(scene, seat).some((member) => wasHere(scene, member)),
    won: scene.game.winners.includes(seat),
  });
  // Partners share a total, and so a row.
  const leaders = order.filter((seat) => teamOf(scene, seat)[0] === seat);
  const totals = leaders.map((seat) =>
    h(
      "li.standing.total-row",
      {
        key: seat,
        class: looks(seat),
        vars: { share: target && Math.min(1, scores[seat] / target) },
      },
      partners ? mark(seat) : faceOf(players[seat]),
      names(teamOf(scene, seat)),
      teamOf(scene, seat).some((member) => scene.seats[member].ready) && icon("check"),
      h("span.points", null, roundsWorth(scene, result, seat)),
      target > 0 && h("span.total", null, t("result.total", { total: scores[seat] })),
    ),
  );
  const counted = order.filter((seat) => result && !teamOf(scene, seat).includes(result.winner));
  const sums = counted.map((seat) =>
    h(
      "li.standing",
      { key: seat, class: looks(seat) },
      mark(seat),
      names([seat]),
      result && cardRow(result.hands[seat], game, result.values[seat]),
    ),
  );
  const way = result?.high_wins ? "high" : "low";
  const inTeams = [
    t(`sheet.points.${way}.teams`),
    target && t(`sheet.target.${way}`, { count: target }),
  ];
  const rule = partners
    ? paragraphOf(inTeams)
    : t(`result.${way}${target ? "_match" : ""}`, { target });
  return h(
    "div.standings",
    { tabindex: 0, role: "group", "aria-label": t("result.points") },
    h("p", null, ended ? paragraphOf([withStop(t("result.so_far")), target && rule]) : rule),
    h(
      "ol",
      { class: { many: leaders.length > 5 }, vars: { rows: Math.ceil(leaders.length / 2) } },
      totals,
    ),
    tally,
    sums.length > 0 && h("ul", null, sums),
  );
}

/** @param {GameScreen} screen */
export function goOnButton({ scene, line }) {
  const { isOver, online, state } = scene;
  if (!scene.mayGoOn) return null;
  const props = {
    onclick: () => line.send({ type: "ready", step: state.step }),
    disabled: !online,
    "data-offer": !isOver && online && "next round",
  };
  const label = t(isOver ? "result.again" : "result.next");
  return h("button.button.primary.big", props, icon(isOver ? "again" : "play"), label);
}

/**
 * What there is to do with a finished game, or with the rounds of a match so far.
 * @param {GameScreen} screen
 * @param {"replay" | "review"} look a review has the replay in it
 */
export function afterwards({ scene, run }, look) {
  const { id, round } = scene.game;
  const address = `/${look}/${id}${scene.isOver ? "" : `~${round}`}`;
  const link = h("a.button.quiet", linkTo(address), icon("eye"), t(`result.${look}`));
  if (!scene.isOver) return link;
  const record = host.downloadLink(`/api/games/${id}/record`);
  const reopen = { onclick: () => run({ type: "reopen" }) };
  return h(
    "div.extras",
    null,
    link,
    h("a.button.quiet", record, icon("download"), t("result.record")),
    scene.state.you.host && h("button.button.quiet", reopen, icon("people"), t("result.reopen")),
    // A replay is offered in a menu, which has its own way out.
    look === "review" && h("a.button.quiet", linkTo("/"), icon("back"), t("ui.home")),
  );
}

/** Everyone sees what somebody's Next round or Play again has started. @param {GameScreen} screen */
function comingUp({ scene, presenter, run }) {
  const { state, isOver, online, secondsLeft } = scene;
  if (state.table.waiting?.reason !== "ready" || !online) return null;
  const stop = presenter.guarded(() => run(ending));
  return h(
    "div.callout.coming-up",
    { key: "coming-up" },
    h("p", null, countdown(state, secondsLeft)),
    isOver && state.you.host && quietButton(t("party.not_now"), stop),
  );
}

/** @param {GameScreen} screen */
export function result(screen) {
  const { scene, presenter } = screen;
  return h(
    "section.result",
    { "data-game-over": scene.isOver },
    headline(screen),
    presenter.outcome(screen),
    h(
      "div.next",
      null,
      queueLine(scene),
      callout(screen),
      comingUp(screen),
      presenter.goOn(screen),
    ),
  );
}
