"""Routes for house rules: which cards they need, and the sets of them that a family has saved."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from companion.decks import Decks
from companion.decks.check import taught_as
from companion.household import Household
from referee.forms import Form, Id
from referee.inventory import USUAL_DECK
from referee.memory.instructions import deal_facts, in_sentences
from web.roles import Right
from web.routes.inputs import Named, json_body, query
from web.routes.replies import NO_CONTENT
from web.routes.rights import require


class Deal(Form):
    cards: int
    match: str | None = None
    ranks: str | None = None
    jokers: bool | None = None
    two_decks: bool | None = None
    deck: Id | None = None


def rule_routes(home: Household) -> Blueprint:
    routes = Blueprint("rules", __name__, url_prefix="/api")

    @routes.get("/deal")
    def cards_to_take() -> ResponseReturnValue:
        deal = query(Deal)
        deck = taught_as(Decks(home.database), deal.deck) if deal.deck else USUAL_DECK
        return deal_facts({"ranks": deck.ranks} | deal.model_dump(exclude_none=True, exclude={"deck"}), deck)

    @routes.get("/rules")
    def every() -> ResponseReturnValue:
        return {
            "rules": [
                {"name": name, "rules": rules.model_dump(mode="json"), "sentences": in_sentences(rules)}
                for name, rules in home.rulebook.every().items()
            ]
        }

    @routes.put("/rules")
    def save() -> ResponseReturnValue:
        require(Right.PLAY)
        home.rulebook.save(query(Named).name, json_body())
        return NO_CONTENT

    @routes.delete("/rules")
    def delete() -> ResponseReturnValue:
        require(Right.PLAY)
        home.rulebook.delete(query(Named).name)
        return NO_CONTENT

    return routes
