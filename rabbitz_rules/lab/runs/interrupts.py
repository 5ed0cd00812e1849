"""Let Ctrl-C cut off the work that can bear it, and nothing else."""

import os
import signal
import threading
from collections.abc import Callable
from typing import Any, ParamSpec, Self, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_USUAL = signal.SIG_DFL, signal.default_int_handler


class Interrupts:
    """Notes the signals at any time, and raises KeyboardInterrupt only inside `allow`.

    Raised anywhere else, it could cut off a save, or leave a process pool's lock held for good.
    A signal that the program ignores, or handles itself, is left alone. One of these may stand
    inside another's `allow`, and its end is then the end of that allowance.
    """

    def __init__(self, *signals: signal.Signals) -> None:
        self.came = self._allowed = False
        self._signals = signals if threading.current_thread() is threading.main_thread() else ()
        self._process = os.getpid()
        self.replaced: dict[int, Any] = {}

    def __enter__(self) -> Self:
        for number in self._signals:
            handler = signal.getsignal(number)
            if handler in _USUAL or isinstance(handler, Interrupts):
                self.replaced[number] = signal.signal(number, self)
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self.replaced.items():
            if isinstance(handler, Interrupts):
                handler._allowed = False
            signal.signal(number, handler)

    def __call__(self, number: int, _: object) -> None:
        if number in self.replaced and os.getpid() != self._process:  # inherited by a fork
            self.__exit__()
            signal.raise_signal(number)
            return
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
