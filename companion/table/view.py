"""The public view: all that any screen is told about a table. Each kind of game adds its own part."""

from dataclasses import asdict

from companion.record import awards_of
from companion.session import GameSession
from companion.table.commentary import commentary
from companion.table.state import SET_ASIDE, TableState
from companion.table.status import advice_text, camera_text, is_ready, what_holds_up
from i18n import tr
from referee.awards import TITLES, Award, reason_for
from referee.forms import Json
from referee.setup import Seat
from referee.view import ViewBuilder


def public_view(state: TableState) -> Json:
    roster, trouble = state.journal.roster, state.journal.database.trouble
    setup, announcement = roster.last_setup, state.announcer.latest
    return {
        "phase": state.phase,
        "saving": trouble
        and tr("{trouble} Play on: the game will be saved as soon as that is fixed.", trouble=trouble),
        "roster": [seat.model_dump(exclude={"computer"}) for seat in roster.seats],
        "last_setup": setup and setup.model_dump(mode="json") | {"starter": setup.first_player},
        "camera": _camera(state),
        "recording": _recording(state),
        "announcement": announcement and announcement.to_json(state.context(state.session) if state.session else None),
        "game": state.session and _game(state, state.session),
    }


def _camera(state: TableState) -> Json:
    camera = state.camera
    return {
        "state": camera.state,
        "source": camera.source,
        "attached": camera.has_attached,
        "size": camera.size_px and list(camera.size_px),
        "ready": is_ready(state),
        "marked": camera.is_marked,
        "noticed": camera.scene.noticed,
        "text": camera_text(state),
        "advice": [{"kind": kind, "text": advice_text(kind, camera.sought)} for kind in camera.scene.advice],
        "places": [asdict(place) | {"corners": list(map(list, place.corners))} for place in camera.scene.outlines],
    }


def _recording(state: TableState) -> Json:
    recorder = state.recorder
    if recorder and recorder.is_filming:
        return {"on": True, "text": tr("This game is being recorded on video.")}
    if state.records_the_next:
        return {"on": True, "text": tr("The next game will be recorded on video.")}
    return {"on": False, "text": recorder and recorder.trouble}


def _game(state: TableState, session: GameSession) -> Json:
    setup, game, context = session.setup, session.game, state.context(session)
    builder, outcome, hold_up = session.kind.view_builder(context), game.outcome, what_holds_up(state, session)
    avatars = state.journal.avatars.in_a_game(setup)
    own_part = session.kind.view(context)
    awaited = hold_up or own_part["waiting"]
    reminder = awaited.pop("reminder", None)
    return {
        "id": session.id,
        "kind": setup.kind,
        "title": session.kind.title,
        "capabilities": list(session.kind.capabilities),
        "page": session.kind.page,
        "script": session.kind.script,
        "setup": setup.model_dump(mode="json"),
        "moment": session.moment,
        "edition": session.edition,
        "on_screen": setup.on_screen,
        "by_taps": session.by_taps,
        "may_recount": session.may_be_recounted,
        "tournament": session.booking and session.booking.tournament,
        "set_aside": SET_ASIDE if state.is_set_aside else None,
        "players": [
            _player(session, builder, number, seat) | {"avatar": avatars[seat.name]}
            for number, seat in enumerate(setup.players, 1)
        ],
        "to_play": None if outcome else game.to_play,
        "looking_back": state.looking_back_until_s is not None,
        "clock": {
            "seconds": session.played_s if outcome else round(state.stopwatch.banked_s + game.penalty_s, 1),
            "running_since": state.stopwatch.running_since,
        },
        "timer": state.timer and state.timer.to_json(),
        "alone": _alone(state, session) if len(game.players) == 1 else None,
        "together": _together(state, session) if game.rules.together else None,
        "result": outcome
        and {"winners": list(outcome.winners), "ending": outcome.ending, "text": builder.narrator.call(outcome)},
        "awards": [_award(award) for award in awards_of(session)],
        "praise": session.kind.narrate(context, warm=True).praise() or None,
        "rematch_offered": state.next_deal.rematch_offered,
        **own_part,
        "waiting": awaited,
        "commentary": commentary(session, context, reminder),
    }


def _player(session: GameSession, builder: ViewBuilder, number: int, seat: Seat) -> Json:
    game = session.game
    pairs = [builder.cards_of(turn) for turn in game.turns if turn.matched and turn.player == seat.name]
    standing = {"number": number, "left": seat.name in game.absent, "score": game.scores[seat.name]}
    team = game.rules.teams.get(seat.name)
    shared = team and {"name": team, "score": game.shared_score(seat.name)}
    return seat.model_dump() | standing | {"pairs": pairs, "team": shared}


def _award(award: Award) -> Json:
    return {**award, "title": TITLES[award["sticker"]], "text": reason_for(award)}


def _alone(state: TableState, session: GameSession) -> Json:
    bests = state.journal.bests
    best = bests.before(session)
    return {"turns": len(session.game.turns), "best": best and best._asdict(), "new_best": bests.is_new(session)}


def _together(state: TableState, session: GameSession) -> Json:
    bests, game = state.journal.together_bests, session.game
    standing = {"turns": len(game.turns), "pairs": game.pairs_won}
    return standing | {"best": bests.before(session), "new_best": bests.is_new(session)}
