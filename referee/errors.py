"""What can go wrong. Each message is one line, fit to show to the family."""


class PairwatchError(Exception):
    """The base of them all. Whatever raised one has changed nothing."""


class Refused(PairwatchError):
    """A request makes no sense."""


class IllegalMoveError(Refused):
    """The rules forbid a move on the screen."""


class Stale(PairwatchError):
    """A request made sense once, but the table has moved on."""


class Hidden(PairwatchError):
    """An answer would spoil the game."""


class Missing(PairwatchError):
    """There is no such thing."""


class JournalError(PairwatchError):
    """The database cannot be used, or not by this version. It has been left as it was."""
