"""The loop that plays a game between bots."""

import pytest

import lastcard
from lastcard.bots.driver import Driver, Player, our_player
from lastcard.bots.random_bot import RandomBot
from lastcard.bots.roster import BOTS
from lastcard.engine.chance import Chance
from lastcard.engine.errors import IllegalAnswer
from lastcard.engine.moves import DRAW, PASS, UNO


def sharp():
    bot = lastcard.new_bot("sharp")
    return Player(bot.choose, bot.jump_in)


def never_plays(view):
    return next(move for move in (PASS, DRAW, *view.legal) if move in view.legal)


def test_it_plays_a_match_to_its_end_and_deals_as_it_is_told():
    game, dealt = lastcard.new_game("extreme", 3, seed=1, target=200), []
    driver = Driver(deal=lambda game: dealt.append(game.deal()))
    assert driver.run(game, [sharp(), sharp(), sharp()]) is None
    assert game.over
    assert len(dealt) == game.round_number - 1 > 0


def test_the_caller_comes_first_then_the_jumpers_in_order_then_the_seat_on_turn():
    bot, asked, most_asked = lastcard.new_bot("random", seed=1), [], 0
    watched = Player(
        lambda view: asked.append(view.seat) or bot.choose(view),
        lambda view: asked.append(view.seat),
    )
    game = lastcard.new_game("classic", 4, seed=1, jump_in=True, deck={"5": 4, "6": 4, "7": 4})
    one_move = Driver(most_moves_a_run=1)
    while not game.over:
        expected = [game.caller] if game.caller is not None else [*game.jumpers, game.turn]
        asked.clear()
        one_move.run(game, [watched] * 4)
        assert asked == expected
        most_asked = max(most_asked, len(asked))
    assert most_asked > 2


def test_the_caller_is_handed_only_its_decisions():
    game, bot = lastcard.new_game("extreme", seed=2), lastcard.new_bot("sharp")
    driver = Driver(calls_for_all=True, skip_forced=True)
    while (seat := driver.run(game, [None, sharp()])) is not None:
        view = game.view(seat)
        assert (view.seat, len(view.legal) > 1, UNO in view.legal) == (0, True, False)
        game.play(0, bot.choose(view))
    assert game.over
    assert UNO in [action.move for action in game.view(0).history]


@pytest.mark.parametrize("name", BOTS)
def test_our_bots_play_the_same_game_when_they_are_spared_views(name):
    def played(seated):
        game, driver = lastcard.new_game("extreme", seed=4), Driver()
        player = seated(lastcard.new_bot(name, seed=1, budget=0 if name == "expert" else None))
        driver.run(game, [player, player])
        return lastcard.dumps(game), driver.largest_hand

    assert played(our_player) == played(lambda bot: Player(bot.choose))


@pytest.mark.parametrize("seed", range(4))
def test_random_is_shown_a_view_once_its_patience_has_run_out(seed):
    def played(seated):
        game = lastcard.new_game("classic", 3, seed=seed, jump_in=True)
        Driver().run(game, [seated(RandomBot(Chance(seed), patience=60))] * 3)
        assert game.moves_made > 60
        return lastcard.dumps(game)

    assert played(our_player) == played(lambda bot: Player(bot.choose, bot.jump_in))


@pytest.mark.parametrize(("limit", "after_two_runs"), [("round", 30), ("run", 60)])
def test_it_stops_at_a_limit(limit, after_two_runs):
    game = lastcard.new_game("classic", seed=1)
    driver = Driver(**{f"most_moves_a_{limit}": 30})
    for _ in range(2):
        assert driver.run(game, [Player(never_plays)] * 2) is None
    assert (game.over, len(game.view(0).history)) == (False, after_two_runs)


@pytest.mark.parametrize(
    ("choose", "kind"),
    [(lambda _: 1 / 0, ZeroDivisionError), (lambda _: "dance", IllegalAnswer), (id, IllegalAnswer)],
)
def test_a_fault_stops_the_game_unless_the_player_is_replaced(choose, kind):
    game, players, faults = lastcard.new_game("junior", seed=1), [sharp(), Player(choose)], []
    with pytest.raises(kind):
        Driver().run(game, players)

    def replace(_, seat, error):
        faults.append((seat, type(error)))
        players[seat] = sharp()

    Driver(on_fault=replace).run(game, players)
    assert (game.over, faults) == (True, [(1, kind)])
