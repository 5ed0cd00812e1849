"""`rabbitz rpc`: JSON-RPC 2.0 over standard input and output, one message a line."""

import inspect
import json
import math
import sys
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO

from pydantic import ConfigDict, ValidationError, validate_call

from ... import errors
from ...rules.document import MAX_VALUES
from .methods import Methods, by_name
from .types import ERROR_CODES, Json

MAX_LINE = 16_000_000
MAX_BATCH = 1_000
Table = dict[str, Callable[..., Any]]


def rpc() -> None:
    """Serve games as JSON-RPC 2.0 on standard input and output."""
    serve(sys.stdin.buffer, sys.stdout.buffer)


def method_table() -> Table:
    """A new server's methods by name, each checking its parameters."""
    strict = validate_call(config=ConfigDict(strict=True))
    return {name: strict(method) for name, method in by_name(Methods()).items()}


def serve(source: BinaryIO, sink: BinaryIO) -> None:
    table = method_table()
    while line := source.readline(MAX_LINE + 1):
        if len(line.rstrip(b"\n")) > MAX_LINE:
            if not _skip_line(line, source):
                message = f"The line is over the limit of {MAX_LINE:,} bytes."
                _send(sink, _error(None, -32600, message))
        elif line.strip():
            _answer_line(table, line, sink)
        sink.flush()


def _skip_line(part: bytes, source: BinaryIO) -> bool:
    """Read to the end of a line that is too long to parse. Say whether it only notifies."""
    keys, tail = set(), b""
    while part:
        keys |= {key for key in (b'"method"', b'"id"') if key in tail + part}
        part, tail = b"" if part.endswith(b"\n") else source.readline(MAX_LINE), part[-8:]
    return keys == {b'"method"'}


def _send(sink: BinaryIO, reply: Json, start: bytes = b"", end: bytes = b"\n") -> None:
    sink.write(start + json.dumps(reply, separators=(",", ":"), default=_plain).encode() + end)


def _plain(record: Any) -> Any:
    return record.to_dict() if hasattr(record, "to_dict") else vars(record)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text:.20} is not a JSON number")
    return int(number) if number.is_integer() and abs(number) < 2**53 else number  # Godot sends 1.0


def _answer_line(table: Table, line: bytes, sink: BinaryIO) -> None:
    try:
        message = json.loads(line.decode("utf-8-sig"), parse_constant=_finite, parse_float=_finite)
    except (ValueError, RecursionError) as error:
        _send(sink, _error(None, -32700, f"Parse error: {error}"))
        return
    if not isinstance(message, list) or not message:
        if reply := _answer(table, message):
            _send(sink, reply)
    elif len(message) <= MAX_BATCH:
        _answer_batch(table, message, sink)
    elif not all(isinstance(one, dict) and "id" not in one for one in message):
        _send(sink, _error(None, -32600, f"The batch is over the limit of {MAX_BATCH:,} requests."))


def _answer_batch(table: Table, requests: list[Any], sink: BinaryIO) -> None:
    """Send each reply as it is made, since all of them at once might not fit in memory."""
    begun = False
    for request in requests:
        if reply := _answer(table, request):
            _send(sink, reply, b"," if begun else b"[", b"")
            begun = True
    if begun:
        sink.write(b"]\n")


def _answer(table: Table, request: Any) -> Json | None:
    fields = request if isinstance(request, dict) else {}
    key, name, params = fields.get("id"), fields.get("method"), fields.get("params", {})
    if isinstance(key, bool | list | dict):
        return _error(None, -32600, "Invalid request: an id is a string, a number or null.")
    if fields.get("jsonrpc") != "2.0" or not isinstance(name, str):
        return _error(key, -32600, "Invalid request: it needs 'jsonrpc': '2.0' and a 'method'.")
    if not isinstance(params, dict | list):
        return _error(key, -32600, "Invalid request: 'params' is an object or an array.")
    if _too_large(params):
        reply = _error(key, -32600, f"The params are over the limit of {MAX_VALUES:,} values.")
    else:
        reply = _call(table, key, name, params)
    return reply if "id" in fields else None


def _too_large(params: object) -> bool:
    """Whether checking them could fill the memory, with a complaint for each value."""
    values = [params]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
            if len(values) > MAX_VALUES:
                return True
    return False


def _call(table: Table, key: Any, name: str, params: Json | list[Any]) -> Json:
    if name not in table:
        return _error(
            key, -32601, f"There is no method {name!r:.60}. {errors.suggest(name, table)}"
        )
    known = inspect.signature(table[name]).parameters
    for param in params if isinstance(params, dict) else ():
        if param not in known:
            hint = errors.suggest(param, known)
            return _error(key, -32602, f"Invalid params. {name} has no {param!r:.60}. {hint}")
    try:
        result = table[name](**params) if isinstance(params, dict) else table[name](*params)
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, e['loc'][:1])):.60}: {e['msg']}" for e in error.errors()[:5]]
        return _error(key, -32602, f"Invalid params. {'; '.join(faults)}")
    except errors.RabbitzError as error:
        data: Json = {"type": type(error).__name__}
        if isinstance(error, errors.IllegalMove):
            data |= {"code": error.code, "facts": error.facts}
        elif isinstance(error, errors.RulesError):
            data["problems"] = error.problems
        elif isinstance(error, errors.EffectLoop):
            data["cards"] = error.cards
        code = next((n for kind, n in ERROR_CODES.items() if isinstance(error, kind)), -32603)
        return _error(key, code, str(error), data)
    except Exception as error:  # a fault of ours must not end the other games
        traceback.print_exc()
        return _error(key, -32603, f"Internal error: {error!r}")
    return {"jsonrpc": "2.0", "id": key, "result": result}


def _error(key: Any, code: int, message: str, data: Json | None = None) -> Json:
    error = {"code": code, "message": message} | ({"data": data} if data else {})
    return {"jsonrpc": "2.0", "id": key, "error": error}
