"""What the designer's page shows: the file's problems, and its last good cards and tests."""

import re
from collections.abc import Collection
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..errors import Problem, printable
from ..game.wording.speaker import Speaker
from ..prints.deck import Deck
from ..prints.design import draw, own_fonts
from ..prints.faces import Face
from ..rules.loading import Rules, load_rules
from ..rules.models import find_mode
from .workshop import Workshop

_drawn = lru_cache(maxsize=512)(draw)  # a save changes few faces
_WORD = re.compile(r"[\w./\\-]+|.?")
_AROUND = 60  # characters of a line on each side of its mistake


def review(w: Speaker, workshop: Workshop) -> dict[str, Any]:
    rules, outcomes = workshop.rules, workshop.outcomes
    warnings = () if workshop.problems else rules.warnings  # their lines may have moved
    return {
        "version": workshop.bell.version,
        "edition": workshop.edition,
        "name": w.title(),
        "file": Path(workshop.source).name if workshop.editable else None,
        "modes": {mode: w.named("modes", mode) for mode in rules.modes},
        "problems": [_located(problem) for problem in workshop.problems],
        "warnings": [_located(warning) for warning in warnings],
        "tests": None if outcomes is None else [asdict(outcome) for outcome in outcomes],
    }


def _located(problem: Problem) -> dict[str, Any]:
    """A problem, with its line in three parts: before the faulty word, that word, and after it."""
    before, rest = problem.excerpt[: problem.column - 1], problem.excerpt[problem.column - 1 :]
    word = _WORD.findall(rest[:_AROUND])[0]
    after = rest[len(word) :]
    parts = (
        "…" * (len(before) > _AROUND) + before[-_AROUND:],
        word or " ",
        after[:_AROUND] + "…" * (len(after) > _AROUND),
    )
    shown = [printable(part.replace("\t", "→")) for part in parts]
    return {
        "file": Path(problem.file).name,
        "line": problem.line,
        "message": problem.message,
        "excerpt": shown if problem.excerpt.strip() else None,
    }


def proofs(
    rules: Rules, mode: str | None, lang: str | None, had: Collection[str]
) -> dict[str, Any]:
    """Every face. Their art comes apart, by its digest, unless the page has `had` it already."""
    base, mode = load_rules(), _nearest_mode(rules, mode)
    deck = Deck.of(rules, mode, lang)
    usual = set(Deck.of(base, _nearest_mode(base, mode), lang).faces)
    order = [face.id for face in deck.faces]
    faces = sorted(deck.faces, key=lambda face: (order.index(face.id), face.strength or 0))
    fonts = own_fonts(deck.ours)
    return {
        "mode": mode,
        "font_faces": "".join(fonts.values()),
        "faces": [_proof(face, tuple(fonts)) | {"changed": face not in usual} for face in faces],
        "art": {f.art.digest: f.art.uri for f in faces if f.art and f.art.digest not in had},
        "warnings": deck.warnings,
    }


def _nearest_mode(rules: Rules, mode: str | None) -> str:
    return find_mode(rules, mode if mode in rules.modes else None)


def _proof(face: Face, fonts: tuple[str, ...]) -> dict[str, str | None]:
    art = face.art  # a face with art is not kept, or every saved version of a picture would be
    svg = draw(face, art_url=f"art:{art.digest}", fonts=fonts) if art else _drawn(face, fonts=fonts)
    digest = art.digest if art else None
    return {"svg": svg, "art": digest, "spoken": face.spoken, "family": face.family}
