"""Cards that are dealt face up, taken in pairs, and replaced from a stock."""

import numpy as np

from referee import Log, PutDown, Taken
from referee.patience.rules import Patience
from referee.patience.variants import PATIENCES
from tests.vision.scoresheet import Scoresheet
from tests.vision.table import ABOVE
from training.film import Film
from vision.playing import PlayingCards
from vision.watcher import Laid, Watcher

SPREAD = ("7D KS AH", "5H 4D 7S", "2S 9H QD")
STOCK_MM = np.array([-200, -60])


def spread(dealt=9):
    """A film, and the reports that its watcher has made."""
    watcher, reports = Watcher(PlayingCards(face_up=True)), []
    sheet = Scoresheet(Log(Patience.of(PATIENCES["simple-pairs"], ["Ann"])))

    def see(frame):
        watcher.follow(sheet.game)
        news = watcher.see(frame)
        reports.extend(news)
        sheet.enter(*(report for report in news if not isinstance(report, Laid)))

    film = Film(SPREAD, ABOVE, see, fps=10)
    for card in film.cards.values():
        card.turned = 1
    film.stage.things[dealt:] = [film.stage.card("3C", STOCK_MM, 0)]
    film.play(film.wait(1))
    return film, reports


def plainly(moves):
    return [(type(move), move.place, getattr(move, "face", None)) for move in moves]


def test_the_game_begins_when_the_ninth_card_is_down():
    film, reports = spread(dealt=8)
    assert reports == []
    film.stage.things.append(film.cards["C3"])
    film.play(film.wait(1.5))
    laid, *flips = reports
    assert (type(laid), laid.layout.columns, laid.layout.rows) == (Laid, 3, 3)
    assert [flip.face for flip in flips] == " ".join(SPREAD).split()


def test_a_pair_is_taken_and_a_gap_is_filled_from_the_stock():
    film, reports = spread()
    reports.clear()
    film.play(film.take(0, "A1", "C2"), film.wait(0.6))
    film.cards["A1"] = next(thing for thing in film.stage.things if not thing.turned)
    film.play(film.carry(0, ["A1"], film.places["A1"]), film.withdraw(0), film.wait(0.6))
    film.play(film.flip(0, "A1"), film.withdraw(0), film.wait(0.4))
    assert set(plainly(reports[:2])) == {(Taken, "A1", None), (Taken, "C2", None)}
    assert plainly(reports[2:]) == [(PutDown, "A1", "3C")]


def test_a_card_that_is_replaced_behind_a_hand_was_taken():
    film, reports = spread()
    reports.clear()
    film.play(film.reach(0, film.places["B2"] - (70, 0)))
    film.cards["B2"].under = film.stage.card("4H", STOCK_MM, 0).under
    film.play(film.withdraw(0), film.wait(0.8))
    assert plainly(reports) == [(Taken, "B2", None), (PutDown, "B2", "4H")]
