"""The JSON Schemas, generated from the models. Run this module to write them to `schemas/`."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from ..game.profile import StoredProfile
from ..game.records import Decision, Entry, MoveInfo, View
from ..game.save_format import Save, TaggedEvent
from ..rules.bundled import SCHEMAS
from ..rules.models import RuleFile
from ..rules.scenario import Position
from .comparison import Comparison
from .simulation import Simulation

MODELS: dict[str, Any] = {
    "rules": RuleFile,
    "position": Position,
    "view": View,
    "event": TaggedEvent,
    "decision": Decision,
    "move": MoveInfo,
    "entry": Entry,
    "save": Save,
    "profile": StoredProfile,
    "simulation": Simulation,
    "comparison": Comparison,
}


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> Any:
        """Leave defaults out: most only stand for `not given`, and editors would insert them."""
        return self.generate_inner(schema["schema"])

    def tagged_union_schema(self, schema: Any) -> Any:
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}


def schema(name: str) -> dict[str, Any]:
    generated = TypeAdapter(MODELS[name]).json_schema(schema_generator=_Generator)
    return {"$schema": _Generator.schema_dialect, **generated}


if __name__ == "__main__":
    for name in MODELS:
        text = json.dumps(schema(name), indent=1) + "\n"
        (SCHEMAS / f"{name}.schema.json").write_text(text, encoding="utf-8")
