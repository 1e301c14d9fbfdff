"""Nobody can hold the party up, or be shut out."""

import pytest

from lastcard.table import waits
from lastcard.table.refused import RefusedError
from lastcard.text.catalogue import template
from party import Party, act, between_rounds, guest, names, on_turn, seats_of
from staging import about_to_have_one_card, can, game_where


def restarted(party, *here):
    party.restart(*here)
    return party


def test_the_host_ends_a_game_with_its_standings_and_reopens_the_lobby():
    party = on_turn(1, "ann", "bo", "<sharp>", target=500)
    step, move = party.table.step, party.legal("bo")[0]
    assert party.send("bo", "end", step=step) == "host_only"
    assert party.send("ann", "end", step=step - 1) == "stale"
    assert [party.send("ann", "end", step=step) for _ in range(2)] == [None, "stale"]
    game = party.states["bo"]["game"]
    assert (game["ended"], game["turn"], game["winners"], party.legal("bo")) == (True, None, [], [])
    assert [game["counts"][seat] for seat in game["standings"]] == sorted(game["counts"])
    assert party.move("bo", move) == "game_over"
    party.wait(3600)
    assert party.moves_made() == []
    step = party.table.step
    again = restarted(party, "ann", "bo")
    assert (again.states["bo"]["game"], again.table.step) == (game, step)
    again.send("ann", "reopen")
    assert (again.states["bo"]["game"], names(again)) == (None, ["Ann", "Bo", "Cy"])


def test_everyone_sees_a_rematch_coming_and_the_host_can_stop_it():
    party = Party.at(game_where(lambda game: game.over), "ann", "bo")
    act(party, "bo", "ready")
    assert party.states["ann"]["table"]["waiting"] == {"reason": "ready", "seconds": 20}
    act(party, "ann", "end")
    party.wait(600)
    assert (party.states["bo"]["table"]["waiting"], party.game.over) == (None, True)


@pytest.mark.parametrize(("seat", "idler", "asker"), [(0, "ann", "cy"), (1, "bo", "ann")])
def test_after_a_minute_any_player_can_have_a_bot_stand_in_until_the_person_acts(
    seat, idler, asker
):
    party = on_turn(seat, "ann", "bo", "cy")
    party.arrive("tv")
    party.wait(59)
    assert party.states[asker]["table"]["overdue"] is None
    assert party.send(asker, "stand_in", seat=seat) == "not_away"
    party.wait(1.1)
    assert party.states[asker]["table"]["overdue"] == seat
    assert party.send("tv", "stand_in", seat=seat) == "host_only"
    assert party.send(asker, "stand_in", seat=2) == "not_away"
    party.send(asker, "stand_in", seat=seat)
    party.wait(3)
    assert party.moves_made()
    party.send(idler, "ping")
    party.depart(idler)
    party.arrive(idler)
    assert restarted(party, "ann", "bo", "cy").states[idler]["table"]["stood_in"] == [seat]
    party.move(idler, "pass", step=0)
    assert [each["bot"] for each in party.states[asker]["table"]["seats"]] == [None] * 3


def test_while_a_bot_plays_for_the_host_another_player_can_end_the_game():
    party = on_turn(0, "ann", "bo")
    party.wait(61)
    party.send("bo", "stand_in", seat=0)
    assert party.states["bo"]["you"]["host"]
    party.send("ann", "back", seat=0)
    assert party.states["ann"]["you"]["host"]
    assert party.send("bo", "stand_in", seat=0) == "not_away"


def test_on_a_shared_device_a_bot_stands_in_for_that_one_person():
    party = on_turn(0, "ann", "ann", "ann")
    party.wait(61)
    party.send("ann", "stand_in", seat=0)
    party.wait(5)
    party.move("ann")
    assert party.states["ann"]["table"]["stood_in"] == [0]


def test_with_a_turn_timer_the_bot_stays_in_for_someone_who_has_been_away_45_seconds():
    party = on_turn(1, "ann", "bo", settings={"timer": 15}, target=5000)
    party.depart("bo")
    waited = 0
    for _ in range(600):
        if party.game.round_over:
            act(party, "ann", "ready")
        elif party.legal("ann"):
            party.move("ann")
        waited += waits.waited_for(party.table) == 1
        party.wait(1)
    assert waited <= 46


def test_a_bots_move_for_a_person_is_told_as_such():
    party = on_turn(1, "ann", "bo", settings={"timer": 15})
    party.wait(15.5)
    party.arrive("tv")
    told = [(event["type"], event.get("seat")) for event in party.states["tv"]["log"]]
    assert told[told.index(("timed_out", 1)) + 1] == ("played", 1)


