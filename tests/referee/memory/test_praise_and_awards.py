"""Praise and awards are true of the game. The checks read the English, and count for themselves."""

import re
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import pairwise, product
from random import Random

from referee import ImpossibleCorrectionError, Reassigned, Ruled, Struck, Tapped, TurnedUp
from referee.awards import Sticker, read_out
from referee.calls import Miss, Pair
from referee.context import Context
from referee.deck import cards_to_deal
from referee.faces import Faces
from referee.log import Log
from referee.memory.feats import Play, finds_in
from referee.registry import KINDS, setup_from
from tests.referee.stories import down, miss, pair, take, unsure, up

MEMORY = KINDS["memory"]
NAMES = ["Ann", "Ben", "Cy", "Di", "Eve", "Finn", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
SEEDS = range(120)


class Table:
    def __init__(self, players=({"name": "Ann"}, {"name": "Ben"}), **choices):
        self.setup = setup_from({"players": players, "cards": 16, **choices})
        self.log, self.heard = Log(MEMORY.new_game(self.setup)), []

    @property
    def game(self):
        return self.log.game

    @property
    def context(self):
        return Context(self.setup, self.game, self.log, (), Faces(), {}, (), False, False, is_open=False)

    def tell(self, *parts):
        for entry in (entry for part in parts for entry in (part if isinstance(part, list) else [part])):
            self.log, calls = self.log.after(entry)
            warm, plain = (MEMORY.narrate(self.context, aloud=True, warm=warm).calls(calls) for warm in (True, False))
            if plain:
                self.heard.append((self.game, calls, warm, plain))
        return self.heard[-1][2] if self.heard else ""


def seat(name, chance):
    extras = [{}, {}, {}, {"head_start": 2}, {"hints": "nudge"}, {"hints": "place"}, {"third_flip": True}]
    return {"name": name, **chance.choice(extras)}


@cache
def played(seed):
    """Players who forget at different rates, under a camera that is sometimes unsure, or wrong and corrected."""
    chance = Random(seed)
    names = NAMES[: chance.choice([1, 2, 2, 2, 3, 4, 12])]
    ways = [{}, {}, {"one_flip": True}, {"together": True}]
    ways += [{"teams": {"Reds": names[::2], "Blues": names[1::2]}}] if len(names) > 2 else []
    table = Table([seat(name, chance) for name in names], **chance.choice(ways))
    deal = dict(zip(table.game.places, chance.sample(cards_to_deal(16), 16), strict=True))
    recall, is_messy = {name: chance.random() for name in names}, seed % 3 == 0
    while not table.game.outcome and len(table.game.turns) < 60:
        play_a_turn(table, deal, recall[table.game.to_play], chance, is_messy)
        if is_messy and table.game.turns and chance.random() < 0.15:
            turn = chance.choice(table.game.turns)
            corrections = [Reassigned(turn.id, chance.choice(names)), Ruled(turn.id, False)]
            with suppress(ImpossibleCorrectionError):
                table.tell(chance.choice([*corrections, Struck(table.game.events_behind(turn))]))
    return table


def play_a_turn(table, deal, recall, chance, is_messy):
    turned = []
    while len(turned) < 2 or table.game.third_flip_after:
        game = table.game
        others = [place for place in game.in_play if place not in turned]
        known = [place for place in others if place in game.known and chance.random() < recall]
        partners = [place for place in known for up in turned if game.rules.match.pairs(deal[place], deal[up])]
        place = chance.choice(partners or others)
        is_unsure = is_messy and chance.random() < 0.1
        table.tell(unsure(place, (deal[place], 0.97)) if is_unsure else TurnedUp(place, deal[place]))
        turned.append(place)
    won = [place for place in turned if place in table.game.won]
    table.tell(take(*won), down(*(place for place in turned if place not in won)))


# What is true of the turn with a given index.


def sightings(turns, index):
    place = turns[index].flips[1].place
    return [at for at in range(index) if place in [flip.place for flip in turns[at].turned]]


def is_remembered(game, index):
    turn = game.turns[index]
    has_hints = turn.player in game.rules.hints
    return turn.matched and sightings(game.turns, index) and not (turn.spare or (has_hints and turn.hinted))


def is_lucky(game, index):
    return game.turns[index].matched and not sightings(game.turns, index)


def run_of(turns):
    return len(re.search("P*$", "".join("P" if turn.matched else "m" for turn in turns))[0])


def gap(game, side, turns):
    """How far a side is behind the best of the others."""
    scores = Counter({game.side_of(player): 0 for player in game.players})
    scores.update(game.side_of(player) for player, pairs in game.rules.head_starts.items() for _ in range(pairs))
    scores.update(game.side_of(turn.player) for turn in turns if turn.matched)
    return max(score for other, score in scores.items() if other != side) - scores[side]


def is_comeback(game, index):
    turns, side = game.turns, game.side_of(game.turns[index].player)
    gaps = [gap(game, side, turns[:count]) for count in range(index + 2)]
    return turns[index].matched and gaps[-2:] == [1, 0] and max(gaps) >= 2


def own(game, player):
    return [turn for turn in game.turns if turn.player == player]


CLAIMS = {
    "remembered|What a memory|You knew where": lambda game, _: is_remembered(game, len(game.turns) - 1),
    "lucky find|What luck|Good guess": lambda game, _: is_lucky(game, len(game.turns) - 1),
    "comeback|caught up": lambda game, _: is_comeback(game, len(game.turns) - 1),
    "the last one|clears the table": lambda game, _: game.pairs_won == 8,
    "first pair of|a first pair": lambda game, _: sum(t.matched for t in own(game, game.last_turn.player)) == 1,
    r"(\d+) in a row(?:,| for) [A-Z]": lambda game, said: run_of(own(game, game.last_turn.player)) == int(said[1]),
    r"(\d+) in a row(?:,| for) [a-z]": lambda game, said: game.rules.together and run_of(game.turns) == int(said[1]),
}


def test_all_praise_is_true_of_the_game_as_it_then_stands_and_rests_on_sure_readings():
    made = Counter()
    for seed in SEEDS:
        for (game, calls, warm, _), (words, holds) in product(played(seed).heard, CLAIMS.items()):
            if said := re.search(words, warm):
                made[words] += 1
                assert holds(game, said), (seed, warm)
                assert any(isinstance(call, Pair) and call.turn == game.last_turn.id for call in calls)
                assert all(flip.sure for flip in game.last_turn.flips)
                assert not game.questions
    assert made.keys() == CLAIMS.keys()


def test_a_card_that_was_shown_out_of_turn_is_no_lucky_find():
    table = Table()
    table.tell(up(A1="7D", B1="KS", C1="2C"), down("C1", "A1", "B1"), pair(D1="2S", C1="2C"), pair(A2="3S", B2="3C"))
    assert [find.is_lucky for find in finds_in(Play.of(table.game))] == [False, True]


def test_every_ruling_says_who_plays_next_and_that_a_finder_goes_again():
    for seed in SEEDS:
        for game, calls, warm, _ in played(seed).heard:
            if game.outcome or len(game.players) == 1 or [type(call) for call in calls] not in ([Pair], [Miss]):
                continue
            last_sentence = re.split(r"(?<=[.!]) ", warm)[-1]
            if game.third_flip_after:
                assert last_sentence == f"Turn one more card, {game.to_play}."
            elif game.to_play == game.last_turn.player:
                assert re.search("again|nother turn", last_sentence), warm
                assert game.to_play in warm
            else:
                assert game.to_play in last_sentence
                assert "again" not in warm
            assert len(warm.split()) <= 16


def test_no_sentence_comes_twice_running():
    for seed in (seed for seed in SEEDS if seed % 3):
        rulings = [warm for _, calls, warm, _ in played(seed).heard if isinstance(calls[0], Pair | Miss)]
        for before, after in pairwise(set(re.split(r"(?<=[.!]) ", words)) for words in rulings):
            assert not before & after, seed


def test_the_warm_voice_names_no_card_or_place_that_the_plain_one_does_not():
    telling = re.compile(r"\b[A-D][1-4]\b|\brow \d|card \d|\w+ of (?:clubs|diamonds|hearts|spades)|seen|nearly|close")
    for seed in SEEDS:
        for _, _, warm, plain in played(seed).heard:
            assert telling.findall(warm) == telling.findall(plain)


def test_a_miss_sounds_the_same_whether_or_not_a_pair_had_been_seen():
    def heard(faces):
        table, cards = Table(), iter(faces.split())
        places = zip(table.game.places[::2], table.game.places[1::2], strict=True)
        return [table.tell(miss(**{a: next(cards), b: next(cards)})) for a, b in list(places)[:6]]

    assert heard("AS 2S AH 3S 2H 4S 3H 5S 4H 6S 5H 7S") == heard("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS")


def test_a_pair_after_a_hint_is_not_called_remembered():
    def heard(**help_for_ben):
        table = Table([{"name": "Ann"}, {"name": "Ben", **help_for_ben}])
        table.tell(miss(A1="7D", B1="9S"), pair(C1="7H", A1="7D"))
        return MEMORY.narrate(table.context, warm=True).praise()

    assert re.search("remembered|memory|knew", heard())
    assert re.search("first pair of|a first pair", heard(hints="nudge"))


def test_the_computer_is_neither_praised_nor_given_an_award():
    table = Table([{"name": "Bot", "computer": "hard"}, {"name": "Ann"}], cards=4)
    assert table.tell(pair(A1="7D", B1="7H")).endswith("! Bot goes again.")
    assert "Bot" not in MEMORY.narrate(table.context, warm=True).praise()
    table.tell(pair(A2="9D", B2="9H"))
    assert MEMORY.awards(table.context) == [{"player": "Ann", "sticker": Sticker.HEART, "count": 0}]


def test_a_keepers_taps_tell_of_runs_and_comebacks_but_never_of_memory_or_luck():
    table = Table()
    heard = [table.tell(Tapped(tap == "P")) for tap in "PPmPPP"]
    assert re.search("comeback|caught up", heard[4])
    assert "3 in a row" in heard[5]
    assert not re.search("remember|memory|knew|luck|guess", " ".join(heard))


def deserved(game, player):
    """By sticker, the most that could truly be said of a player."""
    turns = game.turns
    theirs = [index for index, turn in enumerate(turns) if turn.player == player]
    pairs = [index for index, turn in enumerate(turns) if turn.matched]
    sure = [index for index in pairs if all(flip.sure for flip in turns[index].flips) and index != pairs[-1]]
    remembered = [index for index in sure if is_remembered(game, index)]
    first_turned = {flip.place: turn.player for turn in reversed(turns) for flip in turn.turned}
    has_rivals = len(set(map(game.side_of, game.players))) > 1
    return {
        "elephant": sum(index in theirs for index in remembered),
        "owl": max((index - sightings(turns, index)[-1] for index in remembered if index in theirs), default=0),
        "rocket": max((run_of(own(game, player)[: count + 1]) for count in range(len(theirs))), default=0),
        "rainbow": has_rivals and any(is_comeback(game, index) for index in theirs),
        "clover": sum(is_lucky(game, index) for index in theirs),
        "bird": pairs[0] in theirs,
        "flag": pairs[-1] in theirs and len(pairs) == 8,
        "cherries": sum(index in theirs for index in pairs),
        "lighthouse": sum(index not in theirs and sightings(turns, index)[-1] in theirs for index in remembered),
        "balloon": list(first_turned.values()).count(player),
        "tortoise": len(theirs),
        "heart": True,
    }


def finished():
    return [table for table in map(played, SEEDS) if table.game.outcome]


def test_everybody_gets_one_award_and_it_is_true():
    given = Counter()
    for table in finished():
        awards = MEMORY.awards(table.context)
        assert [award["player"] for award in awards] == list(table.game.players)
        for award in awards:
            player, sticker, count = award.values()
            truth = deserved(table.game, player)[sticker]
            given[sticker] += 1
            assert truth, award
            # A pair that may have been worked out, or had a third flip, is not called luck.
            assert count <= truth if sticker == "clover" else count in (0, truth), award
            assert player in read_out(awards)
    assert given.keys() == set(Sticker)


def test_two_people_share_a_sticker_only_if_neither_has_earned_one_that_is_free():
    for table in finished():
        awards = MEMORY.awards(table.context)
        holders = Counter(award["sticker"] for award in awards)
        for award in (award for award in awards if holders[award["sticker"]] > 1):
            earned = deserved(table.game, award["player"])
            free = [each for each in ("elephant", "bird", "cherries", "lighthouse", "balloon") if each not in holders]
            assert not any(earned[each] for each in free)
