"""The face-up pair games: Simple Pairs and its kin. One engine plays them all, and `variants` says how they differ."""

from referee.patience.game import Patience
from referee.patience.variants import PATIENCES, Variant

__all__ = ["PATIENCES", "Patience", "Variant"]
