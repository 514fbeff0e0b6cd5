"""The devices that are paired, and where they were told to find this computer. Both outlast a restart."""

import hashlib
import secrets
import threading
from collections.abc import Collection
from itertools import count
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from companion.changes import Changes
from companion.storage.atomic_write import write_private
from i18n import tr, translated, trc
from referee.errors import Missing
from web.roles import DeviceRole, Role

FORMAT = 1
"""Of the file. One that a later release has written is neither read nor overwritten."""


class Device(BaseModel):
    id: str
    name: str
    role: DeviceRole
    token_sha256: str
    """Only the device has the token itself, so a copy of the data folder lets nobody in."""


class Whereabouts(BaseModel):
    addresses: list[str]
    port: int = Field(ge=1, le=65535)
    is_open: bool = True


class _Versioned(BaseModel):
    format: int = FORMAT


class _Saved(_Versioned):
    devices: list[Device] = []
    whereabouts: Whereabouts | None = None


class Pairing:
    def __init__(self, path: Path) -> None:
        self.changes = Changes()
        self.trouble: str | None = None
        self._path = path
        self._lock = threading.Lock()
        self._saved, self._file_is_newer = _Saved(), False
        try:
            stored = path.read_bytes()
            self._file_is_newer = _Versioned.model_validate_json(stored).format > FORMAT
            if self._file_is_newer:
                self.trouble = tr(
                    "{path} is from a newer pairwatch, so devices stay paired only until this one stops.", path=path
                )
            else:
                self._saved = _Saved.model_validate_json(stored)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValidationError):
            self.trouble = tr("{path} cannot be read, so phones and screens must be paired again.", path=path)

    @property
    def devices(self) -> list[Device]:
        return self._saved.devices

    @property
    def whereabouts(self) -> Whereabouts | None:
        return self._saved.whereabouts

    def device_with_token(self, token: str) -> Device | None:
        digest = _sha256(token)
        return next((device for device in self.devices if device.token_sha256 == digest), None)

    def role_of_token(self, token: str) -> Role | None:
        device = self.device_with_token(token)
        return device.role if device else None

    def pair(self, name: str, role: DeviceRole) -> str:
        """Let a device in, and give the token that it must show from now on."""
        token = secrets.token_urlsafe(32)
        device = Device(id=secrets.token_hex(4), name=name, role=role, token_sha256=_sha256(token))
        with self._lock:
            self._change(devices=[*self.devices, device])
        return token

    def give_role(self, device_id: str, role: DeviceRole) -> None:
        with self._lock:
            changed = self._device(device_id).model_copy(update={"role": role})
            self._change(devices=[changed if device.id == device_id else device for device in self.devices])

    def forget(self, device_id: str) -> None:
        with self._lock:
            forgotten = self._device(device_id)
            self._change(devices=[device for device in self.devices if device is not forgotten])

    def note_whereabouts(self, whereabouts: Whereabouts) -> None:
        with self._lock:
            self._change(whereabouts=whereabouts)

    def _device(self, device_id: str) -> Device:
        if device := next((device for device in self.devices if device.id == device_id), None):
            return device
        raise Missing(tr("That device is no longer paired."))

    def _change(self, **changed: object) -> None:
        self._saved = self._saved.model_copy(update=changed)
        if not self._file_is_newer:
            self._save()
        self.changes.announce()

    def _save(self) -> None:
        try:
            write_private(self._path, self._saved.model_dump_json(indent=2).encode())
            self.trouble = None
        except OSError as error:
            unsaved = tr("{path} cannot be saved ({cause}), so changes here last until pairwatch stops.")
            self.trouble = unsaved.format(path=self._path, cause=error.strerror)


def _sha256(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


DEVICE_KINDS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "TV": tr("TV"),
    "Web0S": tr("TV"),
    "Mobile": tr("Phone"),
    "Android": tr("Tablet"),
    "CrOS": "Chromebook",
    "Macintosh": tr("Mac or iPad"),
    "Windows": tr("Windows computer"),
}
"""Words found in a User-Agent header, the most telling first."""


def device_name(user_agent: str, taken: Collection[str]) -> str:
    """By which a family can tell its paired devices apart. It is in the language of the device that is paired."""
    kind = translated(
        next((kind for word, kind in DEVICE_KINDS.items() if word in user_agent), trc("a device", "Screen"))
    )
    names = (kind if number == 1 else f"{kind} {number}" for number in count(1))
    return next(name for name in names if name not in taken)
