"""Routes by which the host opens the home network, and a device is paired and comes to trust this computer."""

from datetime import timedelta
from http import HTTPStatus
from typing import Annotated

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from i18n import tr
from referee.errors import Missing
from referee.forms import Form
from web.gate import PAIRING_PAGE, TOKEN_COOKIE, TRUST_PAGE
from web.network.home import HomeNetwork
from web.network.pairing import device_name
from web.roles import DeviceRole, Right
from web.routes.inputs import body
from web.routes.pages import TABLE_COOKIE
from web.routes.replies import NO_CONTENT, qr_code
from web.routes.rights import require

COOKIE_LIFETIME = timedelta(days=400)
"""The longest that browsers allow."""


class RoleChoice(Form):
    role: DeviceRole


class NewInvitation(RoleChoice):
    table: Annotated[str, Field(pattern=r"^[0-9]{1,3}$")] | None = None


class Code(Form):
    code: str


def network_routes(network: HomeNetwork) -> Blueprint:
    routes = Blueprint("network", __name__, url_prefix="/api/network")
    routes.before_request(lambda: require(Right.PAIR))

    @routes.get("")
    def describe() -> ResponseReturnValue:
        return {
            "open": network.is_open,
            "urls": network.urls,
            "inviting": network.invitations.is_pending(),
            "devices": [device.model_dump(include={"id", "name", "role"}) for device in network.pairing.devices],
            "trouble": network.trouble,
        }

    @routes.delete("")
    def close() -> ResponseReturnValue:
        network.close()
        return NO_CONTENT

    @routes.post("/invitation")
    def invite() -> ResponseReturnValue:
        invited = body(NewInvitation)
        network.open()
        code = network.invitations.issue(invited.role, invited.table)
        links = [{"url": url, "qr": qr_code(f"{url}{PAIRING_PAGE}#{code}")} for url in network.urls]
        return {"code": code, "links": links}, HTTPStatus.CREATED

    @routes.delete("/invitation")
    def withdraw() -> ResponseReturnValue:
        network.invitations.withdraw()
        return NO_CONTENT

    @routes.put("/devices/<device_id>")
    def give_role(device_id: str) -> ResponseReturnValue:
        network.pairing.give_role(device_id, body(RoleChoice).role)
        return NO_CONTENT

    @routes.delete("/devices/<device_id>")
    def forget(device_id: str) -> ResponseReturnValue:
        network.pairing.forget(device_id)
        return NO_CONTENT

    return routes


def pairing_route(network: HomeNetwork) -> Blueprint:
    routes = Blueprint("pairing", __name__)

    @routes.post(PAIRING_PAGE)
    def pair() -> ResponseReturnValue:
        invitation = network.invitations.redeem(body(Code).code)
        if earlier := network.pairing.device_with_token(request.cookies.get(TOKEN_COOKIE, "")):
            network.pairing.forget(earlier.id)
        name = device_name(request.user_agent.string, taken={device.name for device in network.pairing.devices})
        token = network.pairing.pair(name, invitation.role)
        response = Response(status=HTTPStatus.NO_CONTENT)
        for cookie, value in (TOKEN_COOKIE, token), (TABLE_COOKIE, invitation.table or ""):
            response.set_cookie(cookie, value, max_age=COOKIE_LIFETIME, secure=True, httponly=True, samesite="Lax")
        return response

    return routes


def trust_routes(network: HomeNetwork) -> Blueprint:
    routes = Blueprint("trust", __name__, url_prefix=TRUST_PAGE)

    @routes.post("")
    def offer() -> ResponseReturnValue:
        require(Right.PAIR)
        root = network.offer_trust()
        links = [{"url": url + TRUST_PAGE, "qr": qr_code(url + TRUST_PAGE)} for url in network.urls]
        return {"name": root.name, "fingerprint": root.fingerprint, "links": links}

    @routes.get("")
    def steps() -> str:
        return render_template(
            "trust.html",
            root=network.root,
            unoffered=tr("On the computer, choose Screens and Stop the warning. Then try again."),
        )

    @routes.get("/pairwatch.crt")
    def root_certificate() -> Response:
        if not network.root:
            raise Missing(tr("On the computer, choose Screens and Stop the warning. Then try again."))
        # Safari offers to install a file of this type. Android installs one only from its downloads.
        headers = {"Content-Disposition": "attachment; filename=pairwatch.crt"}
        return Response(network.root.der, headers=headers, mimetype="application/x-x509-ca-cert")

    return routes
