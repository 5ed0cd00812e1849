"""The OpenRPC document, generated from the methods' signatures and docstrings."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import TypeAdapter

from ... import __version__
from ...lab.schema_files import OpenGenerator
from .types import ERROR_CODES, Json

_RESULT = "return"  # no parameter can have this name


class Draft7Generator(OpenGenerator):
    """OpenRPC's schemas are of draft 7, which spells a tuple in its own way."""

    def tuple_schema(self, schema: Any) -> Any:
        generated = super().tuple_schema(schema)
        if "prefixItems" in generated:
            generated["additionalItems"] = generated.get("items", False)
            generated["items"] = generated.pop("prefixItems")
        return generated


def document(methods: Mapping[str, Callable[..., Any]]) -> Json:
    """A description that needs no other file, from which tools can generate a client."""
    types = {
        (name, key): TypeAdapter(annotation)
        for name, method in methods.items()
        for key, annotation in inspect.get_annotations(method).items()
    }
    generated, shared = TypeAdapter.json_schemas(
        [(key, "validation", adapter) for key, adapter in types.items()],
        ref_template="#/components/schemas/{model}",
        schema_generator=Draft7Generator,
    )
    schemas = {key: generated[key, "validation"] for key in types}
    errors = {
        error.__name__: {"code": code, "message": (error.__doc__ or "").partition(".")[0] + "."}
        for error, code in ERROR_CODES.items()
    }
    return {
        "openrpc": "1.3.2",
        "info": {
            "title": "rabbitz rpc",
            "description": "Games of RabbitZ & Robots over standard input and output, one message"
            " a line. The caller is the host, and can see every hidden side.",
            "version": __version__,
        },
        "methods": [_method(name, method, schemas) for name, method in methods.items()],
        "components": {"schemas": shared["$defs"], "errors": errors},
    }


def _method(name: str, method: Callable[..., Any], schemas: Mapping[tuple[str, str], Json]) -> Json:
    params = [
        _descriptor(key, schemas[name, key]) | {"required": given.default is given.empty}
        for key, given in inspect.signature(method).parameters.items()
    ]
    result = _descriptor("result", schemas[name, _RESULT])
    errors = [{"$ref": f"#/components/errors/{e.__name__}"} for e in getattr(method, "errors", ())]
    return {
        "name": name,
        "summary": inspect.getdoc(method),
        "params": params,
        "result": result,
        "errors": errors,
    }


def _descriptor(name: str, schema: Json) -> Json:
    """What OpenRPC calls a content descriptor. The schema's description moves up to it."""
    described = {key: schema.pop(key) for key in schema.keys() & {"description"}}
    return {"name": name, **described, "schema": schema}
