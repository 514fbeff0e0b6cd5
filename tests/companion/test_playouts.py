"""Every game in the registry, under every option that it takes, played on the screen from its public view alone.

A new game is covered without a line here, unless it has a new way of picking.
"""

import json
from dataclasses import replace
from itertools import product
from random import Random
from typing import Literal, get_args, get_origin

import pytest

from companion.journal.stored_game import StoredGame
from companion.record import game_record
from companion.session import GameSession
from companion.table.announcements import Announcement
from referee.errors import Refused, Stale
from referee.events import Left, TimedOut
from referee.kind import Capability
from referee.registry import KINDS, setup_from
from tests.docs.pages import toy_game

ANN, BEN, CY, DI = ({"name": name} for name in ("Ann", "Ben", "Cy", "Di"))
OPTIONS = {
    "plain": {},
    "alone": {"players": [ANN]},
    "four": {"players": [ANN, BEN, CY, DI], "starter": "Cy"},
    "twelve together": {"players": [{"name": f"Player {seat}"} for seat in range(12)], "together": True},
    "teams": {"players": [ANN, BEN, CY], "teams": {"Us": ["Ann", "Cy"], "Them": ["Ben"]}},
    "help": {"players": [ANN | {"hints": "direction", "third_flip": True}, BEN | {"hints": "place"}]},
    "little one": {"players": [ANN | {"little_one": True, "head_start": 2}, BEN]},
    "timer": {"turn_seconds": 10},
    "pictures": {"card_set": "animals"},
    "few cards": {"cards": 4},
    "columns": {"columns": 3},
    "ranks": {"ranks": "KQJT"},
    "ladder": {"players": [ANN], "ladder": True, "level": 3},
    **{match: {"match": match} for match in ("rank-colour", "picture")},
    **{level: {"players": [ANN, BEN | {"computer": level}]} for level in ("easy", "medium", "hard")},
}


def options_of(kind):
    """Those above that it takes, and each value of its own switches and choices."""
    options = dict(OPTIONS)
    for name, field in kind.setup.model_fields.items():
        is_a_choice = get_origin(field.annotation) is Literal
        values = get_args(field.annotation) if is_a_choice else (True,) if field.annotation is bool else ()
        options |= {f"{name}={value}": {name: value} for value in values if value != field.default}
    for name, option in options.items():
        try:
            yield pytest.param(
                setup_from({"kind": kind.name, "players": [ANN, BEN], "on_screen": True} | option),
                id=f"{kind.name}, {name}",
            )
        except Refused:
            assert option, "a game must take two players on the screen"


def parts_of(view):
    """Everything in a view, however deep."""
    yield view
    for part in view.values() if isinstance(view, dict) else view if isinstance(view, list) else ():
        yield from parts_of(part)


def faces_in(view):
    return {part["face"] for part in parts_of(view) if isinstance(part, dict) and part.get("face")}


class Playout:
    def __init__(self, setup, seed):
        self.session, self.chance, self.time_s = GameSession(setup), Random(seed), 0.0
        self.kind, self.seen = self.session.kind, {}
        self.enter(self.kind.deal(self.context, self.chance))

    @property
    def context(self):
        return replace(self.session.context, time_s=self.time_s, is_open=False, sees_the_cards=True)

    def enter(self, entries):
        steps = [self.session.enter(entry, self.time_s) for entry in entries]
        self.view = self.kind.view(self.context)
        self.seen |= {place["name"]: place["face"] for place in self.places if place["face"]}
        self.check_nothing_is_given_away(json.dumps([self.view, Announcement.of(steps).to_json(self.context)]))
        on_show = {place["name"] for place in self.places if place["face"]}
        assert {card["place"] for card in self.kind.narrate(self.context).cards_to_name()} <= on_show

    @property
    def places(self):
        return self.view["map"]["places"] if "map" in self.view else []

    def check_nothing_is_given_away(self, sent):
        game, shown = self.session.game, faces_in(self.view)
        if self.kind.has(Capability.ALL_AT_ONCE):
            if game.is_on or not game.turns:  # A rest shows only what the round before it did.
                self.tops = [set(cards[0]) for spot, cards in game.stacks.items() if cards and spot != "pile"]
            cards = (part for part in parts_of(self.view) if isinstance(part, list) and part and "x" in part[0])
            assert all(faces_in(card) in self.tops for card in cards)
            assert shown <= set().union(*self.tops)
        elif self.places:
            won = (face for turn in game.turns if turn.matched for face in turn.faces)
            lying_up = {*won, *(flip.face for flip in game.up.values())}
            assert shown <= lying_up
            for face in set(self.session.log.entries[0].faces) - lying_up:
                assert json.dumps(self.session.faces.name(face)) not in sent

    def move(self):
        game, chance = self.session.game, self.chance
        if due := self.kind.due(self.context, chance):
            return due
        if game.rules.turn_seconds and chance.random() < 0.1:
            return [TimedOut()]
        if len(game.present) > 2 and chance.random() < 0.02:
            return [Left(game.to_play)]
        for picks, player in self.tries():
            try:
                return self.kind.pick(self.context, picks, player)
            except (Refused, Stale):
                continue
        return []

    def tries(self):
        """What a player might tap, the likelier moves first."""
        chance, game = self.chance, self.session.game
        if self.kind.has(Capability.ALL_AT_ONCE):
            taps = list(product(([face] for face in sorted(faces_in(self.view))), game.present))
            is_sharp = chance.random() < 0.7
            return sorted(
                chance.sample(taps, len(taps)), key=lambda tap: is_sharp and not game.sharing(tap[1], *tap[0])
            )
        places = chance.sample(self.places, len(self.places))
        if self.kind.has(Capability.FACE_UP):
            return [(chance.choice(game.pairs), None)]
        up = [place["face"] for place in places if place["state"] == "up"]
        places.sort(
            key=lambda place: not any(game.rules.match.pairs(self.seen.get(place["name"], ""), face) for face in up)
        )
        return [([place["name"]], None) for place in places]

    def run(self):
        assert not self.session.game.outcome, "it is over before its first move"
        while not self.session.game.outcome:
            assert self.time_s < 5000, "the game does not end"
            self.time_s += 1
            self.enter(self.move())
        return self.session


@pytest.mark.parametrize("setup", [option for kind in KINDS.values() for option in options_of(kind)])
def test_a_game_ends_shows_no_hidden_card_and_is_read_back_the_same(setup, request):
    played = Playout(setup, request.node.name).run()
    stored = StoredGame.model_validate_json(StoredGame.of(played).model_dump_json())
    again = GameSession(setup_from(stored.setup))
    stored.restore(again)
    assert again.log.game == played.game
    assert again.record == json.loads(json.dumps(game_record(played)))


def test_the_game_that_the_architecture_page_adds(monkeypatch):
    monkeypatch.setitem(KINDS, "ace", toy_game())
    game = Playout(setup_from({"kind": "ace", "players": [ANN, BEN], "on_screen": True}), seed=1).run().game
    assert (game.last_turn.faces, game.outcome.winners) == (("AS",), (game.last_turn.player,))


@pytest.mark.parametrize("kind", ["simple-pairs", "block-ten", "patient-pairs", "nestor"])
def test_no_face_up_game_is_lost_before_its_first_move(kind):
    setup = setup_from({"kind": kind, "players": [ANN], "on_screen": True})
    for seed in range(60):
        session = GameSession(setup)
        for entry in session.kind.deal(session.context, Random(seed)):
            session.enter(entry, 0)
        assert session.game.pairs
