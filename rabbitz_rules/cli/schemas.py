"""Run this module to write the JSON Schemas and the OpenRPC document to `schemas/`."""

import json
from typing import Any

from ..lab.schema_files import MODELS, schema
from ..rules.bundled import SCHEMAS
from .rpc.methods import Methods


def generated() -> dict[str, Any]:
    """What each file of `schemas/` should hold."""
    files = {f"{name}.schema.json": schema(name) for name in MODELS}
    return files | {"openrpc.json": Methods().rpc_discover()}


if __name__ == "__main__":
    for name, content in generated().items():
        (SCHEMAS / name).write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")
