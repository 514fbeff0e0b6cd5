"""The devices that tests hold, each a browser context with storage and cookies of its own.

Fetching the dashboard's hundred scripts and styles takes longer than most tests. So a device that has them in its cache
is wiped, and lent to the next test.
"""

import threading
from functools import cache
from socketserver import StreamRequestHandler, TCPServer

from tests.web.client import PATIENCE_S
from web.dashboard import LOOPBACK

HAS_ITS_OWN_CLOCK = "() => Date.now.toString().includes('[native code]')"


class OutsideWorld(TCPServer):
    """The devices' proxy for every address but the dashboards'. It notes each request, and answers none."""

    def __init__(self):
        super().__init__((LOOPBACK, 0), _NoteTheRequest)
        self.requests = []
        self.as_proxy = {"server": f"http://{LOOPBACK}:{self.server_address[1]}", "bypass": f"<-loopback>,{LOOPBACK}"}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def take_requests(self):
        taken, self.requests = self.requests, []
        return taken


class _NoteTheRequest(StreamRequestHandler):
    def handle(self):
        self.server.requests.append(self.rfile.readline().decode().strip())


outside_world = cache(OutsideWorld)


def new_device(chromium, **options):
    """Its user goes on past the certificate warning. `options` are those of Playwright's `new_context`."""
    usual = {"ignore_https_errors": True, "reduced_motion": "reduce", "proxy": outside_world().as_proxy}
    device = chromium.new_context(**usual | options)
    device.set_default_timeout(PATIENCE_S * 1000)
    return device


class DevicePool:
    """Lends devices that have been to the dashboard at `url` before, and kept nothing of it but its static files."""

    def __init__(self, chromium, url):
        self.url = url
        self._chromium = chromium
        self._spare = []

    def lend(self):
        if self._spare:
            return self._spare.pop()
        device = new_device(self._chromium)
        # This first tab stays open. It keeps the site's process alive, for the tests' tabs to share.
        device.new_page().goto(f"{self.url}/static/art/icon.svg")
        return device

    def take_back(self, device):
        if not device.pages or not device.pages[0].evaluate(HAS_ITS_OWN_CLOCK):
            device.close()  # A fake clock cannot be taken off again.
            return
        first_tab, *others = device.pages
        for tab in others:
            tab.close()
        device.unroute_all(behavior="ignoreErrors")
        device.set_offline(False)
        device.clear_cookies()
        device.clear_permissions()
        tools = device.new_cdp_session(first_tab)
        tools.send("Storage.clearDataForOrigin", {"origin": self.url, "storageTypes": "all"})
        tools.detach()
        self._spare.append(device)