def test_junior_waits_for_a_sleeping_tablet_until_the_grown_up_asks_for_a_bot():
    party = on_turn(1, "ann", "child", game="junior")
    party.depart("child")
    party.wait(3600)
    assert (party.moves_made(), party.states["ann"]["table"]["waiting"]) == ([], None)
    party.send("ann", "stand_in", seat=1)
    party.wait(6)
    assert party.moves_made()


def test_a_new_device_gets_a_hand_only_with_the_hosts_consent():
    party = on_turn(1, "ann", "bo", "cy")
    hand = party.states["bo"]["you"]["hands"]
    party.depart("bo")
    party.arrive("spare")
    party.send("spare", "claim", seat=1)
    asking = guest(party, "spare")["id"]
    assert {party.send(name, "admit", guest=asking) for name in ("spare", "cy")} == {"host_only"}
    assert party.states["spare"]["you"]["hands"] == []
    assert party.states["ann"]["you"]["may_admit"] == [asking]
    party.send("ann", "turn_away", guest=asking)
    assert guest(party, "spare")["standing"] == "declined"
    assert party.send("ann", "admit", guest=asking) == "no_such_guest"
    party.send("spare", "claim", seat=1)
    party.send("ann", "admit", guest=asking)
    assert party.states["spare"]["you"]["hands"] == hand
    party.arrive("bo")
    assert (seats_of(party, "bo"), guest(party, "bo")["standing"]) == ([], "replaced")


def test_a_host_cannot_agree_to_their_own_request():
    party = on_turn(1, "ann", "bo")
    party.send("ann", "claim", seat=1)
    assert party.send("ann", "admit", guest=guest(party, "ann")["id"]) == "no_such_guest"
    assert seats_of(party, "ann") == [0]


def test_someone_acting_as_host_cannot_give_the_real_hosts_seat_away():
    party = on_turn(0, "ann", "bo", "cy")
    party.depart("ann")
    assert act(party, "bo", "remove", seat=0, keep_out=True) == "host_stays"
    act(party, "bo", "remove", seat=0)
    assert party.states["bo"]["table"]["seats"][0]["bot"] == "sharp"
    assert party.states["bo"]["table"]["free"] == []
    party.arrive("ann")
    assert (seats_of(party, "ann"), party.states["ann"]["you"]["host"]) == ([0], True)


def test_a_key_moves_a_devices_seats_and_its_role_once_and_not_after_five_minutes():
    party = on_turn(0, "ann", "bo", "ann")
    party.arrive("new", "eve")
    assert party.send("eve", "offer_move") == "not_seated"
    old = party.send("ann", "offer_move")["key"]
    party.wait(301)
    assert party.send("new", "take_over", key=old) == "used_link"
    key = party.send("ann", "offer_move")["key"]
    assert party.send("eve", "take_over", key="é") == "used_link"
    answers = [party.send(name, "take_over", key=key) for name in ("ann", "new", "eve")]
    assert answers == [None, None, "used_link"]
    assert (seats_of(party, "new"), party.states["new"]["you"]["host"]) == ([0, 2], True)
    assert (party.states["ann"]["you"]["hands"], guest(party, "ann")["standing"]) == ([], "moved")


def test_a_latecomer_queues_in_a_round_is_seen_and_sits_down_at_the_next_deal():
    party = on_turn(0, "ann", "<sharp>", target=5000)
    party.arrive("late", "later")
    for name in ("late", "later"):
        party.send(name, "queue", name=name.title())
    party = restarted(party, "ann", "late", "later")
    assert [each["name"] for each in party.states["ann"]["table"]["guests"]] == ["Late", "Later"]
    for _ in range(5000):
        if party.game.round_number == 2:
            break
        assert names(party) == ["Ann", "Bo"]
        if party.game.round_over:
            act(party, "ann", "ready")
        elif party.legal("ann"):
            party.move("ann")
        party.wait(1)
    assert names(party) == ["Ann", "Late"]
    act(party, "ann", "end")
    party.send("ann", "reopen")
    assert names(party) == ["Ann", "Late", "Later"]


def test_the_queue_has_a_limit():
    party = on_turn(0, "ann", "bo")
    late = [f"late{number}" for number in range(21)]
    party.arrive(*late)
    assert [party.send(name, "queue") for name in late][-2:] == [None, "queue_full"]


def test_a_leavers_seat_is_free_but_not_that_of_someone_who_is_only_away():
    party = between_rounds("ann", "bo", "cy")
    party.send("bo", "leave")
    party.depart("bo", "cy")
    party.send("ann", "stand_in", seat=2)
    party.arrive("late")
    assert restarted(party, "late").states["late"]["table"]["free"] == [1]
    assert party.send("late", "queue", seat=2) == "seat_taken"
    party.send("late", "queue", name="Late")
    party.arrive("bo")
    assert (seats_of(party, "late"), guest(party, "bo")["standing"]) == ([1], "replaced")


