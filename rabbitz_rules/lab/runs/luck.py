"""What chance gave each team in one game: the experiment that a ranking rests on.

What a team got is partly its own doing, since good players eliminate more and send the worst
RabbitZ away. Its luck is not. Each time a side is first seen, the team that it falls to is
credited with that face, and debited with the chance that each unseen face had. Nothing that a
player knew or did can foretell that difference.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...rules.loading import Rules
from .finished import Finished, fortune

FAMILIES = ("weapons", "rabbits", "robots")
Stock = dict[str, Counter[str]]  # by family, the copies of each face


class Luck(NamedTuple):
    """One team's game. The lists have a number for each face of the stock, in its order."""

    lead: float  # or, where there are no rivals, the points with their sign turned
    win: float  # its share of the win, less an even share if it has rivals
    got: list[float]  # the copies that it got, less that face's share of all that it got
    chance: list[float]  # the copies that chance gave it, less those that it could expect


def stock(rules: Rules, mode: str, bots: Iterable[str]) -> Stock:
    """What is dealt at random. Bots are too, and allowing for them narrows the intervals."""
    weapons, rabbits = Counter[str](), Counter[str]()
    for card in rules.deck:
        if card.weapon:
            weapons[card.weapon] += card.count
        # A team with no rivals meets every RabbitZ in every game, so nothing tells them apart.
        if not (card.initial or rules.modes[mode].cooperative):
            rabbits[card.rabbit] += card.count
    pilots = Counter(list(rules.robots))
    return {"weapons": weapons, "rabbits": rabbits, "robots": pilots, "bots": Counter(bots)}


def luck(game: Finished, faces: Stock) -> list[Luck]:
    """Each team's luck."""
    accounts = {family: _Account(copies, game.teams) for family, copies in faces.items()}
    _win_weapons(game, accounts["weapons"])
    _draw_rabbits(game, accounts["rabbits"])
    for family, seated in (("robots", game.seating.robots), ("bots", game.seating.bots)):
        for seat, face in enumerate(seated):
            accounts[family].get(game.team(seat), face)
            accounts[family].chance_gives(game.team(seat), face, faces[family])
    even_share = 1 / game.teams if game.teams > 1 else 0
    return [
        Luck(
            fortune(game.result, game.teams, team)[0],
            game.win(team) - even_share,
            [number for account in accounts.values() for number in account.got[team].values()],
            [number for account in accounts.values() for number in account.chance[team].values()],
        )
        for team in range(game.teams)
    ]


class _Account:
    """One family's faces, as each team came by them."""

    def __init__(self, copies: Counter[str], teams: int) -> None:
        self.copies = copies
        self.got = [dict.fromkeys(copies, 0.0) for _ in range(teams)]
        self.chance = [dict.fromkeys(copies, 0.0) for _ in range(teams)]

    def get(self, team: int, face: str) -> None:
        _credit(self.got[team], face, self.copies)

    def chance_gives(self, team: int, face: str, among: Counter[str]) -> None:
        _credit(self.chance[team], face, among)


def _credit(balance: dict[str, float], face: str, among: Counter[str]) -> None:
    balance[face] += 1
    total = among.total()
    for other, copies in among.items():
        balance[other] -= copies / total


class _Pack:
    """Cards of which any unseen one is as likely as another to bear each unseen face."""

    def __init__(self, faces: Mapping[int, str], account: _Account) -> None:
        self.account = account
        self.unseen, self.unclaimed = dict(faces), dict(faces)
        self.left = Counter(faces.values())

    def reveal(self, card: int, team: int | None) -> None:
        """Show a face. The team that it falls to must have been settled before it was seen."""
        if face := self.unseen.pop(card, None):
            if team is not None:
                self.account.chance_gives(team, face, self.left)
            self.left[face] -= 1

    def claim(self, card: int, team: int) -> None:
        """Count a card for the first team to get it. Where it goes next is part of its worth."""
        if face := self.unclaimed.pop(card, None):
            self.account.get(team, face)


def _win_weapons(game: Finished, account: _Account) -> None:
    cards, facts = game.transcript
    backs = {
        n: card.weapon for n, card in enumerate(cards) if card.weapon and card.start != "supply"
    }
    pack = _Pack(backs, account)
    for fact in facts:
        if fact.card is None or fact.player is None:
            continue
        if fact.type == "looked":
            pack.reveal(fact.card, None)
        elif fact.zone == "hand":
            pack.reveal(fact.card, game.team(fact.player))
            pack.claim(fact.card, game.team(fact.player))


def _draw_rabbits(game: Finished, account: _Account) -> None:
    """The Burrow's top card lies face up, so it falls to whoever is due to draw it.

    A card of Phase 1 that an ability turns aside still counts for the player who drew it.
    """
    cards, facts = game.transcript
    fronts = {
        n: card.rabbit
        for n, card in enumerate(cards)
        if card.start == "burrow"
        and card.rabbit in account.copies
        and (card.weapon or card.rabbit not in game.mode.shuffle_in)
    }
    pack = _Pack(fronts, account)
    active = following = None
    drawers: dict[int, int | None] = {}
    for fact in facts:
        if fact.type == "turn" and fact.player is not None:
            active, following = game.team(fact.player), game.team(fact.player + 1)
        elif fact.type == "due" and fact.player is not None:
            following = game.team(fact.player)
        elif fact.card is not None and fact.type == "asked":
            pack.reveal(fact.card, following)
        elif fact.card is not None:
            drawn = fact.reason == "phase_1"
            pack.reveal(fact.card, active if drawn else None)
            if drawn:
                drawers[fact.card] = active
            elif fact.type == "moved" and (drawer := drawers.pop(fact.card, None)) is not None:
                pack.claim(fact.card, drawer)
            if fact.zone in ("path", "orchard") and fact.player is not None:
                pack.claim(fact.card, game.team(fact.player))
