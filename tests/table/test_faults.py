"""What phones and people do to a game, and the right result of each."""

import pytest

from party import Party
from staging import about_to_have_one_card, can, game_where


def bo_to(start, **options):
    game = game_where(lambda game: can(1, start)(game) and game.turn == 1, seats=3, **options)
    return Party.at(game, "ann", "bo", "cy")


def test_a_phone_that_locks_between_turns_keeps_its_seat_however_long():
    party = bo_to("play")
    party.depart("cy")
    party.wait(3600)
    assert party.states["ann"]["table"]["seats"][2] | {"name": "Cy"} == {
        "name": "Cy",
        "picture": "car",
        "bot": None,
        "away": True,
        "host": False,
        "ready": False,
    }
    assert party.moves_made() == []


@pytest.mark.parametrize("situation", ["play red", "choose", "play extreme-hit", "draw"])
def test_the_table_waits_45_seconds_and_says_why_then_a_bot_plays_those_cards(situation):
    party = bo_to(situation)
    party.depart("bo")
    assert party.states["ann"]["table"]["waiting"] == {"reason": "away", "seconds": 45}
    party.wait(44)
    assert party.moves_made() == []
    party.wait(1.1)
    assert party.game.logs[-1].actions[-1].seat == 1
    assert party.states["ann"]["table"]["seats"][1]["bot"] == "sharp"


def test_a_bot_pays_the_draws_of_someone_who_left_owing_and_they_get_the_seat_back():
    game = game_where(
        lambda game: [(d.seat, d.draws) for d in game.view(0).debts] == [(1, 4)], seats=3
    )
    party = Party.at(game, "ann", "bo", "cy")
    party.depart("bo")
    party.wait(60)
    assert party.moves_made()[:4] == ["draw"] * 4
    party.arrive("bo")
    state = party.states["bo"]
    assert state["you"]["hands"][0]["cards"] == [card.name for card in party.game.hands[1]]
    assert [seat["bot"] for seat in state["table"]["seats"]] == [None] * 3


def test_the_host_alone_may_hand_an_absent_seat_to_a_bot_sooner():
    party = bo_to("play")
    assert party.send("ann", "stand_in", seat=1) == "not_away"
    party.depart("bo")
    assert party.send("cy", "stand_in", seat=1) == "host_only"
    party.send("ann", "stand_in", seat=1)
    assert party.states["cy"]["table"]["seats"][1]["bot"] == "sharp"
    party.wait(3)
    assert party.moves_made()


def test_everyone_sees_a_stand_in_for_a_player_who_is_not_on_turn():
    party = bo_to("play")
    party.depart("cy")
    party.send("ann", "stand_in", seat=2)
    assert party.states["bo"]["table"]["seats"][2]["bot"] == "sharp"


def test_someone_who_says_that_they_are_leaving_is_not_waited_for():
    party = bo_to("play")
    party.send("bo", "leave")
    party.depart("bo")
    party.wait(3)
    assert party.moves_made()


@pytest.mark.parametrize("says_goodbye", [True, False])
def test_when_the_host_goes_the_next_person_can_start(says_goodbye):
    party = Party.lobby("ann", "bo", "cy")
    assert party.send("bo", "start") == "host_only"
    if says_goodbye:
        party.send("ann", "leave")
    party.depart("ann")
    assert (party.send("cy", "start"), party.send("bo", "start")) == ("host_only", None)
    party.arrive("ann")
    assert party.states["ann"]["you"]["host"] != says_goodbye


def test_when_every_person_goes_the_bots_stop_even_with_a_watcher():
    party = Party.at(game_where(can(1, "play"), seats=3), "ann", "<sharp>", "<sharp>")
    party.arrive("tv")
    party.depart("ann")
    party.wait(3600)
    assert (party.moves_made(), party.states["tv"]["table"]["paused"]) == ([], True)
    party.arrive("ann")
    party.wait(0.5)
    assert party.moves_made() == []
    party.wait(3)
    assert party.moves_made()


def one_card_soon(*others, **settings):
    return Party.at(game_where(about_to_have_one_card, seats=3), "ann", *others, **settings)


def test_hammering_catch_gains_nothing_before_the_grace_and_only_one_catch_counts():
    party = one_card_soon("bo", "cy")
    assert party.move("cy", "catch") == "nobody_to_catch"
    party.move("ann")
    party.wait(0.9)
    assert (party.legal("cy"), party.move("cy", "catch")) == ([], "too_soon")
    party.wait(0.2)
    assert party.legal("cy") == ["catch"]
    assert [party.move("cy", "catch") for _ in range(2)] == [None, "nobody_to_catch"]
    assert party.states["ann"]["game"]["debts"] == [{"seat": 0, "draws": 2}]


