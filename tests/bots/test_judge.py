"""The judge: what it is sure of, what it may not know, and how its parts fit together."""

import random
from pathlib import Path

import pytest

import lastcard
from lastcard import Card, Move, SetupError, new_bot
from lastcard.bots.dealer import Dealer
from lastcard.bots.driver import Driver, Player
from lastcard.bots.features import Position as Features
from lastcard.bots.hints import hint
from lastcard.bots.judge import Judge
from lastcard.bots.match import match_chance
from lastcard.bots.past_plays import likelihood, past_plays
from lastcard.bots.playouts import SameLuck
from lastcard.bots.roles import roles_for
from lastcard.bots.tells import no_tells, tells_of
from lastcard.bots.world import World, hidden_in
from lastcard.engine.chance import Chance
from lastcard.engine.options import edition_of
from lastcard.engine.scoring import game_winners
from positions import Position, any_game, wander, with_hidden_cards_shuffled


def kept_view(name, moves_back=0):
    lines = (Path(__file__).parent / f"positions/{name}.jsonl").read_text().splitlines()
    game = lastcard.loads("\n".join(lines[: len(lines) - moves_back]))
    return game.view(game.turn)


def estimates(view, budget=0, seed=1):
    judge = Judge(view, Chance(seed))
    judge.play_out(view.legal, budget)
    return {move.text: judge.estimate(move) for move in view.legal}


@pytest.mark.parametrize("budget", [0, 30])
@pytest.mark.parametrize(("name", "back"), [("swap-right", 1), ("challenge-position", 0)])
def test_the_colour_of_a_last_card_that_was_seen_loses(name, back, budget):
    view = kept_view(name, back)
    found = estimates(view, budget)
    blue = found.pop("play wild blue")
    assert (blue.chance, blue.error) == (0.0, 0.0)
    assert min(estimate.chance for estimate in found.values()) > 0.15
    assert new_bot("expert", seed=1, budget=budget).choose(view).text in found
    assert hint(view).move.text in found


def test_near_the_end_of_a_match_it_sheds_the_wild_that_is_best_for_the_round():
    view = kept_view("match-position")
    found = estimates(view, 150)
    sheds, keeps = found["play wild red"], found["play red-3"]
    assert sheds.chance > keeps.chance + 0.04
    assert sheds.round_chance < keeps.round_chance
    assert new_bot("expert", seed=1).choose(view).card.name == "wild"
    assert hint(view).move.card.name == "wild"


def test_a_run_that_nobody_can_stop_is_certain_and_is_listed():
    hands = "red-skip blue-skip blue-draw2 blue-4", "green-1"
    view = Position("classic", "red-5", *hands).game.view(0)
    run = Judge(view, Chance(1)).winning_run(Move.parse("play red-skip"))
    assert [move.card.name for move in run] == hands[0].split()
    assert estimates(view)["play red-skip"] == lastcard.Estimate(1.0, 0.0, 1.0)


def test_beside_a_certain_win_a_single_round_is_still_the_game():
    view = Position("classic", "red-5", "red-skip red-4", "green-1 green-2").game.view(0)
    found = estimates(view)
    assert found["play red-skip"].chance == 1.0
    assert found["play red-4"].chance == pytest.approx(found["play red-4"].round_chance)


@pytest.mark.parametrize(
    ("hand", "move", "options"),
    [
        ("wild-draw4 red-8", "play wild-draw4 red", {}),
        ("red-draw2 red-8", "play red-draw2", {"stacking": True}),
        ("red-skip red-8", "play red-skip", {"jump_in": True}),
        ("red-reverse red-8", "play red-reverse", {"plain_reverse": True}),
    ],
)
def test_a_run_that_could_be_stopped_is_not_certain(hand, move, options):
    view = Position("classic", "red-5", hand, "green-1 green-2", **options).game.view(0)
    assert estimates(view)[move].chance < 1.0


def world_of(game):
    state = game.copy_of_round()
    return World(state, tells_of(game.view(0)), hidden_in(state), False, 0)


def test_the_features_read_no_hidden_card():
    compared = 0
    for seed in range(60):
        game, rng = any_game(seed), random.Random(seed)
        roles = roles_for(game.edition, len(game.players))
        for step, _ in enumerate(wander(game, seed, 60)):
            if step % 6 or game.round_over:
                continue
            seat = game.turn
            twin = with_hidden_cards_shuffled(game, seat, rng)
            for move in game.legal_moves(seat)[-4:]:
                seen = [Features(world_of(g), roles, seat, move).cells for g in (game, twin)]
                assert seen[0] == seen[1], (seed, step, move)
                compared += 1
    assert compared > 1000


def test_whoever_let_a_last_card_be_played_is_seldom_dealt_the_card_that_would_have_stopped_it():
    game = Position("classic", "red-5", "red-3 blue-1 green-2 green-7", "yellow-9").game
    game.play(0, "play red-3")
    dealer, chance = Dealer(game.view(1)), Chance(1)
    stoppers = {Card.parse(f"red-{face}") for face in ("skip", "reverse", "draw2")}

    def deals_with_one(deal):
        return sum(not stoppers.isdisjoint(deal(chance).hands[0]) for _ in range(1000))

    by_counting = deals_with_one(dealer.any_deal)
    assert 0 < deals_with_one(dealer.deal) < 0.6 * by_counting


