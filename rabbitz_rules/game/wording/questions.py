"""Prompts and move labels in words, from the fields of a decision or a move."""

import re
from collections.abc import Iterator

from ...messages import templates
from ...words.base.english import capital
from ...words.queries.triggers import TRIGGERS, Trigger
from ..base.records import Decision, Mention, MoveInfo
from .speaker import Speaker

_PLAIN = templates(
    {
        "action": "Choose an action.",
        "order": "Choose the RabbitZ whose ability activates next.",
        "discard": "You are over the hand limit. Choose a card to discard.",
    }
)
_ASKS = templates(
    {
        "card": "Which card?",
        "cards": "Which card? You may stop at any time.",
        "top_card": "Which card do you put down now? The last one ends up on top.",
        "bottom_card": "Which card do you put down now? The last one ends up at the very bottom.",
        "place": "Where to?",
        "card_and_place": "Which card goes where?",
        "player": "Which player?",
        "rival": "Which rival?",
        "partner": "Which partner?",
    }
)
_AFTER_TEXT = templates(  # by kind: what steps would have asked, and a card's text does not
    {
        "path": "Which path?",
        "attack": "Choose your attack.",
        "option": "Which do you choose?",
        "may": "Do you accept?",
    }
)
_PICKS = templates(  # by what the pick is for
    {
        "choose": "Choose {what}",
        "discard": "Discard {what}",
        "eliminate": "Eliminate {what}",
        "give": "Give {what}",
        "lay": "Lay {what}",
        "look": "Look at {what}",
        "play": "Play {what}",
        "resolve": "Activate {what}",
        "reveal": "Reveal {what}",
        "send": "Send {what}",
        "swap": "Swap {what}",
        "take": "Take {what}",
    }
)
_ANSWERS = templates({"pass": "Pass", "accept": "Accept", "decline": "Decline"})


def trigger_messages(trigger: type[Trigger]) -> Iterator[str]:
    """What a player is told of a moment, and then of what follows if nobody answers it."""
    yield trigger.prompt
    if trigger.if_declined:
        yield f"If you decline, {trigger.if_declined}."


def prompt_text(w: Speaker, d: Decision) -> str:
    if d.kind == "react":
        return _reaction(w, d)
    if d.kind == "action" and d.final_round:
        return w.tell(
            "Choose an action. When you pass, any RabbitZ left on the paths enter the Orchard."
            if w.way.cooperative
            else "Choose an action. When you pass, any RabbitZ left on your path enter your"
            " Orchard."
        )
    if d.kind in _PLAIN:
        return w.tell(_PLAIN[d.kind])
    source = w.source(d.side or d.source)
    steps, question = d.step.text if d.step else "", _ASKS.get(d.asks or "")
    if text := w.translated(d.source, steps, d.ability):
        told, question = _card_text(w, d, source, text), question or _AFTER_TEXT.get(d.kind)
    elif d.gives:
        told = _offer(w, source, d.gives.text, d.asks == "deed")
    elif steps:
        told = w.tell("{source}: {steps}.", source=source, steps=steps)
    else:
        told = w.tell("{source}: choose what happens.", source=source)
    return " ".join(filter(None, (told, question and w.tell(question), _price(w, d, bool(text)))))


def _card_text(w: Speaker, d: Decision, source: str, text: str) -> str:
    """A card says "you" to its owner, so anyone else is told whose it is."""
    if d.owner in (None, d.player):
        return w.tell('{source}: "{text}"', source=source, text=text)
    owner = w.players[d.owner or 0]
    return w.tell('{name}\'s {source}: "{text}"', name=owner, source=source, text=text)


def _offer(w: Speaker, source: str, steps: str, own_deed: bool) -> str:
    return w.tell(
        "{source}: will you {steps}?" if own_deed else "{source}: do you accept this: {steps}?",
        source=source,
        steps=steps,
    )


def _price(w: Speaker, d: Decision, by_card_text: bool) -> str:
    if not d.gives:
        return ""
    if not d.costs:
        return w.tell("Declining costs nothing.")
    if by_card_text:
        return w.tell("If you decline, the card says what happens instead.")
    return w.tell("If you decline, {steps}.", steps=d.costs.text)


