"""What the benchmarks of a live table share: a running pairwatch, a phone to drive it, and the film that it posts."""

import contextlib
import http.client
import json
import re
import ssl
import subprocess
import sys
import time
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import cv2
import psutil

from calibration.geometry import Array
from referee.forms import Json
from vision.samples import SAMPLE_GAME
from vision.sources import Video

TABLE = "/api/tables/1"
PLAYERS = [{"name": "Ann"}, {"name": "Ben"}]
JPEG_QUALITY = 80
PATIENCE_S = 120
"""A server that is silent for so long has hung, however busy the machine is."""

PAIRWATCH_ON_LOOPBACK = """
import ipaddress, runpy
from web.network import addresses
addresses.HOME_RANGES[:] = [ipaddress.IPv4Network("127.0.0.1")]
runpy.run_module("pairwatch", run_name="__main__")
"""
"""The command, with loopback for its home network, so that a benchmark needs no real one and never listens on one."""


@contextlib.contextmanager
def running_pairwatch(folder: Path) -> Iterator[tuple[psutil.Process, str]]:
    """The process that serves the dashboard from the data in `folder`, and its address."""
    words = [sys.executable, "-c", PAIRWATCH_ON_LOOPBACK, "--no-browser", "--port", "0", "--data-dir", str(folder)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(filter(None, (re.search(r"http://\S+", line) for line in process.stdout or ())), None)
            if address is None:
                raise SystemExit("pairwatch did not start.")
            yield psutil.Process(process.pid), address[0]
        finally:
            process.terminate()


@dataclass(frozen=True)
class Access:
    """How a device reaches pairwatch. Over HTTPS it trusts one certificate, and shows the cookie of its pairing."""

    url: str
    certificate: Path | None = None
    cookie: str = ""

    def connect(self) -> http.client.HTTPConnection:
        address = urlsplit(self.url).netloc
        if self.certificate is None:
            return http.client.HTTPConnection(address, timeout=PATIENCE_S)
        trust = ssl.create_default_context(cafile=self.certificate)
        return http.client.HTTPSConnection(address, timeout=PATIENCE_S, context=trust)


class Phone:
    """A camera and a remote control, on one connection."""

    def __init__(self, access: Access) -> None:
        self._connection, self.cookie = access.connect(), access.cookie
        self.frames_posted_s: list[float] = []
        self._taken_s = 0.0

    def request(self, path: str, body: bytes | None = None, kind: str = "application/json") -> bytes:
        self._connection.request(
            "GET" if body is None else "POST", path, body, {"Content-Type": kind, "Cookie": self.cookie}
        )
        response = self._connection.getresponse()
        answer = response.read()
        if response.status >= http.client.BAD_REQUEST:
            raise SystemExit(f"{path} was refused: {answer.decode()}")
        self.cookie = response.headers.get("Set-Cookie", self.cookie).partition(";")[0]
        return answer

    def post(self, path: str, **fields: object) -> Json:
        answer: Json = json.loads(self.request(path, json.dumps(fields).encode()) or "{}")
        return answer

    def act(self, action: str, **fields: object) -> None:
        self.post(f"{TABLE}/actions", action=action, request_id=uuid.uuid4().hex, **fields)

    def view(self) -> Json:
        view: Json = json.loads(self.request(TABLE))
        return view

    def film(self, jpegs: Iterable[bytes], fps: int, *, stamped: bool = True) -> None:
        """Post each frame when it is due, or when the last has been taken if that is later, as a browser does.

        Unless `stamped` with its time of capture, a frame's time is that of its arrival, by the table's clock.
        """
        due_s = time.monotonic()
        for jpeg in jpegs:
            self.frames_posted_s.append(time.time())
            self._taken_s += 1 / fps
            stamp = f"&taken={self._taken_s:.3f}" if stamped else ""
            self.request(f"{TABLE}/frames?screen=benchmark{stamp}", jpeg, "image/jpeg")
            due_s = max(due_s + 1 / fps, time.monotonic())
            time.sleep(max(0.0, due_s - time.monotonic()))

    def close(self) -> None:
        self._connection.close()


def sample_frames(size_px: tuple[int, int], fps: int) -> Iterator[Array]:
    """The sample game, as a camera of that size and speed would see it."""
    taken = 0
    for frame in Video(SAMPLE_GAME):
        if frame.time_s >= taken / fps:
            taken += 1
            yield cv2.resize(frame.image_bgr, size_px)


def as_jpeg(image_bgr: Array) -> bytes:
    return cv2.imencode(".jpg", image_bgr, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()