@pytest.mark.parametrize(("name", "seats"), [("extreme", 2), ("classic", 3)])
def test_the_true_hand_explains_all_of_sharps_plays_and_a_guess_often_does_not(name, seats):
    bot, chance, true, guessed = lastcard.new_bot("sharp"), Chance(1), [], []
    for seed in range(12):
        game = lastcard.new_game(name, seats, seed=seed)
        while not game.over:
            view = game.view(game.to_move)
            if view.seat == 0 and (plays := past_plays(view, hidden_in(game._round))[1]):
                guess = Dealer(view).any_deal(chance).hands[1]
                true.append(likelihood(plays, game.view(1).held, 0.0) == 1.0)
                guessed.append(likelihood(plays, guess, 0.0) == 1.0)
            game.play(view.seat, bot.choose(view))
    assert len(true) > 50
    assert sum(true) > 0.97 * len(true)
    assert sum(guessed) < 0.7 * len(guessed)


@pytest.mark.parametrize(
    ("name", "scores"), [("classic", (490, *[0] * 7)), ("extreme", (0, 150)), ("classic", (300, 0))]
)
def test_a_lead_between_rounds_is_worth_what_it_wins(name, scores):
    seats, bot, rounds, rng = len(scores), lastcard.new_bot("sharp"), [], random.Random(1)
    for seed in range(60):
        game = lastcard.new_game(name, seats, seed=seed, target=500)
        while not game.round_over:
            game.play(game.to_move, bot.choose(game.view(game.to_move)))
        rounds.append((game.scores, game.round_winner))

    def is_won(totals):
        (points, winner), turn = rng.choice(rounds), rng.randrange(seats)
        totals = tuple(total + points[seat - turn] for seat, total in enumerate(totals))
        winners = game_winners(game.edition, totals, (winner + turn) % seats)
        return 0 in winners if winners else is_won(totals)

    won = sum(is_won(scores) for _ in range(1500)) / 1500
    assert match_chance(game.edition, scores, 0) == pytest.approx(won, abs=0.06)


def test_a_playout_notices_what_the_history_shows():
    for seed in range(40):
        game, rng = any_game(seed), random.Random(seed)
        state = game.copy()._round
        world = World(state, no_tells(game.edition, state.seats), hidden_in(state), False, 0)
        for _ in range(70):
            if not game.round_over:
                seat = game.to_move
                move = rng.choice(game.legal_moves(seat))
                game.play(seat, move)
                world.make(seat, move)
        assert world.hidden.cards() == hidden_in(game._round).cards()
        for kept, read in zip(world.tells, tells_of(game.view(0)), strict=True):
            assert (kept.signs, kept.gained, kept.lacks) == (read.signs, read.gained, read.lacks)


def test_every_seat_gets_a_chance_for_every_move_and_for_none():
    for seed in range(30):
        game = any_game(seed)
        for step, _ in enumerate(wander(game, seed, 50)):
            if step % 16 or game.round_over:
                continue
            view = game.view(step % len(game.players), open_hands=seed % 5 == 0)
            judge, moves = Judge(view, Chance(seed)), [*view.legal[-3:], None]
            judge.play_out(moves, 1)
            for estimate in map(judge.estimate, moves):
                assert 0 <= estimate.chance <= 1
                assert 0 <= estimate.round_chance <= 1
                if game.edition.target is None:
                    assert estimate.chance == pytest.approx(estimate.round_chance)


def test_a_seed_decides_the_playouts_and_nothing_else():
    view = lastcard.new_game("extreme", 4, seed=2, starter=0).view(0)
    assert estimates(view, 0, seed=1) == estimates(view, 0, seed=2)
    assert estimates(view, 3, seed=1) == estimates(view, 3, seed=1) != estimates(view, 3, seed=2)


@pytest.mark.parametrize(("game", "seats"), [("classic", 2), ("extreme", 2), ("extreme", 4)])
def test_at_the_deal_equal_players_have_equal_chances(game, seats):
    games = [lastcard.new_game(game, seats, seed=seed) for seed in range(60)]
    views = [each.view(seat) for each in games for seat in range(seats)]
    chances = [Judge(view, Chance(0)).estimate(None).chance for view in views]
    assert sum(chances) / len(chances) == pytest.approx(1 / seats, abs=0.04)


@pytest.mark.parametrize(("game", "ahead"), [("classic", 0), ("extreme", 2)])
def test_between_rounds_the_chances_add_up_and_follow_the_scoring(game, ahead):
    edition = edition_of(game, {"target": 500})
    chances = [match_chance(edition, (300, 200, 100), seat) for seat in range(3)]
    assert sum(chances) == pytest.approx(1)
    assert chances[ahead] > chances[1] > chances[2 - ahead]
    decided = [match_chance(edition, (510, 200, 100), seat) for seat in range(3)]
    assert decided == [float(seat == ahead) for seat in range(3)]


def test_a_seat_draws_the_same_card_whatever_another_has_drawn():
    deck, same = list(edition_of("classic", {}).deck), 0
    luck = SameLuck(Chance(1), 2)
    for _ in range(100):
        luck.renew()
        drawn = []
        for seats in ([1], [0, 1]):
            supply = deck.copy()
            luck.rewind(len(supply))
            for luck.seat in seats:
                card = luck.take(supply)
            drawn.append(card)
        same += drawn[0] is drawn[1]
    assert same > 90


@pytest.mark.parametrize(
    ("name", "budget", "words"),
    [("expert", -1, "0 or more"), ("expert", 0.5, "whole number"), ("sharp", 0, "no playouts")],
)
def test_a_bad_budget_is_refused(name, budget, words):
    with pytest.raises(SetupError, match=words):
        new_bot(name, budget=budget)


def test_with_no_playouts_expert_beats_sharp():
    players = [Player(new_bot("expert", budget=0).choose), Player(new_bot("sharp").choose)]
    games = [lastcard.new_game("classic", 2, seed=seed) for seed in range(200)]
    for game in games:
        Driver(calls_for_all=True).run(game, players)
    # Three standard errors below the rate in docs/bots.md.
    assert sum(game.winners == (0,) for game in games) > 0.55 * len(games)
