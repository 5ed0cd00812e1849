"""What is decided in one place stays there, and a word that leaves a fact out does not load."""

import re
from pathlib import Path

import pytest

import rabbitz_rules
from rabbitz_rules.words.base.grammar import STEPS, Step
from rabbitz_rules.words.nouns.zones import ZONES, Zone
from rabbitz_rules.words.queries.amount_word import AMOUNTS, AmountWord
from rabbitz_rules.words.queries.condition_word import CONDITIONS, ConditionWord
from rabbitz_rules.words.queries.filter_word import FILTERS, FilterWord
from rabbitz_rules.words.queries.triggers import TRIGGERS, Trigger
from rabbitz_rules.words.steps.picks import PickingStep

PACKAGE = Path(rabbitz_rules.__file__).parent


def files_with(pattern):
    found = (path for path in PACKAGE.rglob("*.py") if re.search(pattern, path.read_text("utf-8")))
    return {path.relative_to(PACKAGE).as_posix() for path in found}


def test_only_knowledge_touches_the_tables_of_who_saw_what():
    assert files_with(r"\bsaw_(rabbit|weapon)\b") == {"engine/knowledge.py", "engine/state.py"}


def test_only_knowledge_reads_whether_a_game_hides_reactions():
    assert files_with(r"\bdeal\.hide_reactions\b") == {"engine/knowledge.py"}


@pytest.mark.parametrize(
    ("lexicon", "base"),
    [
        (STEPS, Step),
        (STEPS, PickingStep),
        (ZONES, Zone),
        (AMOUNTS, AmountWord),
        (CONDITIONS, ConditionWord),
        (FILTERS, FilterWord),
    ],
)
def test_a_word_must_say_what_it_reads(lexicon, base):
    class Silent(base):
        pass

    with pytest.raises(TypeError, match="'silent' must state its `reads`"):
        lexicon.add("silent")(Silent)
    assert "silent" not in lexicon.words


def test_a_trigger_must_have_a_prompt():
    class Dusk(Trigger):
        event, past = "dusk falls", "dusk has fallen"

    with pytest.raises(TypeError, match="'dusk' must state its `prompt`"):
        TRIGGERS.add("dusk")(Dusk)
