"""The sample game at a live table with the real watcher, while a pair is won out of the camera's sight."""

import numpy as np
import pytest

from tests.cli.test_recorded_reports import film_until, live_family
from tests.companion.script import ANN_AND_BEN
from vision.samples import SAMPLE_GAME
from vision.sources import Frame, Video

AWAY_AT_S, BACK_AT_S = 16, 24
"""Between these, Ann plays her second turn and takes the pair."""

NO_CARDS = "can’t find the cards"


def covered(image, _time_s):
    return np.full_like(image, 6)


def carried_off(image, time_s):
    """A floor goes by whose pattern repeats, as cards in rows do."""
    return np.roll(np.tile(image[:, :160], (1, 8, 1)), round(400 * time_s), axis=1)


def turned_away(image, time_s):
    """The cards slide out of the picture, and it comes to rest on bare table."""
    edge = image[:, -200:]
    wider = np.hstack([image, *[edge[:, ::-1], edge] * 4])
    left_px = round(np.clip(900 * (time_s - AWAY_AT_S), 0, 1400))
    return wider[:, left_px : left_px + image.shape[1]].copy()


def stalled(_image, _time_s):
    return None


@pytest.mark.parametrize(
    ("mishap", "warning"),
    [(covered, NO_CARDS), (carried_off, NO_CARDS), (turned_away, NO_CARDS), (stalled, "lost the camera")],
    ids=["covered", "carried off", "turned away", "stalled"],
)
def test_it_says_so_calls_nothing_meanwhile_and_asks_whose_the_pair_is(mishap, warning):
    family, frames = live_family(), iter(Video(SAMPLE_GAME))
    with family.home:
        family.act("start", players=ANN_AND_BEN)
        film_until(family, frames, 2)
        while family.now_s < BACK_AT_S:
            frame = next(frames)
            family.now_s = frame.time_s
            if (image := mishap(frame.image_bgr, frame.time_s)) is not None:
                family.table.feed.see(Frame(image, frame.time_s), "laptop")
            family.table.tick()
        assert (warning in family.said, len(family.game["turns"]), family.game["fouls"]) == (True, 2, [])

        for _ in range(30):
            family.now_s += 0.1
            family.table.feed.see(Frame(frame.image_bgr, family.now_s), "laptop")
        assert family.said.endswith("A pair has gone. Whose is it?")
        family.answer("Ann")
        film_until(family, (Frame(frame.image_bgr, frame.time_s + 3) for frame in frames), 4)
        assert (family.game["turns"][2]["pair"], family.game["fouls"], family.game["questions"]) == (True, [], [])
