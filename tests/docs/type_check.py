"""Check the manual's Python examples with `mypy --strict`: `python -m tests.docs.type_check`.

The examples of a page are one program, as they are when test_manual.py runs them.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
PYTHON = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def program(page):
    """A page with all but its Python blanked out, so that each line keeps its number."""
    text, code = page.read_text("utf-8"), ""
    for block in PYTHON.finditer(text):
        code += "\n" * (text.count("\n", 0, block.start(1)) - code.count("\n")) + block[1]
    return code


def main():
    pages, shadows = [], []
    with TemporaryDirectory() as folder:
        for number, page in enumerate([ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]):
            if code := program(page):
                name, shadow = page.relative_to(ROOT), Path(folder, f"{number}.py")
                shadow.write_text(code, "utf-8")
                pages.append(name)
                shadows += ["--shadow-file", name, shadow]
        mypy = [sys.executable, "-m", "mypy", "--strict", "--scripts-are-modules"]
        return subprocess.call([*mypy, *shadows, *pages], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
