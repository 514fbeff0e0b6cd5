"""Routes by which a paired device comes to trust this computer, so that its browser stops warning."""

from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue

from i18n import tr
from referee.errors import Missing
from web.gate import TRUST_PAGE
from web.network.home import HomeNetwork
from web.roles import Right
from web.routes.replies import qr_code
from web.routes.rights import require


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
