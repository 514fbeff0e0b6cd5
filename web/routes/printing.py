"""Routes that make PDFs. Each imports what draws it when first asked, so that the dashboard starts without that."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from companion.household import Household
from companion.printing.sheet import TILE_MM, Paper
from companion.sets import Sets
from referee.forms import Form
from web.routes.inputs import query
from web.routes.replies import download


class WhichTiles(Form):
    set: str
    paper: Paper = Paper.A4
    pairs: int | None = None
    size: int = TILE_MM
    round: bool = False
    backs: bool = True


class WhichRules(Form):
    name: str | None = None
    paper: Paper = Paper.A4


class WhichDeck(Form):
    order: int = 7
    set: str | None = None
    paper: Paper = Paper.A4
    seed: int = 0
    backs: bool = False


def pdf_routes(home: Household) -> Blueprint:
    routes, sets = Blueprint("pdfs", __name__, url_prefix="/api/print"), Sets(home.database)

    @routes.get("/tiles.pdf")
    def tiles() -> ResponseReturnValue:
        from companion.printing.tiles import tiles_pdf

        asked = query(WhichTiles)
        pdf = tiles_pdf(
            sets.portfolio(asked.set),
            pairs=asked.pairs,
            paper=asked.paper,
            size_mm=asked.size,
            is_round=asked.round,
            backs=asked.backs,
        )
        return download(pdf, "tiles", "pdf")

    @routes.get("/rules.pdf")
    def rules() -> ResponseReturnValue:
        from companion.printing.rules import rules_pdf

        asked = query(WhichRules)
        return download(rules_pdf(home.rulebook, asked.name, asked.paper), "rules", "pdf")

    @routes.get("/dobble.pdf")
    def deck() -> ResponseReturnValue:
        from companion.dobble.making import deck_pdf, own_symbols

        asked = query(WhichDeck)
        symbols = own_symbols() if asked.set is None else sets.portfolio(asked.set)
        pdf = deck_pdf(symbols, asked.order, seed=asked.seed, paper=asked.paper, backs=asked.backs)
        return download(pdf, "deck", "pdf")

    return routes
