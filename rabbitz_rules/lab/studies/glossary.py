"""The words of the reports, for a reader who knows no statistics."""

from .verdicts import WORDS

WORTH_AXIS = "worth in points, with 95% intervals"
_TERMS = {
    "lead": "Your rivals' average points less your own. Fewest points win, so a higher lead is"
    " better.",
    "worth": "What a card adds to your lead when you get it in place of an average one.",
    "margin": "The number after ±. The true figure lies that near, 19 times in 20. Four times the"
    " games halve it.",
    "outlier": "A new or changed card that is clearly better than every old card of its family, or"
    " clearly worse, in points or in wins.",
    "plan": "The best way to play a card that was found. It was measured on other deals than those"
    " it was found on.",
}


def glossary(*terms: str) -> dict[str, str]:
    return {term.capitalize(): _TERMS[term] for term in terms}


def worth_ends(family: str) -> tuple[str, str]:
    """What lies beyond the old cards on either side of a chart."""
    return f"too {WORDS[family].below}", f"too {WORDS[family].above}"
