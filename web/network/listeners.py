"""The home network's HTTPS listeners. Each address has its own, so that no adapter's coming or going upsets another.

The certificates' code is imported when it is first needed, so that the dashboard starts without `cryptography`.
"""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from i18n import tr
from web.asgi import App
from web.listener import CannotListenError, Listener, ports_from

if TYPE_CHECKING:
    from web.network.chain import Chain

CERTIFICATE_FILE = "certificate.pem"


class _Serving(NamedTuple):
    listener: Listener
    chain: Chain


class Listeners:
    """Serves `app_at(address)`, with the certificates that are kept in `folder`. One thread at a time may change it."""

    def __init__(self, app_at: Callable[[str], App], folder: Path) -> None:
        self.ports: dict[str, int] = {}
        """Of the addresses at which it listens, in the order in which they were given."""
        self._app_at = app_at
        self._folder = folder
        self._serving: dict[str, _Serving] = {}

    def listen_at(self, addresses: list[str], preferred_port: int) -> None:
        """And at no others. A listener that stays is left alone, unless its certificate is running out."""
        from web.network.certificate import is_current

        now = datetime.now(UTC)
        self._stop_where(lambda address, chain: address not in addresses or not is_current(chain, now))
        try:
            if new := [address for address in addresses if address not in self._serving]:
                self._start(new, preferred_port)
        finally:
            self.ports = {each: self._serving[each].listener.port for each in addresses if each in self._serving}

    def make_trustable(self) -> Chain:
        """Serve only certificates that lead to this computer's kept authority, and give one such."""
        from web.network.certificate import keep_certificate

        ports = self.ports
        try:
            kept = keep_certificate(self._folder / CERTIFICATE_FILE, ports, datetime.now(UTC), trustable=True)
        except OSError as error:
            raise CannotListenError(
                tr(
                    "A phone’s warning would come back, since nothing can be saved in {folder} ({cause}).",
                    folder=self._folder,
                    cause=error.strerror,
                )
            ) from None
        for address in self._stop_where(lambda _address, chain: chain.root != kept.root):
            self._start([address], ports[address])
        return kept

    def stop(self) -> None:
        self.ports = {}
        self._stop_where(lambda _address, _chain: True)

    def _stop_where(self, is_unwanted: Callable[[str, Chain], bool]) -> list[str]:
        unwanted = [address for address, serving in self._serving.items() if is_unwanted(address, serving.chain)]
        for address in unwanted:
            self._serving.pop(address).listener.stop()
        return unwanted

    def _start(self, addresses: list[str], preferred_port: int) -> None:
        try:
            self._start_with_certificate_in(self._folder, addresses, preferred_port)
        except OSError:
            # An unwritable data folder must not keep the phone out. The certificate is read once, and then goes.
            try:
                with tempfile.TemporaryDirectory() as spare:
                    self._start_with_certificate_in(Path(spare), addresses, preferred_port)
            except OSError as error:
                raise CannotListenError(
                    tr("A phone needs a certificate, and none can be saved ({cause}).", cause=error)
                ) from error

    def _start_with_certificate_in(self, folder: Path, addresses: list[str], preferred_port: int) -> None:
        from web.network.certificate import keep_certificate

        chain = keep_certificate(folder / CERTIFICATE_FILE, addresses, datetime.now(UTC))
        for address in addresses:
            if address not in self._serving:
                listener = Listener(
                    self._app_at(address), address, ports_from(preferred_port), folder / CERTIFICATE_FILE
                )
                self._serving[address] = _Serving(listener, chain)
