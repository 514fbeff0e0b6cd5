"""A drawn table, watched by the real networks and refereed by the real rules."""

from dataclasses import replace

from referee import RANK, Log, Memory, Rules
from tests.vision.scoresheet import Scoresheet
from training.film import Film
from training.stage import View
from vision.watcher import Laid, Lost, Regained, Watcher

DEAL = ("7D KS AH 4C", "5H 4D 7S 9C", "AS 9H KD 5C")
ABOVE = View(size_px=(640, 448), span_mm=580, tilt=15)


class Table(Scoresheet):
    def __init__(self, deal=DEAL, view=ABOVE, fps=12, match=RANK, drops=0.0, cards=None, **props):
        super().__init__()
        self.film = Film(deal, view, self.see, fps, **props)
        self.watcher = Watcher(cards)
        self._unplayed, self._drops = Memory(["Ann", "Ben"], ["A1"], Rules(match)), drops

    def move_camera(self, **changes):
        self.film.stage.view = replace(self.film.stage.view, **changes)

    def see(self, frame):
        if self.film.rng.random() < self._drops:
            return
        self.watcher.follow(self.game or self._unplayed)
        for report in self.watcher.see(frame):
            self.reports.append(report)
            if isinstance(report, Laid):
                self.log = Log(replace(self._unplayed, places=[spot.name for spot in report.layout.spots]))
            elif isinstance(report, Regained):
                self.enter(*self.game.catch_up(report.showing))
            elif not isinstance(report, Lost):
                self.enter(report)


def dealt(**settings):
    """A table that has been watched for a moment, and its film."""
    table = Table(**settings)
    table.film.play(table.film.wait(1))
    return table, table.film
