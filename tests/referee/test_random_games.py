"""Properties that hold over seeded games: plausible ones with fouls, and sheer noise."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from referee import (
    SAME_PICTURE,
    Acted,
    HalfSeen,
    ImpossibleCorrectionError,
    Misread,
    Overlooked,
    Played,
    PutDown,
    Reassigned,
    Ruled,
    Snatched,
    Struck,
    Taken,
    Tapped,
    TurnedDown,
    TurnedUp,
    grid,
)
from referee.cards import FACES, MATCHES
from referee.deck import Deck, cards_to_deal
from referee.events import Seated
from referee.moves import Doubted, Reread
from tests.referee.stories import Story, down, take


def check_the_books(game):
    """Every card is in exactly one place, and the scores add up to the pairs taken."""
    piles = [place for turn in game.turns if turn.matched for place in turn.places]
    assert sorted([*piles, *game.in_play]) == sorted(game.places)
    assert 2 * sum(game.scores.values()) == len(piles) + 2 * len(game.unplaced_pairs)
    assert len({turn.id for turn in game.turns}) == len(game.turns)


class Family:
    """Players who foul now and then, and who keep their own account of the game."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.match, self.one_flip = chance.choice(list(MATCHES.values())), chance.random() < 0.3
        self.players = ["Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"][: chance.randint(1, 8)]
        places = grid(4, chance.randint(1, 4))
        deck = Deck(copies=2 if self.match is SAME_PICTURE else chance.choice([1, 2]), jokers=chance.random() < 0.3)
        self.cards = dict(zip(places, chance.sample(cards_to_deal(len(places), deck), len(places)), strict=True))
        self.story = Story(self.players, places, self.match, one_flip=self.one_flip, deck=deck)
        self.seat, self.rulings, self.fouls, self.swapped = 0, [], [], set()

    def do(self, *moves):
        for move in moves:
            self.story.tell(move)
            check_the_books(self.story.game)

    def turn_up(self, place):
        if place in self.swapped:
            self.swapped = set()
            self.fouls.append("moved-card")
        self.do(TurnedUp(place, self.cards[place]))

    def play_a_turn(self):
        first, second, *others = self.chance.sample(list(self.cards), len(self.cards))
        matched = self.match.pairs(self.cards[first], self.cards[second])
        self.turn_up(first)
        if self.chance.random() < 0.1:
            self.do(TurnedDown(first), TurnedUp(first, self.cards[first]))
            self.fouls.append("peek")
        self.turn_up(second)
        self.rulings.append((self.players[self.seat], matched))
        if matched:
            self.do(*self.chance.choice([take(first, second), down(first, second), []]))
            del self.cards[first], self.cards[second]
        else:
            self.clear_a_miss(first, second, others[0])
        if self.one_flip or not matched:
            self.seat = (self.seat + 1) % len(self.players)

    def clear_a_miss(self, first, second, third):
        foul = self.chance.choice(["third-card", "false-pair", "moved-card", *[None] * 6])
        if foul == "third-card":
            self.turn_up(third)
            self.do(TurnedDown(third))
        if foul == "false-pair":
            self.do(*take(first, second), PutDown(first), PutDown(second))
        self.do(*down(first, second))
        if foul == "moved-card" and not self.swapped:
            self.do(*take(first, second), PutDown(first), PutDown(second))
            self.cards[first], self.cards[second] = self.cards[second], self.cards[first]
            self.swapped = {first, second}
        elif foul and foul != "moved-card":
            self.fouls.append(foul)


@pytest.mark.parametrize("seed", range(40))
def test_a_game_with_fouls_is_refereed_as_it_was_played(seed):
    family = Family(seed)
    while family.cards:
        family.play_a_turn()
    assert family.story.rulings == family.rulings
    assert Counter(family.story.fouls) == Counter(family.fouls)
    assert (family.story.game.outcome.ending, family.story.game.questions) == ("all-matched", ())


def anything(chance, game):
    """Some entries that might reach a log, whether or not they make sense."""
    place, player, face = chance.choice(game.places), chance.choice(game.players), chance.choice(FACES[:12])
    guesses = ((face, 0.5), (chance.choice(FACES[12:16]), 0.3))
    moves = [TurnedUp(place, face), TurnedUp(place, face, False, guesses), TurnedDown(place), TurnedDown(place)]
    moves += [Taken(place), PutDown(place), PutDown(place, face), Reread(place, face)]
    findings = [Played(player), Acted(place, True), Acted(place, False), Doubted(place), HalfSeen()]
    moves += [chance.choice([*findings, Snatched((place, chance.choice(game.places)))]) for _ in range(2)]
    if chance.random() < 0.85 or not game.turns:
        return [chance.choice(moves)]
    if chance.random() < 0.1:
        return game.catch_up({place: chance.choice(["back"] * 6 + ["bare", face]) for place in game.places})
    turn, matched = chance.choice(game.turns), chance.random() < 0.3
    words = [Tapped(matched), Seated(player), Ruled(turn.id, matched), Reassigned(turn.id, player)]
    words += [Misread(turn.id, face), Struck(game.events_behind(turn)), Overlooked(player, matched, turn.id)]
    words += [chance.choice(question.answers) for question in game.questions]
    return [chance.choice(words)]


@pytest.mark.parametrize("seed", range(40))
def test_no_sequence_of_events_loses_a_card_and_the_log_replays_to_the_same_game(seed):
    chance, story = random.Random(seed), Story(places=grid(6, 4))
    for _ in range(120):
        with suppress(ImpossibleCorrectionError):
            story.tell(anything(chance, story.game))
        check_the_books(story.game)
    again = Story(places=grid(6, 4))
    again.tell(story.log.entries)
    assert again.game == story.game
