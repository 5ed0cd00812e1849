"""The JSON Schemas, generated from the models. `make schemas` writes them to `schemas/`."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from ..game.base.events import BaseEvent
from ..game.base.records import Decision, Entry, MoveInfo, View
from ..game.profile import StoredProfile
from ..game.storage.past import TaggedEvent
from ..game.storage.save_format import AnySave
from ..rules.models import RuleFile
from ..rules.scenario import Position
from .editor_schema import WORDS, for_editors
from .studies.comparison import Comparison
from .studies.ranking import Ranking
from .studies.simulation import Simulation
from .studies.sweeping import Sweep

MODELS: dict[str, Any] = {
    "rules": RuleFile,
    "position": Position,
    "view": View,
    "event": TaggedEvent,
    "decision": Decision,
    "move": MoveInfo,
    "entry": Entry,
    "save": AnySave,
    "profile": StoredProfile,
    "simulation": Simulation,
    "comparison": Comparison,
    "ranking": Ranking,
    "sweep": Sweep,
}
_TYPED_BY_PEOPLE = ("rules", "position")  # so an unknown key is a slip that an editor should mark


class Generator(GenerateJsonSchema):
    """Schemas that refuse all that this release does not know."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> Any:
        """Leave defaults out: most only stand for `not given`, and editors would insert them."""
        return self.generate_inner(schema["schema"])

    def tagged_union_schema(self, schema: Any) -> Any:
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}


class EditorGenerator(Generator):
    """Marks the unions of words, for `for_editors` to finish."""

    def tagged_union_schema(self, schema: Any) -> Any:
        if not (noun := schema.get("custom_error_type")):
            return super().tagged_union_schema(schema)
        choices = schema["choices"].items()
        return {
            WORDS: [noun, [[tag.strip("<>"), self.generate_inner(one)] for tag, one in choices]]
        }


class OpenGenerator(Generator):
    """Schemas that also accept the fields, words and event types that a later release may add."""

    def model_schema(self, schema: Any) -> Any:
        generated = super().model_schema(schema)
        return {key: value for key, value in generated.items() if key != "additionalProperties"}

    def literal_schema(self, schema: Any) -> Any:
        known = super().literal_schema(schema)
        if len(schema["expected"]) == 1 or known.get("type") != "string":
            return known
        return {"anyOf": [known, {"type": "string", "description": "A word of a later release."}]}

    def tagged_union_schema(self, schema: Any) -> Any:
        known = super().tagged_union_schema(schema)
        if schema["discriminator"] != "type":
            return known
        kind = {"type": "string", "not": {"enum": list(schema["choices"])}}
        later = TypeAdapter(BaseEvent).json_schema(schema_generator=Generator)
        later["properties"]["type"] |= kind
        later |= {"title": "LaterEvent", "description": "An event of a later release. Skip it."}
        return {"anyOf": [*known["anyOf"], later]}


def schema(name: str) -> dict[str, Any]:
    """The published schema of one of `MODELS`."""
    adapter = TypeAdapter(MODELS[name])
    if name in _TYPED_BY_PEOPLE:
        generated = for_editors(adapter.json_schema(schema_generator=EditorGenerator))
    else:
        generated = adapter.json_schema(schema_generator=OpenGenerator)
    return {"$schema": Generator.schema_dialect, **generated}
