"""Standard input and output, which may be closed, full, or in any encoding."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # the second is what Windows raises
_FAILURES = (*_CLOSED_PIPE, errno.EIO, errno.EBADF, errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def guarded() -> Iterator[None]:
    """Run a command so that a failing stream ends it with one line, or for a pipe with none."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in _FAILURES or (error.errno in _CLOSED_PIPE and error.filename):
            raise
        if error.errno not in _CLOSED_PIPE:
            with suppress(OSError):
                print(f"Input or output has failed: {error.strerror}.", file=sys.stderr, flush=True)
        for stream in (sys.stdout, sys.stderr):  # or Python would try to flush them again
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        sys.exit(1)


def print_data(text: str) -> None:
    """Print what is meant for a file: in UTF-8, unless it goes to a terminal."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(text)
