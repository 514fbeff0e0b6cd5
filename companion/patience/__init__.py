"""The face-up pair games at a table: Simple Pairs, Block Ten, Patient Pairs, Nestor and Connect."""

from companion.patience.setup import ConnectSetup, PatienceSetup
from companion.patience.sitting import PatienceSitting

__all__ = ["ConnectSetup", "PatienceSetup", "PatienceSitting"]
