"""A cache in this process's memory, bounded by the size of what it holds and not by the count."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class _Kept(NamedTuple, Generic[T]):
    value: T
    size: int
    used_at: float


class Recent(Generic[T]):
    """Forgets what was used longest ago, when it is full or when that has lain idle.

    The newest is kept whatever its size. Threads may share it.
    """

    def __init__(self, room: int, idle_seconds: float) -> None:
        self.room, self.idle_seconds = room, idle_seconds
        self._kept: OrderedDict[Hashable, _Kept[T]] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if (kept := self._kept.get(key)) is None:
                return None
            self._kept[key] = _Kept(kept.value, kept.size, monotonic())
            self._kept.move_to_end(key)
            return kept.value

    def keep(self, key: Hashable, value: T, size: int = 1) -> None:
        with self._lock:
            now, replaced = monotonic(), self._kept.pop(key, None)
            self._size += size - (replaced.size if replaced else 0)
            while self._kept and (self._size > self.room or self._oldest_is_idle(now)):
                self._size -= self._kept.popitem(last=False)[1].size
            self._kept[key] = _Kept(value, size, now)

    def forget(self, key: Hashable) -> None:
        with self._lock:
            if kept := self._kept.pop(key, None):
                self._size -= kept.size

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self._size = 0

    def _oldest_is_idle(self, now: float) -> bool:
        return now - next(iter(self._kept.values())).used_at > self.idle_seconds
