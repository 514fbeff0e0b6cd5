"""What the table is waiting for, when that is not simply the next move. The screens always say what."""

from companion.camera.messages import CardSpec
from companion.session import GameSession
from companion.table.state import TableState
from i18n import tr, trn
from referee.view import Waiting, held_up, waiting

_ADVICE = {
    "no-cards": tr("Deal the cards face down, where the camera can see them."),
    "too-dark": tr("It’s too dark. Switch on another light."),
    "glare": tr("The cards reflect too much light. Move the lamp or the camera a little."),
    "too-low": tr("The camera is too low to read the far cards. Raise it."),
    "too-small": tr("The cards look too small. Bring the camera closer."),
    "cut-off": tr("Some cards are cut off at the edge of the picture. Move the camera back."),
    "too-many": tr("There are more cards than two decks hold, which is too many to follow. Deal fewer."),
    "odd-count": tr("I count an odd number of cards. Add one, or tap a wrong place in the picture."),
}


def is_ready(state: TableState) -> bool:
    return state.sees_the_cards and state.camera.scene.shows_a_deal


def advice_text(kind: str, sought: CardSpec) -> str:
    if sought.face_up and kind == "no-cards":
        return tr("Deal nine cards face up, three by three, where the camera can see them.")
    return _ADVICE[kind]


def camera_text(state: TableState) -> str:
    camera_state, scene = state.camera.state, state.camera.scene
    if camera_state in ("none", "silent"):
        return tr("No camera yet.") if camera_state == "none" else tr("The camera has stopped sending pictures.")
    if not state.is_watching:
        return tr("The camera is on, but not refereeing.")
    if camera_state == "searching":
        return tr("Looking for the cards. Keep your hands away for a moment.")
    if state.following and state.following.plan:
        return tr("Watching the table.")
    if not is_ready(state):
        return advice_text(scene.advice[0] if scene.advice else "no-cards", state.camera.sought)
    columns, rows = max(place.column for place in scene.outlines), max(place.row for place in scene.outlines)
    return trn(
        "{columns} × {rows}, {count} card, ready",
        "{columns} × {rows}, {count} cards, ready",
        len(scene.outlines),
        columns=columns + 1,
        rows=rows + 1,
    )


def what_holds_up(state: TableState, session: GameSession) -> Waiting | None:
    if session.game.outcome:
        deal = tr("Play again?") if session.setup.on_screen else tr("Shuffle, and deal again for the next game.")
        return waiting(tr("The cards are dealt. Ready for the next game?") if state.next_deal.rematch_offered else deal)
    if session.paused:
        return waiting(tr("Play on when you’re ready."))
    if session.by_taps:
        return waiting(tr("{player} plays. Tap Pair or No pair.", player=session.game.to_play))
    return _for_the_camera(state, session) if session.needs_a_camera else None


def _for_the_camera(state: TableState, session: GameSession) -> Waiting | None:
    camera, plan = state.camera, session.plan
    if camera.state in ("none", "silent"):
        return held_up(
            tr("I can’t see the table. Start a camera, or keep score by hand.")
            if session.can_be_tapped
            else tr("I can’t see the table. Start a camera."),
            told_by="camera",
        )
    if camera.state == "searching":
        return held_up(camera_text(state), told_by="camera")
    if plan is None and not is_ready(state):
        return held_up(camera_text(state))
    seen, due = len(camera.scene.outlines), session.game.cards_left
    if session.booking and plan is None and not session.game.turns and seen != due:
        return held_up(
            trn(
                "I see {count} card, and this tournament is played with {due}. Deal again, or play on.",
                "I see {count} cards, and this tournament is played with {due}. Deal again, or play on.",
                seen,
                due=due,
            )
        )
    covered = [place for place in session.card_game.in_play if place in camera.scene.covered]
    if not (covered and plan):
        return None
    rows = {plan.cells[place][0] + 1 for place in covered}
    return held_up(
        tr("I can’t see row {row}.", row=min(rows)) if len(rows) == 1 else tr("I can’t see some of the cards."), covered
    )
