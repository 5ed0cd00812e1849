"""Setting up a new game."""

from . import knowledge
from .abilities import Definition
from .chance import below, shuffle
from .state import Deal, Mode, State, lay_out
from .zones import BOX, BURROW, PATHS, SUPPLY, Zone


def deal(
    mode: Mode,
    names: tuple[str, ...],
    robots: tuple[Definition, ...] | None,
    seed: int,
    hide_reactions: bool,
) -> State:
    """Shuffle, deal the Initial RabbitZ, and settle the Robots and the first player."""
    paths = mode.shared_paths or len(names)
    initials, cards = list(mode.initials), list(mode.burrow)
    seed = shuffle(shuffle(seed, initials), cards)
    faces, piles, extras = initials.copy(), [], mode.shuffle_in
    for index, face in enumerate(extras):
        pile = cards[len(cards) * index // len(extras) : len(cards) * (index + 1) // len(extras)]
        seed, depth = below(seed, len(pile) + 1)
        pile.insert(depth, face)
        piles.append(range(len(faces), len(faces) + len(pile)))
        faces += pile
    if not extras:
        faces += cards
    packs = [range(len(initials)), range(len(initials), len(faces))]
    tokens = range(len(faces), len(faces) + len(mode.tokens))

    strengths = [rabbit.number for rabbit, _ in faces[:paths]]
    tied = [path for path in range(paths) if strengths[path] == max(strengths)]
    seed, lot = below(seed, len(tied))
    # Drawn apart from the game's own chance, so that choosing Robots changes nothing else.
    pilots = list(mode.robots)
    shuffle(seed ^ 1, pilots)

    zones: dict[Zone, range] = {PATHS[path]: range(path, path + 1) for path in range(paths)}
    zones |= {BOX: packs[0][paths:], BURROW: packs[1], SUPPLY: tokens}
    faces += mode.tokens
    packs.append(tokens)
    for name, side_cards in mode.side_cards.items():
        for zone in mode.piles[name].zones[: len(names)]:
            shuffled = list(side_cards)
            seed = shuffle(seed, shuffled)
            zones[zone] = range(len(faces), len(faces) + len(shuffled))
            packs.append(zones[zone])
            faces += shuffled
    dealt = Deal(names, robots or tuple(pilots[:paths]), tuple(packs), hide_reactions)
    s = lay_out(mode, dealt, faces, zones, seed)
    knowledge.see_table(s)
    for card in tokens:
        knowledge.show_weapon(s, card)
    s.shuffle_in_piles = tuple(piles)
    s.turn = s.first_player = 0 if s.seating.shared else tied[lot]
    return s
