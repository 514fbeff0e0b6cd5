"""The figures that a release worked out wrongly from what it stored. Everything else must be just as it showed it."""

import pytest

LEAGUE, SEASON = "60ed6e56d32e", "54c76e406905"

RATINGS = {"李娜": 27.6471, "Ben": 29.0935, "عمر": 26.3695, "Zoë": 24.7401, "Бабушка": 20.2415}
"""Without the two games in which Бабушка had no turn, in one of which Ben had none either."""

SEASON_ORDER = ["Ben", "李娜", "Zoë", "Бабушка", "Ben & Omar", "Tigers", "عمر", "Former player 1", "Löwen"]
"""Those with one game are listed below those with three or more."""


def version_1(expected):
    for name, rating in RATINGS.items():
        expected["players"][name]["rating"] = pytest.approx(rating, abs=1e-4)
    for name in "عمر", "Бабушка":  # They drew with each other.
        expected["players"][name]["wins"] -= 1
    for row in expected["tournaments"][LEAGUE]["standings"]["rows"][:2]:  # Their meeting was a walkover.
        row["games"] -= 1

    season = expected["tournaments"][SEASON]
    rows, cross_table = season["standings"]["rows"], season["cross_table"]
    order = [[row["name"] for row in rows].index(name) for name in SEASON_ORDER]
    season["standings"]["rows"] = [rows[was] | {"place": place} for place, was in enumerate(order, 1)]
    season["cross_table"] = [[cross_table[row][column] for column in order] for row in order]
