"""What the designer's page shows: the file's problems, and its last good cards and tests."""

import asyncio
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..errors import Problem
from ..prints.deck import Deck
from ..prints.design import draw
from ..rules.loading import Rules, load_rules
from ..rules.models import find_mode
from .workshop import Workshop

_drawn = lru_cache(maxsize=512)(draw)  # a save changes few faces


async def review(workshop: Workshop, mode: str | None, lang: str | None) -> dict[str, Any]:
    rules, outcomes = workshop.rules, workshop.outcomes
    mode = _nearest_mode(rules, mode)
    findings = {
        "version": workshop.bell.version,
        "name": rules.name,
        "file": Path(workshop.source).name if workshop.editable else None,
        "modes": {name: definition.name for name, definition in rules.modes.items()},
        "mode": mode,
        "problems": [_located(problem) for problem in workshop.problems],
        "warnings": [_located(warning) for warning in rules.warnings],
        "tests": None if outcomes is None else [asdict(outcome) for outcome in outcomes],
    }
    return findings | await asyncio.to_thread(_proofs, rules, mode, lang)


def _nearest_mode(rules: Rules, mode: str | None) -> str:
    return find_mode(rules, mode if mode in rules.modes else None)


def _located(problem: Problem) -> dict[str, str]:
    return {
        "place": f"{Path(problem.file).name}, line {problem.line}",
        "message": problem.message,
        "excerpt": problem.show().removeprefix(str(problem)).strip("\n"),
    }


def _proofs(rules: Rules, mode: str, lang: str | None) -> dict[str, Any]:
    base, deck = load_rules(), Deck.of(rules, mode, lang)
    usual = set(Deck.of(base, _nearest_mode(base, mode), lang).faces)
    order = [face.id for face in deck.faces]
    return {
        "faces": [
            {"svg": _drawn(f), "spoken": f.spoken, "family": f.family, "changed": f not in usual}
            for f in sorted(deck.faces, key=lambda f: (order.index(f.id), f.strength or 0))
        ],
        "print_warnings": deck.warnings,
    }