def _reaction(w: Speaker, d: Decision) -> str:
    if d.purpose == "free_action":
        offer = w.tell("Will you take one?")
    elif d.step:
        text = w.translated(d.source, d.step.text, d.ability) or d.step.text
        offer = w.tell('Will you use {source}? ("{text}")', source=w.source(d.side), text=text)
    elif d.source:
        offer = w.tell("Will you use {source}?", source=w.name(d.source))
    else:
        offer = w.tell("Will you play a card?")
    if not (moment := d.moment):
        return offer
    card, place = w.side(moment.side), moment.place
    gaps = {
        **dict.fromkeys(("card", "rabbit", "weapon"), card),
        "who": w.players[moment.player],
        "zone": place and w.place(place),
        "robot": place and place.zone == "path" and w.robot(place.seat or 0),
        "targets": moment.targets and w.sides(moment.targets),
        "roll": d.roll,
    }
    told, *price = (w.tell(one, **gaps) for one in trigger_messages(TRIGGERS.words[moment.trigger]))
    return " ".join([told, offer, *price])


def label_text(w: Speaker, m: MoveInfo) -> str:
    cards = [_mention(w, card) for card in m.mentions]
    if m.verb in ("use", "super") and m.purpose == "attack":
        return _attack(w, m, cards)
    if m.verb == "play":
        return _use(w, m, cards[0] if cards else w.source(m.side))
    if m.verb == "charge":
        if w.way.cooperative:
            return w.tell("Charge {robot}", robot=w.robot(m.robot or 0))
        return w.tell("Charge Robot")
    if m.guess:
        return w.tell("Name {guess}", guess=w.guess(m.guess))
    if m.gives:
        return _option(w, m, m.gives.text)
    if m.verb == "decline" and m.purpose:
        return w.tell("Done")
    if m.verb in _ANSWERS:
        return w.tell(_ANSWERS[m.verb])
    where = m.place and (w.players[m.player or 0] if m.place.zone == "hand" else w.place(m.place))
    if m.verb == "send":
        return w.tell("Send {card} to {place}", card=cards[0], place=where)
    if not cards and m.place and m.place.zone == "hand":
        return w.tell("Choose {name}", name=where)
    verb = m.purpose if cards and m.purpose in _PICKS else "choose"
    return w.tell(_PICKS[verb or ""], what=cards[0] if cards else where)


def _mention(w: Speaker, card: Mention) -> str:
    text = " / ".join(map(w.side, card.sides))
    if card.counters or card.grants:
        carried = [f"{held.count} {w.named('counters', held.counter)}" for held in card.counters]
        text += f" ({', '.join([*carried, *map(w.name, card.grants)])})"
    if card.slot:
        return f"{text} ({card.slot})"
    return w.tell("{card} in {place}", card=text, place=w.place(card.place)) if card.place else text


def _attack(w: Speaker, m: MoveInfo, cards: list[str]) -> str:
    weapons, targets = " + ".join(cards[: len(m.weapons)]), " + ".join(cards[len(m.weapons) :])
    if m.robot is None:
        return w.tell("{weapons} on {targets}", weapons=weapons, targets=targets)
    if w.way.cooperative:
        robot = w.robot(m.robot)
        return w.tell("Super attack by {robot} on {targets}", robot=robot, targets=targets)
    return w.tell("Super attack on {targets}", targets=targets)


def _use(w: Speaker, m: MoveInfo, card: str) -> str:
    """It `gives` something only if its card has several abilities on offer."""
    label = w.tell("Play {what}" if m.purpose == "play" else "Use {what}", what=card)
    if not m.gives:
        return label
    if not (text := w.translated(m.source, m.gives.text, m.ability)):
        return f"{label}: {m.gives.text}"
    if text != w.translated(m.source, m.gives.text):
        return f"{label}: {text}"
    return w.tell("{label} (ability {n})", label=label, n=(m.ability or 0) + 1)


def _option(w: Speaker, m: MoveInfo, steps: str) -> str:
    """A translated text gives the labels if it numbers its options, as in `(1) ...; (2) ...`."""
    number = m.text.split()[1]
    if not (text := w.translated(m.source, steps, m.ability)):
        return capital(steps) or w.tell("Option {n}", n=number)  # it may do nothing in this mode
    found = re.findall(rf"\({number}\) (.+?)(?:[;,.](?: \w{{1,4}})? (?=\(\d+\))|\.?$)", text)
    if len(found) == 1 and text.count(f"({number})") == 1:
        return capital(found[0])
    return w.tell("Option {n}", n=number)
