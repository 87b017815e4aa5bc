"""Fitting the serving process to a hall of phones."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# Each phone holds a socket open, and the usual limit is 1,024 files, or 256 on macOS.
OPEN_FILES = 10_240
# A save gives up the interpreter at every query. By default it then waits 5 ms, each time, behind
# whichever thread is drawing a large page. Windows waits in whole milliseconds, and spins on 0.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0001
# Young objects in small batches, for short pauses. The old, which are mostly sockets, seldom.
COLLECT_AFTER = (700, 1, 2000)
# From glibc's malloc.h.
M_ARENA_MAX = -8


def tune() -> None:
    """Call it once everything is imported."""
    _allow_open_files()
    sys.setswitchinterval(SWITCH_SECONDS)
    # A collection stops every thread, so keep it from walking through Django each time.
    gc.freeze()
    gc.set_threshold(*COLLECT_AFTER)


def share_one_heap() -> None:
    """Call it before any thread starts. glibc keeps a heap for each, at its peak size."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


@contextmanager
def collecting_garbage() -> Iterator[None]:
    """Collect promptly during the block, and leave nothing of it for `tune` to freeze."""
    before = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(COLLECT_AFTER[0], 2, 2)
    try:
        yield
    finally:
        gc.collect()
        gc.set_threshold(*before)


def _allow_open_files() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    if 0 <= soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
