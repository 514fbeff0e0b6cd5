"""The guards that every request passes, whether it is for a page, a route or the event stream.

They keep out other web sites that are open in the family's browsers, and devices that were never paired.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from http import HTTPStatus

from werkzeug.http import parse_cookie

from i18n import current_language, tr
from web.asgi import App, Message, Receive, Scope, Send, header, refuse, start_response
from web.language import LANGUAGE_PATH, language_of
from web.roles import Role

TOKEN_COOKIE = "__Host-pairwatch"

PAIRING_PAGE = "/pair"
PLAIN_PAGES = "/plain"
TRUST_PAGE = "/trust"

OPEN_TO_THE_UNPAIRED = frozenset(
    {
        PAIRING_PAGE,
        LANGUAGE_PATH,
        "/static/art/felt.svg",
        "/static/art/icon.svg",
        "/static/css/base.css",
        "/static/css/controls.css",
        "/static/css/lone-card.css",
        "/static/js/double-tap.js",
        "/static/js/pair.js",
        "/static/js/plain/language.js",
    }
)

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

PROTECTIVE_HEADERS = [
    (b"content-security-policy", CONTENT_POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(self), microphone=(), geolocation=()"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


@dataclass(frozen=True)
class Gate:
    """Passes a request on to `app`, which can then ask for its `current_role` and `current_language`, or refuses it."""

    app: App
    host_names: Collection[str]
    role_of_token: Callable[[str], Role | None]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        send = _protected(send)
        current_language.set(language_of(scope))
        token = parse_cookie(header(scope, "cookie")).get(TOKEN_COOKIE, "")
        scope["role"] = lambda: self.role_of_token(token)

        if not self._is_addressed_to_us(scope):
            await refuse(send, HTTPStatus.MISDIRECTED_REQUEST, tr("Open pairwatch at the address that it shows."))
        elif _comes_from_another_site(scope):
            await refuse(send, HTTPStatus.FORBIDDEN, tr("Only pairwatch's own pages may use pairwatch."))
        elif current_role(scope) or scope["path"] in OPEN_TO_THE_UNPAIRED:
            await self.app(scope, receive, send)
        elif scope["path"] in {"/", TRUST_PAGE} or scope["path"].startswith(PLAIN_PAGES):
            await start_response(send, HTTPStatus.SEE_OTHER, {"location": PAIRING_PAGE})
            await send({"type": "http.response.body"})
        else:
            await refuse(send, HTTPStatus.UNAUTHORIZED, tr("This device is not paired. Pair it from the computer."))

    def _is_addressed_to_us(self, scope: Scope) -> bool:
        """Any site can point a name of its own at this machine. The port proves nothing, and may be forwarded."""
        name, _, _port = (header(scope, "host") or "").partition(":")
        return name.lower() in self.host_names


def current_role(scope: Scope) -> Role | None:
    """Looked up each time, since a stream outlives its request, and must notice when its device is forgotten."""
    role: Role | None = scope["role"]()
    return role


def gate_for_this_computer(app: App) -> Gate:
    """Whoever reaches the loopback port is at the keyboard, and needs no token."""
    return Gate(app, {"127.0.0.1", "localhost"}, lambda _token: Role.HOST)


def _comes_from_another_site(scope: Scope) -> bool:
    origin = header(scope, "origin")
    if origin is not None:
        return origin != f"{scope['scheme']}://{header(scope, 'host')}"
    # An <img> or a <script> sends no Origin. A link may lead to a page, which changes nothing by being opened.
    opens_a_page = header(scope, "sec-fetch-dest") == "document" and scope["path"] in {"/", PAIRING_PAGE, TRUST_PAGE}
    return header(scope, "sec-fetch-site") in {"cross-site", "same-site"} and not opens_a_page


def _protected(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], *PROTECTIVE_HEADERS]
        await send(message)

    return send_with_headers
