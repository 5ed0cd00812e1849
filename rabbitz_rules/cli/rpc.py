"""`rabbitz rpc`: JSON-RPC 2.0 over standard input and output, one message a line."""

import json
import math
import sys
import traceback
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, BinaryIO

from pydantic import ConfigDict, ValidationError, validate_call

from .. import errors
from .rpc_methods import Json, Methods

MAX_LINE = 16_000_000
_CODES = {
    errors.IllegalMove: -32001,
    errors.RulesError: -32002,
    errors.SetupError: -32003,
    errors.SaveError: -32004,
    errors.EffectLoop: -32005,
}
Table = dict[str, Callable[..., Any]]


def rpc() -> None:
    """Serve games as JSON-RPC 2.0 on standard input and output."""
    serve(sys.stdin.buffer, sys.stdout.buffer)


def method_table() -> Table:
    methods, strict = Methods(), validate_call(config=ConfigDict(strict=True))
    names = [name for name in vars(Methods) if not name.startswith("_")]
    return {name.replace("_", ".", 1): strict(getattr(methods, name)) for name in names}


def serve(source: BinaryIO, sink: BinaryIO) -> None:
    table = method_table()
    while line := source.readline(MAX_LINE + 1):
        reply: object = None
        if len(line.rstrip(b"\n")) > MAX_LINE:
            while line and not line.endswith(b"\n"):
                line = source.readline(MAX_LINE)
            reply = _error(None, -32600, f"The line is over the limit of {MAX_LINE:,} bytes.")
        elif line.strip():
            reply = _answer_line(table, line)
        if reply:
            sink.write(json.dumps(reply, separators=(",", ":")).encode() + b"\n")
            sink.flush()


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text:.20} is not a JSON number")
    return int(number) if number.is_integer() and abs(number) < 2**53 else number  # Godot sends 1.0


def _answer_line(table: Table, line: bytes) -> object:
    try:
        message = json.loads(line.decode("utf-8-sig"), parse_constant=_finite, parse_float=_finite)
    except (ValueError, RecursionError) as error:
        return _error(None, -32700, f"Parse error: {error}")
    if isinstance(message, list) and message:
        return [reply for request in message if (reply := _answer(table, request))]
    return _answer(table, message)


def _answer(table: Table, request: Any) -> Json | None:
    fields = request if isinstance(request, dict) else {}
    key, name, params = fields.get("id"), fields.get("method"), fields.get("params", {})
    if isinstance(key, bool | list | dict):
        return _error(None, -32600, "Invalid request: an id is a string, a number or null.")
    if fields.get("jsonrpc") != "2.0" or not isinstance(name, str):
        return _error(key, -32600, "Invalid request: it needs 'jsonrpc': '2.0' and a 'method'.")
    if not isinstance(params, dict | list):
        return _error(key, -32600, "Invalid request: 'params' is an object or an array.")
    reply = _call(table, key, name, params)
    return reply if "id" in fields else None


def _call(table: Table, key: Any, name: str, params: Json | list[Any]) -> Json:
    if name not in table:
        return _error(
            key, -32601, f"There is no method {name!r:.60}. {errors.suggest(name, table)}"
        )
    try:
        result = table[name](**params) if isinstance(params, dict) else table[name](*params)
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, e['loc'][:1])):.60}: {e['msg']}" for e in error.errors()[:5]]
        return _error(key, -32602, f"Invalid params. {'; '.join(faults)}")
    except errors.RabbitzError as error:
        data: Json = {"type": type(error).__name__}
        if isinstance(error, errors.IllegalMove):
            data["code"] = error.code
        elif isinstance(error, errors.RulesError):
            data["problems"] = list(map(asdict, error.problems))
        elif isinstance(error, errors.EffectLoop):
            data["cards"] = error.cards
        return _error(key, _CODES[type(error)], str(error), data)
    except Exception as error:  # a fault of ours must not end the other games
        traceback.print_exc()
        return _error(key, -32603, f"Internal error: {error!r}")
    return {"jsonrpc": "2.0", "id": key, "result": result}


def _error(key: Any, code: int, message: str, data: Json | None = None) -> Json:
    error = {"code": code, "message": message} | ({"data": data} if data else {})
    return {"jsonrpc": "2.0", "id": key, "error": error}
