"""Evidence written by hand. Each gesture adds a few frames, which the decoder weighs and the referee rules on."""

from itertools import count

from referee import RANK, Foul, Log, Memory, Rules
from referee.game import calls_between
from tests.vision.scoresheet import Scoresheet
from vision.decoder import Decoder
from vision.evidence import Evidence, Home, HomeState, Sighting

DEAL = ("7D KS AH 4C", "5H 4D 7S 9C", "AS 9H KD 5C")
FPS = 10
CARD, PITCH = 100, 125
COVERED, BARE = HomeState(), HomeState(bare=0.99)


class Trace(Scoresheet):
    """Positions are in card sizes from a home, to the right and down."""

    def __init__(self, deal=DEAL, game=None, match=RANK, fps=FPS, **rules):
        cells = [(x, y, face) for y, row in enumerate(deal) for x, face in enumerate(row.split())]
        self.cards = {f"{'ABCD'[x]}{y + 1}": face for x, y, face in cells}
        self.homes = {f"{'ABCD'[x]}{y + 1}": Home(x * PITCH, y * PITCH, CARD) for x, y, _ in cells}
        super().__init__(Log(game or Memory(["Ann", "Ben"], [*self.cards], Rules(match, **rules))))
        self.decoder, self.frames, self.called = Decoder(self.game), [], []
        self.shows, self.faces, self.touched = {}, {}, set()
        self._tracks, self._fps = count(1), fps

    def wait(self, seconds):
        for _ in range(max(1, round(seconds * self._fps))):
            faces, time_s = tuple(self.faces.values()), round(len(self.frames) / self._fps, 3)
            self.frames.append(Evidence(time_s, dict(self.homes), dict(self.shows), faces, frozenset(self.touched)))
            before = self.game
            self.decoder.follow(before)
            reports = self.decoder.see(self.frames[-1])
            self.reports += reports
            self.enter(*reports)
            self.called += [call.kind for call in calls_between(before, self.game) if isinstance(call, Foul)]

    def sighting(self, read, place, off=(0, 0), **details):
        """A new track. `read` is a face, or the chances of several."""
        home, chances = self.homes[place], {read: 0.999} if isinstance(read, str) else read
        x, y = home.x + off[0] * CARD, home.y + off[1] * CARD
        return Sighting(next(self._tracks), x, y, tuple(chances.items()), **details)

    def cover(self, *places, seconds=0.3):
        """A hand comes down on these cards, and stays."""
        self.touched |= set(places)
        for place in places:
            self.shows[place] = COVERED
            self.faces.pop(place, None)
        self.wait(seconds)

    def let_go(self, seconds=0.5):
        self.wait(0.2)
        self.touched = set()
        self.wait(seconds)

    def turn_up(self, *places, read=None, on=None, off=(0, 0), look_s=0.5, **details):
        """The face is shown at its home, `off` it, or `on` another card."""
        self.cover(*places, *filter(None, [on]))
        for place in places:
            self.faces[place] = self.sighting(read or self.cards[place], on or place, off, **details)
            self.shows[place] = BARE if on or max(map(abs, off)) > 0.6 else COVERED
        self.let_go(look_s)

    def turn_down(self, *places, pause_s=0.5):
        self.cover(*places)
        for place in places:
            del self.shows[place]
        self.let_go(pause_s)

    def take(self, *places, pause_s=0.5):
        self.cover(*places)
        self.shows |= dict.fromkeys(places, BARE)
        self.let_go(pause_s)

    def show(self, *places, **details):
        for place in places:
            self.turn_up(place, **details)

    def miss(self, *places, **details):
        self.show(*places, **details)
        for place in places:
            self.turn_down(place)

    def pair(self, *places, **details):
        self.show(*places, **details)
        self.take(*places)

    def assert_played(self, *turns):
        """After a pause, and with no foul or question on the way, not even one that was taken back."""
        self.wait(2)
        assert (self.turns, self.called, self.asked) == (list(turns), [], [])
