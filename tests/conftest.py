import io
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

from rabbitz_rules.cli import main

# `make test` is seeded and quick. `make test-deep` runs the properties on the deep profile, which
# takes its seed from the command line.
settings.register_profile(
    "quick",
    max_examples=20,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "deep", settings.get_profile("quick"), max_examples=900, derandomize=False
)
settings.load_profile("quick")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def _usual_ctrl_c():
    """A run in the background starts with Ctrl-C ignored, and its children would too."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def rabbitz(tmp_path, monkeypatch, capsys):
    """Run the command in an empty folder. Gives its exit code and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return int(stop.value.code or 0), printed.out + printed.err

    return run
