"""Say how a game failed, as a rule file that `rabbitz test` can play."""

from contextlib import contextmanager

import yaml


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def report(variant, plan, moves):
    start = {"position": plan.position}
    if not plan.position:
        start = {"mode": plan.mode, "players": plan.players}
    test = {"name": "found", **start, "seed": plan.seed, "moves": moves}
    text = yaml.dump(
        variant.file | {"tests": [test]}, Dumper=_Dumper, default_flow_style=None, sort_keys=False
    )
    text += "# Deal it with the Robots in the order of the file.\n" * (not plan.position)
    return text + "# Play it with hide_reactions.\n" * plan.hide_reactions


@contextmanager
def reported(variant, plan, remark=""):
    """Give a list for the moves that are made, and add them and the rules to any failure."""
    moves = []
    try:
        yield moves
    except Exception as error:
        error.add_note(report(variant, plan, moves) + remark)
        raise
