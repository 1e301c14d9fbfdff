"""What a seat remembers of other hands."""

import pickle
from collections import Counter

from lastcard import events, sample_game
from lastcard.engine.walking import Checkpoint, positions
from positions import Position, any_game, wander


def known(p, seat):
    return [" ".join(card.name for card in hand) for hand in p.game.view(seat).known]


def remember(memory, seat, hand, had_drawn, happened):
    """Keep track as a player would, who has only their own hand and the events to go by."""
    memory[seat] = Counter(hand)
    for event in events.seen_by([seat], happened):
        match event:
            case events.Played() if event.seat == seat or not had_drawn:
                memory[event.seat] -= Counter([event.card])
            case events.Shed():
                memory[event.seat] -= Counter(event.cards)
            case events.Shown():
                memory[event.target] = Counter(event.cards)
            case events.Swapped(seat=one, target=other):
                memory[one], memory[other] = memory[other], memory[one]
            case events.Rotated(direction=direction):
                memory[:] = memory[-direction:] + memory[:-direction]
            case events.Dealt():
                memory[:] = [Counter() for _ in memory]
    memory[seat] = Counter()


def test_known_cards_are_in_the_true_hands_and_are_just_what_the_seat_was_shown():
    causes = Counter()
    for seed in range(120):
        game = any_game(seed)
        seat = seed % len(game.players)
        memory = [Counter() for _ in game.players]
        hand, had_drawn = game.hands[seat], False
        for happened in wander(game, seed, 150):
            remember(memory, seat, hand, had_drawn, happened)
            view, hand, had_drawn = game.view(seat), game.hands[seat], bool(game._round.fresh)
            assert [Counter(cards) for cards in view.known] == memory
            assert all(
                cards <= Counter(held) for cards, held in zip(memory, game.hands, strict=True)
            )
            if any(memory):
                causes.update(type(event) for event in happened)
    assert min(causes[each] for each in (events.Swapped, events.Rotated, events.Shown, events.Shed))


def test_samples_pickles_copies_and_checkpoints_keep_what_is_known():
    checked = 0
    for seed in range(60):
        game = any_game(seed)
        list(wander(game, seed, 60))
        view = game.view(0)
        if game.round_over or not any(view.known):
            continue
        checked += 1
        sampled = sample_game(view, seed=seed)
        for cards, held in zip(view.known, sampled.hands, strict=True):
            assert Counter(cards) <= Counter(held)
        twins = [pickle.loads(pickle.dumps(each)) for each in (game, sampled)]
        twins += [sampled, game.fork(), next(positions(game, Checkpoint(game)))[0]]
        assert {twin.view(0).known for twin in twins} == {view.known}
        assert pickle.loads(pickle.dumps(view)).known == view.known
    assert checked > 10


def test_a_swap_shows_each_of_its_two_seats_one_hand_and_a_third_seat_nothing():
    hands = "red-7 blue-1 blue-2", "green-1 green-2", "yellow-1 yellow-2"
    p = Position("classic", "red-5", *hands, seven_zero=True)
    p.play(0, "play red-7 2")
    assert known(p, 0) == ["", "", "blue-1 blue-2"]
    assert known(p, 1) == ["", "", ""]
    assert known(p, 2) == ["yellow-1 yellow-2", "", ""]


def test_a_card_stays_known_when_its_twin_is_drawn_and_played():
    p = Position("classic", "red-5", "red-7 red-1 blue-2", "red-3 red-4", seven_zero=True)
    p.play(0, "play red-7 1")
    p.draw(1, "red-1")
    p.play(1, "play red-1")
    assert known(p, 0) == ["", "red-1 blue-2"]
    p.play(0, "play red-3")
    p.play(1, "play red-1")
    assert known(p, 0) == ["", "blue-2"]
