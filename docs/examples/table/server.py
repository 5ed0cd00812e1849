"""Deal a game at the browser table at once. `rabbitz table` takes these flags, and more.

python docs/examples/table/server.py [FILE] --seats Ann,Ben,search
"""

import argparse
import sys

from rabbitz_rules import RabbitzError
from rabbitz_rules.table.server import serve

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A browser table for RabbitZ & Robots.")
    parser.add_argument("file", nargs="?", default="base", help="a rule file, or a bundled name")
    parser.add_argument("--mode")
    parser.add_argument("--seats", help="people's names and bots, as in Ann,Ben,search")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--hide-reactions", action="store_true")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
    parser.add_argument("--pause", type=float, default=0.6, help="seconds before a bot moves")
    try:
        serve(deal=True, **vars(parser.parse_args()))
    except RabbitzError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
