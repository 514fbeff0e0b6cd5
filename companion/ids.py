"""Ids for the things that a request makes."""

from hashlib import sha256


def id_from(request_id: str) -> str:
    """A request that is sent twice names the same thing, and so makes only one."""
    return sha256(request_id.encode(errors="replace")).hexdigest()[:12]
