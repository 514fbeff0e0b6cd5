"""Where things are: the places of a grid, how they moved with the camera, and what is wrong with the view.

It takes corners and arrays, never a model.
"""

from calibration.advice import Advice, advise
from calibration.geometry import Array
from calibration.grid import cells_of, find_grid, the_deal, vacancies
from calibration.layout import Layout, Spot
from calibration.registration import find_again, follow_bump, may_be_one_along, moves_them

__all__ = [
    "Advice",
    "Array",
    "Layout",
    "Spot",
    "advise",
    "cells_of",
    "find_again",
    "find_grid",
    "follow_bump",
    "may_be_one_along",
    "moves_them",
    "the_deal",
    "vacancies",
]
