"""The dashboard, put together and running."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self, cast

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi_typing import WSGIApp

from companion.household import Household
from web.app import create_app
from web.asgi import App, Receive, Scope, Send
from web.gate import gate_for_this_computer
from web.listener import Listener, ports_from
from web.network.addresses import home_addresses
from web.network.home import HomeNetwork
from web.stream import EventStreams
from web.tables import Tables
from web.uploads import WholeUploads

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 5252


class Dashboard:
    """Serves `home`'s tables on loopback until it is closed, and keeps its pairings and certificate in `folder`.

    Without a `port` it takes the default, or another if that is busy. A port that is named must be free.
    """

    def __init__(
        self,
        home: Household,
        folder: Path,
        *,
        port: int | None = None,
        is_demo: bool = False,
        list_addresses: Callable[[], list[str]] = home_addresses,
    ) -> None:
        self._tables = tables = Tables(home)
        self.network = HomeNetwork(self._answer, folder, list_addresses)

        self._flask = create_app(tables, self.network, is_demo=is_demo)
        flask = WSGIMiddleware(cast(WSGIApp, self._flask))
        self._app = EventStreams(WholeUploads(cast(App, flask)), tables, self.network.pairing.changes)

        ports: Iterable[int] = ports_from(DEFAULT_PORT) if port is None else [port]
        self._listener = Listener(gate_for_this_computer(self._app), LOOPBACK, ports)
        self.url = f"http://{LOOPBACK}:{self._listener.port}"
        self.network.start()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The network is made before the application that it serves, since that has routes to open and close it."""
        await self._app(scope, receive, send)

    def compile_templates(self) -> None:
        """Or each page would wait for its own, the first time that it is opened."""
        templates = self._flask.jinja_env
        for name in templates.list_templates(["html"]):
            templates.get_template(name)

    def has_had_a_visitor(self) -> bool:
        return self._tables.have_had_a_visitor

    def close(self) -> None:
        self._listener.stop()
        self.network.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()
