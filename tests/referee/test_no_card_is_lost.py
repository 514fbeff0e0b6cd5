"""Seeded games of cards, with the fouls that only hands can commit: every card is accounted for after each move."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from referee import (
    RANK,
    SAME_PICTURE,
    Ending,
    FoulKind,
    Log,
    Memory,
    Penalty,
    PutDown,
    Rules,
    Taken,
    TimedOut,
    TurnedDown,
    grid,
)
from referee.cards import MATCHES
from referee.deck import Deck, pair_off
from referee.events import Left
from referee.memory import computer, screen
from referee.memory.setup import LADDER
from referee.patience import screen as face_up
from referee.patience.rules import Patience
from referee.patience.state import Hinted
from referee.patience.variants import PATIENCES, Variant
from referee.rules import Level
from referee.screen import grid_for
from tests.referee.simulation import PICTURES

SEATS = ("Ann", "Ben", "Cy", "Di")
IN_ANY_GAME = {
    "plain": {},
    "teams": {"teams": {"Ann": "Us", "Ben": "Them", "Cy": "Us", "Di": "Them"}},
    "timer": {"turn_seconds": 10},
    "little one": {"little_ones": frozenset({"Ann"}), "head_starts": {"Ann": 2}},
    "fouls cost": {"penalties": dict.fromkeys(FoulKind, Penalty.LOSE_TURN)},
    "fouls off": {"penalties": dict.fromkeys(FoulKind, Penalty.OFF)},
}
IN_MEMORY = {
    **IN_ANY_GAME,
    "one flip": {"one_flip": True},
    "jokers": {"deck": Deck(jokers=True)},
    "two decks": {"deck": Deck(copies=2)},
    "ranks": {"deck": Deck("KQJT")},
    **{level.value: {"computers": {"Ann": level, "Cy": level}} for level in Level},
}


class Playout:
    def __init__(self, game, seed, pictures=()):
        self.log, self.seed, self.chance = Log(game), seed, Random(seed)
        self.enter((face_up if isinstance(game, Patience) else screen).deal(game, seed, pictures))
        self.deal = Counter(self.log.entries[0].faces)

    @property
    def game(self):
        return self.log.game

    def enter(self, entries):
        for entry in entries:
            self.log, _ = self.log.after(entry)

    def run(self):
        while not self.game.outcome:
            assert len(self.log.entries) < 5000, "the game does not end"
            if self.game.rules.turn_seconds and self.chance.random() < 0.1:
                self.enter([TimedOut()])
            elif len(self.game.players) - len(self.game.absent) > 2 and self.chance.random() < 0.01:
                self.enter([Left(self.game.to_play)])
            else:
                self.move()
            assert self.cards() == self.deal
        game, again = self.game, Log(self.log.start)
        for entry in self.log.entries:
            again, _ = again.after(entry)
        assert again.game == game
        assert sum(game.scores.values()) == len(self.won()) // 2 + sum(game.rules.head_starts.values())
        assert game.questions == ()
        return game

    def won(self):
        pairs = [turn.faces for turn in self.game.turns if turn.matched]
        assert all(self.game.rules.match.pairs(*faces) for faces in pairs)
        return [face for faces in pairs for face in faces]


class MemoryPlayout(Playout):
    """People who remember now and then, and whose hands commit the fouls that a screen would refuse."""

    def cards(self):
        dealt = self.log.entries[0]
        lying = [face for place, face in zip(dealt.places, dealt.faces, strict=True) if place in self.game.in_play]
        return Counter(lying + self.won())

    def move(self):
        game, chance = self.game, self.chance
        if game.miss_showing and chance.random() < 0.1:
            places = game.miss_showing.places
            self.enter([*map(Taken, places), *map(PutDown, places)])
        elif game.first and game.shows(game.first) and chance.random() < 0.05:
            self.enter([TurnedDown(game.first.place)])
        elif down := screen.turn_back(game):
            self.enter(down)
        elif choice := computer.choose(game, self.seed):
            self.enter([choice])
            self.enter(screen.flip_for_computer(self.log))
        else:
            self.enter(screen.flip(self.log, self.pick()))

    def pick(self):
        game = self.game
        places = [place for place in game.in_play if place not in game.up]
        known = [place for place in places if game.first and place in game.known and place != game.first.place]
        partners = [place for place in known if game.rules.match.pairs(game.known[place], game.first.face)]
        return self.chance.choice(partners or places)


class PatiencePlayout(Playout):
    def cards(self):
        game, faces = self.game, self.log.entries[0].faces
        piles = [
            faces[layer * len(game.places) + index]
            for index, place in enumerate(game.places)
            for layer in range(game.variant.depth - game.beneath(place), game.variant.depth)
        ]
        return Counter([*(flip.face for flip in game.up.values()), *piles, *faces[::-1][: game.stock], *self.won()])

    def move(self):
        if self.chance.random() < 0.2:
            self.enter([Hinted()])
        self.enter(face_up.take(self.log, *(self.game.hint or self.chance.choice(self.game.pairs))))


@pytest.mark.parametrize("match", [*MATCHES, "picture set"])
@pytest.mark.parametrize("option", IN_MEMORY)
def test_memory(option, match):
    chance = Random(option + match)
    rules = Rules(MATCHES.get(match, SAME_PICTURE), **IN_MEMORY[option])
    game = Memory(SEATS[: chance.randint(1, 4)], grid_for(2 * chance.randint(2, 8)), rules)
    game = MemoryPlayout(game, chance.getrandbits(32), () if match in MATCHES else PICTURES).run()
    assert (game.outcome.ending, game.in_play) == (Ending.ALL_MATCHED, ())
    assert max(map(game.shared_score, set(game.players) - game.absent)) == game.shared_score(game.outcome.winners[0])
    assert not (option == "fouls off" and game.fouls)
    assert not {foul.by for foul in game.fouls} & {*rules.little_ones, *rules.computers}


@pytest.mark.parametrize("seed", range(3))
def test_memory_with_every_option_at_once(seed):
    rules = Rules(SAME_PICTURE)
    for option in set(IN_MEMORY) - {"fouls off", "easy", "hard", "jokers", "two decks"}:
        rules = replace(rules, **IN_MEMORY[option])
    assert MemoryPlayout(Memory(SEATS, grid(4, 4), rules), seed).run().outcome.ending is Ending.ALL_MATCHED


def test_the_largest_game_of_memory():
    game = Memory(SEATS, grid_for(104), Rules(SAME_PICTURE, computers={"Ben": Level.HARD}))
    assert sum(MemoryPlayout(game, seed=1).run().scores.values()) == 52


@pytest.mark.parametrize("rung", [LADDER[0], LADDER[-1]], ids=["first", "last"])
def test_the_ladder(rung):
    game = Memory(["Ann"], grid_for(2 * rung.pairs), Rules(SAME_PICTURE, game_seconds=rung.seconds))
    assert MemoryPlayout(game, rung.level, PICTURES[:15]).run().scores == {"Ann": rung.pairs}


@pytest.mark.parametrize("name", PATIENCES)
@pytest.mark.parametrize("option", IN_ANY_GAME)
def test_the_face_up_games(option, name):
    chance = Random(option + name)
    game = Patience.of(PATIENCES[name], SEATS[: chance.randint(1, 4)], Rules(**IN_ANY_GAME[option]))
    game = PatiencePlayout(game, chance.getrandbits(32), PICTURES[:15]).run()
    assert (game.pairs, game.gaps, game.fouls) == ([], (), ())
    if game.outcome.ending is Ending.ALL_MATCHED:
        left = [flip.face for flip in game.up.values()]
        assert (sorted(left), game.stock) == (["TC", "TD", "TH", "TS"] if name == "block-ten" else [], 0)
        assert set(game.outcome.winners) == set(game.players) - game.absent
    else:
        free = [flip.face for place, flip in game.up.items() if game.is_free(place)]
        assert (pair_off(free, game.rules.match)[0], game.outcome.winners) == ([], ())
        assert name != "connect"


def test_a_new_variant_with_both_piles_and_a_stock():
    game = PatiencePlayout(Patience.of(Variant("deep", grid(7, 2), RANK, depth=2), ["Ann"]), seed=1).run()
    assert (game.stock, game.pairs) == (0, [])
