"""A drawn table, watched by the real networks and refereed by the real rules."""

from dataclasses import replace

from referee import RANK, Log, Memory, Question, Rules
from referee.events import Revised
from referee.revisions import as_entries
from referee.survey import differences
from training.film import Film
from training.stage import View
from vision.watcher import Laid, Lost, Regained, Watcher

DEAL = ("7D KS AH 4C", "5H 4D 7S 9C", "AS 9H KD 5C")
ABOVE = View(size_px=(640, 448), span_mm=580, tilt=15)


class Table:
    def __init__(self, deal=DEAL, view=ABOVE, fps=12, match=RANK, drops=0.0, cards=None, **props):
        self.film = Film(deal, view, self.see, fps, **props)
        self.watcher, self.log, self.reports, self.asked = Watcher(cards), None, [], []
        self._unplayed, self._drops = Memory(["Ann", "Ben"], ["A1"], Rules(match)), drops

    @property
    def game(self):
        return self.log and self.log.game

    @property
    def turns(self):
        """Such as "Ann 7D KS miss", with the cards in alphabetical order."""
        return [
            " ".join([turn.player, *sorted(face or "?" for face in turn.faces), "pair" if turn.matched else "miss"])
            for turn in self.game.turns
        ]

    @property
    def fouls(self):
        return [foul.kind for foul in self.game.fouls]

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
                self._enter(differences(self.game, report.showing))
            elif not isinstance(report, Lost):
                self._enter(as_entries(report, self.log.entries) if isinstance(report, Revised) else [report])

    def _enter(self, entries):
        for entry in entries:
            self.log, calls = self.log.after(entry)
            self.asked += [call for call in calls if isinstance(call, Question)]


def dealt(**settings):
    """A table that has been watched for a moment, and its film."""
    table = Table(**settings)
    table.film.play(table.film.wait(1))
    return table, table.film
