"""How soon a hint comes: `python -m benchmarks.hints`. It takes about a minute, and prints JSON.

The sample game is drawn again at ten frames a second, as a phone sends them, and refereed with hints on. A delay is in
the film's own time: from the first frame in which any of the first card's face shows, to the frame that brings the
hint. `benchmarks.live` measures the way from there to the page.
"""

import json
from collections.abc import Iterator
from itertools import chain

from companion.replay import referee_film
from companion.session import GameSession
from referee import RANK
from referee.memory.hints import PartnerHint
from referee.registry import setup_from
from training.film import Film
from training.samples import DEAL, PLAYERS, TURNS
from training.stage import View
from vision.sources import Frame

FPS = 10
EDGE_ON = 0.5
"""How far a card has turned when its face begins to show."""


def sample_game(shown_s: dict[str, float]) -> Iterator[Frame]:
    """Notes in `shown_s` since when each face has been showing."""
    film = Film(DEAL, View(tilt=22, spin=2, span_mm=700), show=lambda _: None, fps=FPS)
    faces = dict(zip(film.places, " ".join(DEAL).split(), strict=True))
    gestures, seat = [film.wait(2.5)], 0
    for first, second in map(str.split, TURNS):
        is_pair = RANK.pairs(faces[first], faces[second])
        gestures.append(film.turn(seat, first, second, keep=is_pair, look_s=1))
        seat = seat if is_pair else 1 - seat
    for number, _ in enumerate(chain(*gestures)):
        for place, card in film.cards.items():
            if card.turned > EDGE_ON:
                shown_s.setdefault(place, number / FPS)
            else:
                shown_s.pop(place, None)
        yield Frame(film.stage.picture(), number / FPS)


def main() -> None:
    session = GameSession(setup_from({"players": [{"name": name, "hints": "place"} for name in PLAYERS], "cards": 12}))
    shown_s: dict[str, float] = {}
    hints = [
        {"first": call.first, "partner": call.partner, "delay_s": round(step.time_s - shown_s[call.first], 2)}
        for step in referee_film(sample_game(shown_s), session)
        for call in step.calls
        if isinstance(call, PartnerHint)
    ]
    print(json.dumps({"hints": hints, "scores": session.game.scores}, indent=1))


if __name__ == "__main__":
    main()
