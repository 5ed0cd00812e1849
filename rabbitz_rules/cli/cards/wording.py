"""All the words of a card, for its designer to check."""

from rich.text import Text

from ...errors import printable
from ...rules.loading import Rules
from ...rules.models import CARD_FAMILIES
from ...rules.text import card_text, own_text, translations


def wording(rules: Rules, card: str, mode: str | None) -> list[Text]:
    """Its author's text if it has one, its generated sentences, its flavour and translations."""
    sections = (getattr(rules, family) for family in CARD_FAMILIES)
    definition = next(section[card] for section in sections if card in section)
    lines = [Text(sentence) for sentence in card_text(rules, card, mode)]
    if own := own_text(rules, card, mode):
        generated = [_labelled("Generated", line.plain) for line in lines]
        lines = [_labelled("Own text", own)]
        lines += generated or [_labelled("Generated", "none, as it has no ability.")]
    if definition.badge:
        lines.append(_labelled("Badge", definition.badge))
    if definition.flavour:
        lines.append(_labelled("Flavour", definition.flavour))
    for language, translation in translations(rules, card, mode).items():
        lines.append(_labelled(language, " | ".join(translation.values())))
    return lines


def _labelled(label: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", "dim"), printable(text.strip()))
