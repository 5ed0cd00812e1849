"""Setting up a new game."""

from .book import Book
from .chance import below, shuffle
from .kinds import BLANK, Kind
from .state import BOX, PATH, Deal, State


def deal(
    book: Book,
    names: tuple[str, ...],
    robots: tuple[Kind, ...] | None,
    seed: int,
    hide_reactions: bool,
) -> State:
    """Shuffle, deal the Initial RabbitZ, and settle the Robots and the first player."""
    paths = book.mode.paths or len(names)
    initials, cards = book.initials[:], book.burrow[:]
    seed = shuffle(shuffle(seed, initials), cards)
    faces, piles, extras = initials.copy(), [], book.mode.shuffle_in
    for index, side in enumerate(extras):
        pile = cards[len(cards) * index // len(extras) : len(cards) * (index + 1) // len(extras)]
        seed, place = below(seed, len(pile) + 1)
        pile.insert(place, (book.side(side), BLANK))
        piles.append(range(len(faces), len(faces) + len(pile)))
        faces += pile
    if not extras:
        faces += cards
    rabbits, weapons = zip(*faces, strict=True)

    strengths = [side.number for side in rabbits[:paths]]
    tied = [path for path in range(paths) if strengths[path] == max(strengths)]
    seed, lot = below(seed, len(tied))
    # Drawn apart from the game's own chance, so that choosing Robots changes nothing else.
    pilots = book.robots.copy()
    shuffle(seed ^ 1, pilots)

    packs = (range(len(initials)), range(len(initials), len(faces)))
    robots = robots or tuple(pilots[:paths])
    zones: dict[int, tuple[int, ...]] = {PATH + path: (path,) for path in range(paths)}
    zones[BOX] = tuple(range(paths, len(initials)))
    dealt = Deal(len(names), names, robots, rabbits, weapons, packs, tuple(piles), hide_reactions)
    s = State(book, dealt, zones, seed)
    s.turn = 0 if book.cooperative else tied[lot]
    return s
