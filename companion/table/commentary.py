"""What a voice may add to the calls: the cards that lie face up, the open question, and what has stopped the game.

A call tells what has happened, but these tell how things stand. A screen says each of them once, and falls silent
about one as soon as it has left the view.
"""

from companion.session import AnyContext, GameSession
from i18n import joined, tr
from referee.corrections import Doubt, Question
from referee.forms import Json
from referee.narration import Narrator
from referee.view import Reminder


def commentary(session: GameSession, context: AnyContext, reminder: Reminder | None) -> Json:
    narrator, questions = session.kind.narrate(context, aloud=True), session.game.questions
    return {
        "cards": narrator.cards_to_name() if context.sees_the_cards else [],
        "question": _question(questions[0], narrator) if questions else None,
        "reminder": reminder,
    }


def _question(question: Question, narrator: Narrator) -> Json:
    """A choice of cards has its answers in the question already."""
    answers = joined([narrator.answer(question, answer) for answer in question.answers], "; ")
    how = (
        tr("Tap the right card on the screen.")
        if question.doubt is Doubt.WHICH_CARD
        # Translators: {answers} are the buttons on the screen, such as "Yes, a pair; No, not a pair".
        else tr("Tap one of these answers: {answers}.", answers=answers)
    )
    return {"id": question.id, "speech": narrator.call(question), "answers": how}