def test_two_people_given_to_bots_are_told_and_come_back_to_their_own_scores():
    party = between_rounds("ann", "bo", "cy")
    for seat in (1, 2):
        act(party, "ann", "remove", seat=seat)
    assert (guest(party, "cy")["standing"], party.states["cy"]["you"]["own"]) == ("removed", [2])
    for name in ("cy", "bo"):
        party.send(name, "queue", name=name.title())
    assert names(party) == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("playing", [True, False])
def test_a_removal_can_be_undone(playing):
    party = on_turn(1, "ann", "bo", "cy") if playing else Party.lobby("ann", "bo", "cy")
    before = party.states["bo"]
    act(party, "ann", "remove", seat=1)
    party.send("ann", "admit", guest=guest(party, "bo")["id"])
    assert [party.states["bo"][part] for part in ("you", "table")] == [
        before[part] for part in ("you", "table")
    ]


def test_the_host_keeps_a_device_out_even_if_it_sat_straight_down_again_and_can_relent():
    party = Party.lobby("ann", "bo", "eve")
    act(party, "ann", "remove", seat=2)
    eve = guest(party, "eve")["id"]
    party.send("eve", "sit", name="Ha")
    assert party.send("bo", "turn_away", guest=eve, keep_out=True) == "host_only"
    party.send("ann", "turn_away", guest=eve, keep_out=True)
    assert (names(party), party.send("eve", "sit")) == (["ann", "bo"], "kept_out")
    party.send("ann", "start")
    party = restarted(party, "ann")
    with pytest.raises(RefusedError, match="keeping this device out"):
        party.arrive("eve")
    party.send("ann", "turn_away", guest=eve)
    party.arrive("eve")
    assert party.states["eve"]["table"]["guests"] == []


def test_history_keeps_its_names_when_a_latecomer_takes_the_winners_seat():
    party = between_rounds("ann", "<sharp>", winner=1)
    party.arrive("late")
    party.send("late", "sit", name="Gran", seat=1)
    state = restarted(party, "late").states["late"]
    assert [player["name"] for player in state["game"]["players"]] == ["Ann", "Bo"]
    change = state["log"][-1]
    assert (change["type"], change["former"], change["name"]) == ("seat_changed", "Bo", "Gran")


@pytest.mark.parametrize(
    ("pace", "unhurried", "seconds"), [("slow", False, 3.5), ("fast", True, 7)]
)
def test_there_is_more_time_to_call_at_the_slow_pace_or_on_request(pace, unhurried, seconds):
    party = Party.at(game_where(about_to_have_one_card), "ann", "<expert>", pace=pace)
    party.move("ann", unhurried=unhurried)
    party.wait(seconds)
    assert party.legal("ann") == ["uno"]
    party.wait(0.5)
    assert "catch" in party.moves_made()


def test_a_hand_lists_the_plays_that_will_need_a_call():
    def may_shed_to_one(game):
        hand = game.hands[0]
        kept = sum(card.color != "red" for card in hand)
        return can(0, "play red-discard-all")(game) and kept == 1 and len(hand) > 2

    party = Party.at(game_where(may_shed_to_one), "ann", "bo")
    assert party.states["ann"]["you"]["hands"][0]["to_call"] == ["play red-discard-all"]


def test_a_wrong_card_is_told_of_stacking_only_when_a_card_can_be_stacked():
    def owing(may_answer):
        def wanted(game):
            owes = game.turn == 0 and game.view(0).debts and game.hands[0][0].number is not None
            return owes and can(0, "play")(game) == may_answer

        party, heard = Party.at(game_where(wanted, "classic", stacking=True), "ann", "bo"), []
        party.on_message = lambda name, message: heard.append(message)
        assert party.send("ann", "why", seat=0, card=party.game.hands[0][0].name) == "owes_cards"
        return heard[-1]["message"]

    assert ["stacked" in owing(may_answer) for may_answer in (True, False)] == [True, False]


@pytest.mark.parametrize(
    ("settings", "text"),
    [
        ({"game": "snap"}, "game"),
        ({"game": "junior", "pace": "quick"}, "pace"),
        ({"game": "junior", "options": {"level": "hard"}}, "level"),
        ({"game": "classic", "timer": 1}, "timer"),
        ({"game": "classic", "options": {"target": "lots"}}, "target"),
        ({"game": "classic", "options": {"target": 10**6}}, "target"),
        ({"game": "classic", "options": {"light_hit": True}}, "option"),
        ({"game": "classic", "options": {"stacking": 3}}, "switch"),
    ],
)
def test_every_cause_of_a_bad_set_up_has_words_of_its_own(settings, text):
    party, heard = Party.lobby("ann"), []
    party.on_message = lambda name, message: heard.append(message)
    party.send("ann", "configure", settings=settings)
    assert heard[-1]["text"] == f"error.setup.{text}"
    assert "{" not in template(heard[-1]["text"]).format(**heard[-1]["details"])
