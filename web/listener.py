"""Serving an ASGI application on a port, from a thread of its own."""

import asyncio
import socket
import threading
from collections.abc import Iterable
from pathlib import Path

import uvicorn

from i18n import tr
from web.asgi import App

ANY_FREE_PORT = 0


class CannotListenError(Exception):
    """No port could be opened. The message says why, in words for the user."""


def ports_from(first: int) -> list[int]:
    """Neighbours come before chance, so that a second try at a busy port keeps the same address, and its settings."""
    return [*range(first, min(first + 10, 65536)), ANY_FREE_PORT]


class Listener:
    """Answers at the first of `ports` that is free at `address`, from now until `stop`."""

    def __init__(self, app: App, address: str, ports: Iterable[int], certificate: Path | None = None) -> None:
        config = uvicorn.Config(
            app,
            interface="asgi3",
            ssl_certfile=certificate,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            access_log=False,
            log_config=None,
            log_level="error",
            timeout_keep_alive=60,
            timeout_graceful_shutdown=2,
        )
        config.load()
        bound = _bind_first_free(address, ports)
        self.port: int = bound.getsockname()[1]
        self._server = _PromptServer(config)
        self._thread = threading.Thread(target=self._serve, args=([bound],), name="listener", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._server.should_exit = True
        self._thread.join()

    def _serve(self, sockets: list[socket.socket]) -> None:
        # Windows' usual loop stops listening for good if a phone drops out just as it connects (CPython bug 93821).
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._server.serve(sockets))


class _PromptServer(uvicorn.Server):
    """Hangs up when told to stop. Uvicorn would wait for the browsers, and an event stream never ends by itself."""

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def _bind_first_free(address: str, ports: Iterable[int]) -> socket.socket:
    for port in ports:
        try:
            return _bind(address, port)
        except OSError as error:
            cause = (error.strerror or "").partition(" (")[0]
    raise CannotListenError(
        tr("pairwatch cannot listen: port {port} is in use or not allowed ({cause}).", port=port, cause=cause)
    )


def _bind(address: str, port: int) -> socket.socket:
    bound = socket.create_server((address, port))
    # Connections inherit both options. This one clears away those of a phone that has left the house.
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    # Otherwise a small write, such as a call, can wait 40 ms for company.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound
