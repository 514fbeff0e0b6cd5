"""The five games, played by people who point at anything at any time."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from referee import Ending, Log
from referee.corrections import Struck
from referee.dobble.race import MIDDLE, PILE, Pointed, Revealed, Waited
from referee.events import Left
from referee.registry import KINDS, setup_from

PLAYERS = ["Ann", "Ben", "Cy", "Di"]
SYMBOLS = [f"symbol {number}" for number in range(57)]
FIVE = ["dobble", "well", "gift", "hot-potato", "catch"]


def dealt(kind, players, chance, **choices):
    setup = setup_from({"kind": kind, "players": [{"name": name} for name in PLAYERS[:players]], **choices})
    return Log(KINDS[kind].new_game(setup)).after(setup.shuffled(SYMBOLS, chance))[0]


def spotted(game, player, card):
    [symbol] = {*game.showing[game.own_spot(player)]} & {*game.showing[card]}
    return Pointed(player, symbol, card)


def anything(game, chance):
    player = chance.choice(game.players)
    if not game.comparisons(player) or chance.random() < 0.3:
        return chance.choice([Waited(player), Pointed(player, SYMBOLS[0])]) if game.is_on else Revealed()
    card = chance.choice(game.comparisons(player))
    return chance.choice([spotted(game, player, card), Pointed(player, chance.choice(game.showing[card]), card)])


def played_out(kind, players, seed):
    """The game at the end. All the way there, no card is lost or made, and any two on show share one symbol."""
    chance = Random(seed)
    log = dealt(kind, players, chance, symbols=chance.choice([4, 6, 8]))
    game, deck = log.game, Counter(log.entries[0].cards)
    while not game.outcome:
        assert game.now < 2000, "the game does not end"
        game, _ = game.after(anything(game, chance))
        assert Counter(card for stack in game.stacks.values() for card in stack) == deck
        assert all(len({*one} & {*other}) == 1 for one, other in combinations(game.showing.values(), 2))
    assert game.outcome.ending is Ending.ALL_MATCHED
    return game, deck.total()


def with_score(game, score):
    return tuple(player for player in game.players if game.scores[player] == score)


@pytest.fixture(params=[(players, seed) for players in (2, 3, 4) for seed in range(3)], ids=str)
def table(request):
    return request.param


@pytest.mark.parametrize("kind", ["dobble", "catch"])
def test_each_symbol_found_takes_one_card_and_the_most_win(kind, table):
    game, cards = played_out(kind, *table)
    found = Counter(claim.player for claim in game.claims if claim.matched)
    assert game.scores == {player: found[player] for player in game.players}
    assert found.total() == cards - (1 if kind == "catch" else len(game.players))
    assert game.outcome.winners == with_score(game, max(found.values()))


def test_the_well_ends_as_soon_as_one_player_has_no_cards(table):
    game, cards = played_out("well", *table)
    laid, each = Counter(claim.player for claim in game.claims if claim.matched), (cards - 1) / len(game.players)
    assert game.scores == {player: each - laid[player] for player in game.players}
    assert game.outcome.winners == with_score(game, 0) == (game.last_turn.player,)


def test_every_gift_goes_to_somebody_else_and_the_fewest_win(table):
    game, cards = played_out("gift", *table)
    gifts = [(claim.player, game.holder(claim.card)) for claim in game.claims if claim.matched]
    assert len(gifts) == cards - len(game.players)
    assert all(giver != receiver for giver, receiver in gifts)
    assert game.scores == {player: sum(receiver == player for _, receiver in gifts) for player in game.players}
    assert game.outcome.winners == with_score(game, min(game.scores.values()))


def test_the_last_holder_keeps_each_of_five_rounds_of_potatoes_and_the_fewest_win(table):
    game, _ = played_out("hot-potato", *table)
    players, passes = len(game.players), [claim for claim in game.claims if claim.matched]
    last_holders = [game.holder(claim.card) for claim in passes[players - 2 :: players - 1]]
    assert len(passes) == 5 * (players - 1)
    assert game.scores == {player: players * last_holders.count(player) for player in game.players}
    assert game.outcome.winners == with_score(game, min(game.scores.values()))


def revealed(kind, players, **choices):
    return dealt(kind, players, Random(1), **choices).after(Revealed())[0]


def after(log, *claims):
    for player, card in claims:
        log, _ = log.after(spotted(log.game, player, card))
    return log


def test_the_card_that_is_laid_in_the_well_is_the_next_to_be_matched():
    log = revealed("well", 2)
    first, second = log.game.stacks["hand-1"][:2]
    game = after(log, ("Ann", MIDDLE)).after(Revealed())[0].game
    assert (game.showing[MIDDLE], game.showing["hand-1"]) == (first, second)


def test_a_potato_lands_on_top_and_its_giver_is_out_of_the_round():
    log = revealed("hot-potato", 3)
    game = after(log, ("Ann", "hand-2")).game
    assert game.showing["hand-2"] == log.game.showing["hand-1"]
    assert [game.comparisons(player) for player in game.players] == [(), ("hand-3",), ("hand-2",)]


def test_when_all_are_caught_the_middle_card_goes_under_the_pile():
    log = revealed("catch", 2)
    game = after(log, ("Ann", "outer-1"), ("Ann", "outer-2")).after(Revealed())[0].game
    assert game.stacks[PILE][-1] == log.game.showing[MIDDLE]


@pytest.mark.parametrize("kind", ["gift", "hot-potato"])
def test_nothing_is_given_to_a_player_who_has_left_and_one_alone_cannot_go_on(kind):
    log, _ = revealed(kind, 3).after(Left("Cy"))
    assert log.game.comparisons("Ann") == ("hand-2",)
    assert log.after(Left("Ben"))[0].game.outcome.ending is Ending.STOPPED


@pytest.mark.parametrize("kind", FIVE)
def test_what_was_played_while_somebody_was_away_stands_when_they_come_back(kind):
    log, chance = revealed(kind, 3).after(Left("Cy"))[0], Random(2)
    while log.game.pairs_won < 3:
        event = anything(log.game, chance)
        if getattr(event, "player", None) != "Cy":
            log, _ = log.after(event)
    back, _ = log.after(Struck((3,)))
    assert (back.game.absent, back.game.turns, back.game.scores) == (frozenset(), log.game.turns, log.game.scores)
