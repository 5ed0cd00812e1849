"""Let Ctrl-C cut off the work that can bear it, and nothing else."""

import signal
import threading
from collections.abc import Callable
from typing import Any, ParamSpec, Self, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Interrupts:
    """Notes the signals at any time, and raises KeyboardInterrupt only inside `allow`.

    Raised anywhere else, it could cut off a save, or leave a process pool's lock held for good.
    A signal that the program ignores, or handles itself, is left alone.
    """

    def __init__(self, *signals: signal.Signals) -> None:
        self.came = self._allowed = False
        self._signals = signals if threading.current_thread() is threading.main_thread() else ()
        self.replaced: dict[signal.Signals, Any] = {}

    def __enter__(self) -> Self:
        for number in self._signals:
            if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                self.replaced[number] = signal.signal(number, self.note)
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self.replaced.items():
            signal.signal(number, handler)

    def note(self, *_: object) -> None:
        self.came = True
        if self._allowed:
            raise KeyboardInterrupt

    def check(self) -> None:
        if self.came:
            raise KeyboardInterrupt

    def allow(self, work: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        try:
            self._allowed = True
            self.check()
            return work(*args, **options)
        finally:
            self._allowed = False
