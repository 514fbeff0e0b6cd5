"""What the table is waiting for, when that is not simply the next move. The screens always say what."""

from companion.camera.messages import CardSpec
from companion.games.sitting import GameSession
from companion.games.view import waiting
from companion.phrases import PHRASES, say
from companion.table.play import Play
from i18n import tr
from referee.forms import Json


def is_ready(play: Play) -> bool:
    return play.sees_the_cards and play.camera.scene.shows_a_deal


def advice_text(kind: str, sought: CardSpec) -> str:
    has_its_own = sought.face_up and f"advice.face-up.{kind}" in PHRASES
    return say(f"advice.face-up.{kind}" if has_its_own else f"advice.{kind}")


def camera_text(play: Play) -> str:
    state, scene = play.camera.state, play.camera.scene
    if state in ("none", "silent"):
        return say(f"camera.{state}")
    if not play.is_watching:
        return tr("The camera is on, but not refereeing.")
    if state == "searching":
        return tr("Looking for the cards. Keep hands clear for a moment.")
    if play.following and play.following.plan:
        return tr("Watching the table.")
    if not is_ready(play):
        return advice_text(scene.advice[0] if scene.advice else "no-cards", play.camera.sought)
    columns, rows = max(place.column for place in scene.outlines), max(place.row for place in scene.outlines)
    return tr("{columns} × {rows}, {count} cards, ready", columns=columns + 1, rows=rows + 1, count=len(scene.outlines))


def what_holds_up(play: Play, session: GameSession) -> Json | None:
    if session.game.outcome:
        deal = "waiting.again" if session.setup.on_screen else "waiting.deal"
        return waiting(say("waiting.rematch" if play.next_deal.rematch_offered else deal))
    if session.paused:
        return waiting(tr("Carry on when you’re ready."))
    if session.by_taps:
        return waiting(tr("{player} plays. Tap pair or miss.", player=session.game.to_play))
    return _for_the_camera(play, session) if session.needs_a_camera else None


def _for_the_camera(play: Play, session: GameSession) -> Json | None:
    camera, plan = play.camera, session.plan
    if camera.state in ("none", "silent"):
        return waiting(
            tr("I can’t see the table. Start a camera, or go on by taps.")
            if session.can_be_tapped
            else tr("I can’t see the table. Start a camera.")
        )
    if camera.state == "searching" or (plan is None and not is_ready(play)):
        return waiting(camera_text(play))
    seen, due = len(camera.scene.outlines), session.game.cards_left
    if session.booking and plan is None and not session.game.turns and seen != due:
        return waiting(
            tr(
                "I see {seen} cards, and this tournament is played with {due}. Deal again, or play on.",
                seen=seen,
                due=due,
            )
        )
    covered = [place for place in session.game.in_play if place in camera.scene.covered]
    if not (covered and plan):
        return None
    rows = {plan.cells[place][0] + 1 for place in covered}
    return waiting(
        tr("I can’t see row {row}.", row=min(rows)) if len(rows) == 1 else tr("I can’t see some of the cards."), covered
    )
