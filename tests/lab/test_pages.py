import re

import pytest

import rabbitz_rules as rr
from rabbitz_rules import lab

BASE = rr.load_rules()
MARKUP = rr.parse_rules("""
extends: base
name: <script>alert(1)</script> $x^$
weapons: {saw: {name: <img src=x onerror=alert(1)> $x^$, tags: [sharp]}}
""")
QUICK = {"bot": "random", "players": 5, "games": 30}


@pytest.mark.parametrize(
    ("study", "charts"),
    [
        (lambda: lab.compare(BASE, MARKUP, **QUICK), 5),
        (lambda: lab.rank(MARKUP, **QUICK), 3),
        (lambda: lab.sweep(MARKUP, "limits.draws", [1, 2], games=2, bot="random"), 1),
    ],
    ids=["compare", "rank", "sweep"],
)
def test_reports_and_notebooks_escape_names_and_need_no_other_file(study, charts):
    result = study()
    report = lab.html_report(result)
    assert report.count("data:image/svg+xml") == charts and len(repr(result)) < 160
    for page in (report, result._repr_html_()):
        assert "<table" in page and "&lt;script" in page
        assert "<img src=x" not in page and "<script" not in page
        assert not re.search(r'(src|href)="(?!data:|#)', page)
