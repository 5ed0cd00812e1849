"""What saves and profiles share: JSON with a format number."""

import json
from typing import Any

from pydantic import ValidationError

from ...errors import SaveError, printable
from ..base.options import is_int


def read_stored(text: str | bytes, what: str, newest: int) -> dict[str, Any]:
    """The JSON of a save or a profile, if this release knows its format."""
    if not isinstance(text, str | bytes):
        raise SaveError(f"A {what} is JSON text, not {type(text).__name__}.")
    if not text.strip():
        raise SaveError(f"The {what} is empty.")
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise SaveError(f"The {what} is truncated or is not JSON: {error}.") from None
    if not isinstance(data, dict) or not is_int(data.get("format")) or data["format"] < 1:
        raise SaveError(f"This is not a {what}: it has no format number.")
    if data["format"] > newest:
        raise SaveError(
            f"The {what} has format {data['format']}, which is newer than this release's"
            f" {newest}. Upgrade rabbitz-rules."
        )
    return data


def faulty(what: str, error: ValidationError) -> SaveError:
    where = ".".join(map(str, error.errors()[0]["loc"]))
    return SaveError(printable(f"The {what} is damaged: '{where:.80}' is missing or wrong."))
