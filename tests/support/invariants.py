"""What must be true of every game, told from the public API."""


def all_cards(view):
    piles = [*view.paths, *view.hands, *view.orchards, view.discard, view.lifted]
    return [card for pile in piles for card in pile]


def check_table(game, total):
    """The invariants that hold at every decision of a game that was dealt `total` cards."""
    view = game.view()
    handles = [card.handle for card in all_cards(view)]
    assert len(set(handles)) == len(handles) == total - view.burrow
    assert bool(game.legal_moves()) != game.over
    if game.over or game.decision.kind == "action":
        assert not view.lifted
    if game.over:
        assert not any(view.paths) and not view.burrow
    else:
        assert game.decision.default in game.legal_moves()


def count_cards(game):
    view = game.view()
    return len(all_cards(view)) + view.burrow
