"""Reading the JSON that screens send."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from i18n import tr
from referee.errors import Refused

Json = dict[str, Any]

Id = Annotated[str, Field(min_length=1, max_length=64)]

LONGEST_COMPLAINT = 200
"""In letters. It may quote what was sent, which can be of any length."""

_BEYOND_A_LIMIT = {
    # Translators: these two fill "That request is malformed: {detail}." The limit is a number or a date.
    "less_than_equal": tr("{field}: the most is {limit}"),
    "greater_than_equal": tr("{field}: the least is {limit}"),
}
"""Somebody who types a number or a date can cause these. Pydantic's other complaints are for programmers."""

_Parsed = TypeVar("_Parsed")

adapter_for: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
"""Making an adapter takes far longer than using it."""


class Form(BaseModel):
    """Something that arrives as JSON. A field that is not expected is a mistake, and is refused."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Request(Form):
    """A change. Its id lets it be sent twice and carried out once."""

    request_id: Id


def parse(form: type[_Parsed] | TypeAdapter[_Parsed], data: object) -> _Parsed:
    """Raises Refused, with the first thing that is wrong."""
    adapter: TypeAdapter[_Parsed] = form if isinstance(form, TypeAdapter) else adapter_for(form)
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        detail = " ".join((f"{where}: {fault['msg']}" if where else fault["msg"]).split())
        detail = detail[:LONGEST_COMPLAINT]
        if beyond := _BEYOND_A_LIMIT.get(fault["type"]):
            [limit] = fault["ctx"].values()
            detail = beyond.format(field=where[:LONGEST_COMPLAINT], limit=limit)
        raise Refused(tr("That request is malformed: {detail}.", detail=detail)) from None


def id_from(request_id: str) -> str:
    """An id for what a request makes. Sent twice, the request names the same thing, and so makes only one."""
    return sha256(request_id.encode(errors="replace")).hexdigest()[:12]
