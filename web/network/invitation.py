"""The short code that pairs one device, whether it is typed or comes from the QR code."""

import hmac
import secrets
import threading
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from i18n import tr
from web.roles import DeviceRole

CODE_DIGITS = 6
LIFETIME_S = 600.0
TRIES = 5
"""With six digits, a guesser has one chance in 200,000 for each code that the host asks for."""


class WrongCodeError(Exception):
    """The code pairs nothing. The message says what to do."""


@dataclass
class Invitation:
    code: str
    role: DeviceRole
    table: str | None
    """The table that the device is to show."""
    expires_at_s: float
    tries_left: int = TRIES


class Invitations:
    """At most one code is good at a time, and for one device only."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        # The wall clock, unlike the monotonic one, goes on while a laptop sleeps.
        self._clock = clock
        self._lock = threading.Lock()
        self._latest: Invitation | None = None

    def issue(self, role: DeviceRole, table: str | None = None) -> str:
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}d}"
        with self._lock:
            self._latest = Invitation(code, role, table, self._clock() + LIFETIME_S)
        return code

    def withdraw(self) -> None:
        with self._lock:
            self._latest = None

    def is_pending(self) -> bool:
        return self._pending() is not None

    def redeem(self, typed: str) -> Invitation:
        """Use the code up."""
        # Spaces and dashes mean nothing, and a phone's keyboard may type its own script's digits.
        digits = "".join(str(unicodedata.decimal(character, "")) for character in typed)
        if len(digits) != CODE_DIGITS:
            raise WrongCodeError(tr("The code has {count} digits. It is on the computer's screen.", count=CODE_DIGITS))
        with self._lock:
            invitation = self._pending()
            if invitation is None:
                raise WrongCodeError(tr("That code no longer works. Ask for a new one on the computer."))
            if not hmac.compare_digest(digits, invitation.code):
                invitation.tries_left -= 1
                raise WrongCodeError(tr("That is not the code on the computer's screen."))
            self._latest = None
            return invitation

    def _pending(self) -> Invitation | None:
        latest = self._latest
        return latest if latest and latest.tries_left and self._clock() < latest.expires_at_s else None
