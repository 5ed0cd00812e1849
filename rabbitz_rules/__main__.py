"""`python -m rabbitz_rules` is the `rabbitz` command."""

from .cli import main

if __name__ == "__main__":
    main()
