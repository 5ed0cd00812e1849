"""The choice of an action, and the two actions that need no card."""

from . import landing, listing, passives, triggers, turns
from .state import LETTERS, PATH, Choice, Cue, Options, Question, State, flip


def offer(s: State, _: None) -> None:
    """Ask for an action, even if only Pass is legal."""
    player, options = s.turn, listing.legal_attacks(s)
    if "action" in s.held[player].hears:
        options += abilities(s)
    if s.book.cooperative:
        for path in () if s.final else s.paths:
            if not s.charged[path] and not passives.charge_ban(s, path):
                options.append(_charging(f"charge {LETTERS[path]}", path))
    elif not (s.charged[player] or s.final or passives.charge_ban(s, player)):
        options.append(CHARGES[player])
    options.append(PASS)
    s.question, s.options, s.before = QUESTIONS[player], options, None
    if s.offered and s.extra:
        s.question, s.extra = Question(player, "action", extra=not s.final), s.extra - 1
    s.offered = True


def abilities(s: State) -> Options:
    """The actions that cards, Robots and house rules give."""
    return triggers.offers(s, triggers.listeners(s, CUES[s.turn], s.turn), None)


def _charging(text: str, path: int) -> Choice:
    return text, _charge, path, None, PATH + path, None


def _charge(s: State, path: int) -> None:
    flip(s, path, True, None)
    if "after_charge" in s.book.watchers:
        s.stack.append((triggers.fire, Cue("after_charge", s.turn)))


def _pass(s: State, _: None) -> None:
    s.extra = 0
    if s.logged:
        s.log.append(("passed", s.turn, s.final))
    if s.final:  # a final turn goes on until its player passes
        s.stack.append((turns.end_turn, False))
    if "after_pass" in s.book.watchers:
        s.stack.append((triggers.fire, Cue("after_pass", s.turn)))
    if s.final:
        s.finished = tuple(sorted({*s.finished, s.turn}))
        if not s.book.cooperative:
            landing.sweep(s, (s.turn,), s.orchard(s.turn))
        elif len(s.finished) == s.deal.players:
            landing.sweep(s, s.paths, s.orchard(s.turn))


_SEATS = range(len(LETTERS))
CUES = [Cue("action", player) for player in _SEATS]
QUESTIONS = [Question(player, "action") for player in _SEATS]
CHARGES = [_charging("charge", path) for path in _SEATS]
PASS: Choice = "pass", _pass, None, None, None, None
