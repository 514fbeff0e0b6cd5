"""The public view: all that any screen is told about a table. Each kind of game adds its own part."""

from dataclasses import asdict

from companion.games.setup import Seat
from companion.games.sitting import GameSession
from companion.games.view import ViewParts
from companion.phrases import say
from companion.table.play import Play
from companion.table.waiting import advice_text, camera_text, is_ready, what_holds_up
from i18n import tr
from referee.forms import Json


def public_view(play: Play) -> Json:
    roster, trouble = play.journal.roster, play.journal.database.trouble
    setup = roster.last_setup
    return {
        "phase": play.phase,
        "saving": trouble
        and tr("{trouble} Play on: the game will be saved as soon as that is mended.", trouble=trouble),
        "roster": [seat.model_dump(exclude={"computer"}) for seat in roster.seats],
        "last_setup": setup and setup.model_dump(mode="json") | {"starter": setup.first_player},
        "camera": _camera(play),
        "recording": _recording(play),
        "announcement": play.announcement and play.announcement.to_json(play.session, play.situation),
        "game": play.session and _game(play, play.session),
    }


def _camera(play: Play) -> Json:
    camera = play.camera
    return {
        "state": camera.state,
        "source": camera.source,
        "attached": camera.has_attached,
        "size": camera.size_px and list(camera.size_px),
        "ready": is_ready(play),
        "marked": camera.is_marked,
        "noticed": camera.scene.noticed,
        "text": camera_text(play),
        "advice": [{"kind": kind, "text": advice_text(kind, camera.sought)} for kind in camera.scene.advice],
        "places": [asdict(place) | {"corners": list(map(list, place.corners))} for place in camera.scene.outlines],
    }


def _recording(play: Play) -> Json:
    recorder = play.recorder
    if recorder and recorder.is_filming:
        return {"on": True, "text": tr("This game is being recorded on video.")}
    if play.records_the_next:
        return {"on": True, "text": tr("The next game will be recorded on video.")}
    return {"on": False, "text": recorder and recorder.trouble}


def _game(play: Play, session: GameSession) -> Json:
    setup, game, situation = session.setup, session.game, play.situation
    parts, outcome, hold_up = ViewParts(session, situation), game.outcome, what_holds_up(play, session)
    return {
        "id": session.id,
        "kind": setup.kind,
        "title": say(f"game.{setup.kind}"),
        "setup": setup.model_dump(mode="json"),
        "moment": session.moment,
        "edition": session.edition,
        "on_screen": setup.on_screen,
        "by_taps": session.by_taps,
        "may_recount": session.may_be_recounted,
        "tournament": session.booking and session.booking.tournament,
        "players": [_player(session, parts, number, seat) for number, seat in enumerate(setup.players, 1)],
        "to_play": None if outcome else game.to_play,
        "looking_back": play.looking_back_until_s is not None,
        "clock": {
            "seconds": session.played_s if outcome else round(play.stopwatch.banked_s, 1),
            "running_since": play.stopwatch.running_since,
        },
        "timer": play.timer and play.timer.to_json(),
        "alone": _alone(play, session) if len(game.players) == 1 else None,
        "result": outcome
        and {"winners": list(outcome.winners), "ending": outcome.ending, "text": parts.narrator.call(outcome)},
        "rematch_offered": play.next_deal.rematch_offered,
        **session.view(situation),
        **({"waiting": hold_up} if hold_up else {}),
    }


def _player(session: GameSession, parts: ViewParts, number: int, seat: Seat) -> Json:
    game = session.game
    pairs = [parts.cards(turn.flips) for turn in game.turns if turn.matched and turn.player == seat.name]
    standing = {"number": number, "left": seat.name in game.absent, "score": game.scores[seat.name]}
    team = game.rules.teams.get(seat.name)
    shared = team and {"name": team, "score": game.shared_score(seat.name)}
    return seat.model_dump() | standing | {"pairs": pairs, "team": shared}


def _alone(play: Play, session: GameSession) -> Json:
    bests = play.journal.bests
    best = bests.before(session)
    return {"turns": len(session.game.turns), "best": best and best._asdict(), "new_best": bests.is_new(session)}
