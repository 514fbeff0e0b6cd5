"""The real referee, told what a watcher or a decoder reports."""

from referee import Question
from referee.corrections import Revised
from referee.revisions import as_entries


class Scoresheet:
    def __init__(self, log=None):
        self.log, self.reports, self.asked = log, [], []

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

    def enter(self, *reports):
        for report in reports:
            for entry in as_entries(report, self.log.entries) if isinstance(report, Revised) else [report]:
                self.log, calls = self.log.after(entry)
                self.asked += [call for call in calls if isinstance(call, Question)]
