"""Opening pairwatch to the home network, following this computer's addresses, and closing it again, while it runs."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from i18n import tr
from web.asgi import App
from web.gate import Gate
from web.listener import CannotListenError
from web.network.addresses import is_up
from web.network.invitation import Invitations
from web.network.listeners import Listeners
from web.network.pairing import Pairing, Whereabouts

if TYPE_CHECKING:
    from web.network.certificate import Root

DEFAULT_PORT = 5443
FOLLOW_EVERY_S = 2.0


class HomeNetwork:
    """More listeners for `app`: HTTPS only, on private addresses only, for paired devices only.

    While it is open, it listens at each address that is up and that devices were given. It takes up another only while
    the host invites a device: no paired one would look there, and it may be a café's.
    """

    def __init__(self, app: App, folder: Path, list_addresses: Callable[[], list[str]]) -> None:
        self.pairing = Pairing(folder / "devices.json")
        self.invitations = Invitations()
        self.root: Root | None = None
        """What a device installs to trust this computer, once the host has offered it."""
        self._list_addresses = list_addresses
        self._listeners = Listeners(lambda address: Gate(app, [address], self.pairing.role_of_token), folder)
        self._lock = threading.RLock()
        self._stopped = threading.Event()
        self._has_moved = False
        last = self.pairing.whereabouts
        self.is_open = bool(last and last.is_open and self.pairing.devices)

    @property
    def urls(self) -> list[str]:
        """Where a phone finds pairwatch now, the likeliest first."""
        return [f"https://{address}:{port}" for address, port in self._listeners.ports.items()]

    @property
    def trouble(self) -> str | None:
        return self.pairing.trouble or (
            tr("This computer has a new address. If a device no longer connects, add it again.")
            if self.is_open and self._has_moved
            else None
        )

    def start(self) -> None:
        """If it was left open, listen where paired devices will look. From now until `stop`, follow the addresses."""
        self._follow()
        threading.Thread(target=self._keep_following, name="addresses", daemon=True).start()

    def open(self) -> None:
        """Listen at all the addresses that this computer has now, and remember them."""
        with self._lock:
            addresses, last = self._addresses_up(), self.pairing.whereabouts
            if not addresses:
                raise CannotListenError(tr("This computer is not on a home network. Join the Wi-Fi, then try again."))
            self._listeners.listen_at(addresses, last.port if last else DEFAULT_PORT)
            self.is_open, self._has_moved = True, False
            # An address that is down just now is still where some device will look.
            remembered = dict.fromkeys([*addresses, *(last.addresses if last and self.pairing.devices else [])])
            whereabouts = Whereabouts(addresses=list(remembered), port=self._listeners.ports[addresses[0]])
            if whereabouts != last:
                self.pairing.note_whereabouts(whereabouts)

    def offer_trust(self) -> "Root":
        """Open, with a certificate that a device accepts once it has installed the root."""
        from web.network.certificate import root_of  # Here, so that the dashboard starts without `cryptography`.

        with self._lock:
            self.open()
            self.root = root_of(self._listeners.make_trustable())
            return self.root

    def close(self) -> None:
        """Shut every device out until the network is opened again. They stay paired."""
        with self._lock:
            self.invitations.withdraw()
            self._stop_listening()
            if last := self.pairing.whereabouts:
                self.pairing.note_whereabouts(last.model_copy(update={"is_open": False}))

    def stop(self) -> None:
        self._stopped.set()
        self._stop_listening()

    def _stop_listening(self) -> None:
        with self._lock:
            self.is_open = False
            self._listeners.stop()

    def _keep_following(self) -> None:
        while not self._stopped.wait(FOLLOW_EVERY_S):
            self._follow()

    def _follow(self) -> None:
        # The game can go on without its phones. This is tried again, and the host is told why when asking for one.
        with self._lock, suppress(CannotListenError, OSError):
            known = self.pairing.whereabouts
            if not (self.is_open and known):
                return
            addresses = self._addresses_up()
            if addresses and self.invitations.is_pending():
                self.open()
            else:
                self._listeners.listen_at([each for each in addresses if each in known.addresses], known.port)
                self._has_moved = bool(addresses and self.pairing.devices) and addresses[0] not in known.addresses

    def _addresses_up(self) -> list[str]:
        return list(filter(is_up, self._list_addresses()))
