"""The one error that this package raises on purpose."""

from referee.errors import Refused


class VisionError(Refused):
    """A picture, video or camera cannot be used. The message is one line, with the cause and the cure."""