def test_an_armed_call_goes_with_the_play_and_shows_at_the_table():
    party = one_card_soon("bo", "cy")
    party.move("ann", uno=True)
    assert party.moves_made()[1:] == ["uno"]
    assert party.states["cy"]["game"]["called"] == [0]


def test_a_call_made_too_early_does_not_spoil_the_proper_one():
    party = one_card_soon("bo", "cy")
    assert party.move("ann", "uno") == "nothing_to_call"
    party.move("ann")
    assert party.move("ann", "uno") is None


def test_a_catch_from_before_the_play_does_not_count():
    party = one_card_soon("bo", "cy")
    early = party.table.step
    party.move("ann")
    party.wait(1.1)
    assert party.move("cy", "catch", step=early) == "stale"


def test_the_last_person_cannot_be_replaced_by_a_bot():
    party = one_card_soon("<sharp>", "<sharp>")
    assert party.send("ann", "remove", seat=0, step=party.table.step) == "no_people"


def test_a_call_does_not_make_the_next_players_move_stale():
    party = one_card_soon("bo", "cy")
    party.move("ann")
    seen, mover = party.table.step, ["ann", "bo", "cy"][party.game.turn]
    party.move("ann", "uno")
    assert party.move(mover, step=seen) is None


def test_a_bot_that_is_next_waits_for_the_call_even_at_the_fast_pace():
    party = one_card_soon("<gentle>", "<gentle>", pace="fast")
    party.move("ann")
    party.wait(2.5)
    assert party.legal("ann") == ["uno"]
    party.wait(0.2)
    assert len(party.moves_made()) > 1


@pytest.mark.parametrize(
    ("bot", "least", "most"), [("gentle", 0, 0), ("sharp", 12, 27), ("expert", 26, 30)]
)
def test_bots_catch_according_to_their_level(bot, least, most):
    game, caught = game_where(about_to_have_one_card), 0
    for seed in range(30):
        party = Party.at(game, "ann", f"<{bot}>", seed=seed)
        party.move("ann")
        party.wait(1.7)
        assert "catch" not in party.moves_made()
        party.wait(0.5)
        caught += "catch" in party.moves_made()
    assert least <= caught <= most


def test_a_bot_sometimes_forgets_its_call_and_can_then_be_caught():
    game, forgot = game_where(about_to_have_one_card), 0
    for seed in range(40):
        party = Party.at(game, "<sharp>", "bo", seed=seed)
        party.wait(5)
        forgot += "catch" in party.legal("bo")
    assert 2 <= forgot <= 16


def test_a_move_sent_twice_is_made_once():
    game = game_where(lambda game: [(d.seat, d.draws) for d in game.view(0).debts] == [(0, 4)])
    party = Party.at(game, "ann", "bo")
    step = party.table.step
    assert [party.move("ann", "draw", step=step) for _ in range(2)] == [None, "stale"]
    party.depart("ann")
    party.arrive("ann")
    assert party.move("ann", "draw", step=step) == "stale"
    assert party.moves_made() == ["draw"]


def test_the_named_colour_shows_while_it_holds_and_is_no_part_of_the_card():
    party = bo_to("play wild")
    party.move("bo", "play wild green")
    game = party.states["cy"]["game"]
    assert (game["top"], game["color"]) == ("wild", "green")


def test_a_player_who_is_removed_leaves_their_cards_to_a_bot():
    party = bo_to("play")
    hands = party.game.hands
    party.send("ann", "remove", seat=1, step=party.table.step)
    assert (party.game.hands, party.states["bo"]["you"]["hands"]) == (hands, [])
    assert party.states["ann"]["table"]["seats"][1]["bot"] == "sharp"


def test_a_search_that_has_gone_stale_is_dropped():
    game = game_where(
        lambda game: game.turn == 1 and len(game.legal_moves(1)) > 2 and game.view(0).caller == 0
    )
    party = Party.at(game, "ann", "<expert>")
    party.wait(3)
    assert party.thinking
    party.move("ann", "uno")
    party.finish_thinking()
    assert party.moves_made() == ["uno"]
    party.wait(3)
    party.finish_thinking()
    assert party.moves_made()[1].startswith("play")
