"""The cache that the others are built on."""

from scorekeeper import recent
from scorekeeper.recent import Recent


def held(cache):
    return "".join(key for key in "abcd" if cache.get(key))


def test_what_was_used_longest_ago_makes_room_by_its_size():
    cache = Recent(room=10, idle_seconds=3600)
    for key, size in [("a", 9), ("a", 3), ("b", 3), ("c", 4)]:
        cache.keep(key, key.upper(), size)
    assert cache.get("a") == "A"

    cache.keep("d", "D", 3)
    assert held(cache) == "acd"

    cache.forget("c")
    cache.keep("b", "B", 4)
    assert held(cache) == "abd"

    cache.keep("b", "B", 11)
    assert held(cache) == "b"


def test_what_has_lain_idle_goes_though_there_is_room(monkeypatch):
    cache, times = Recent(room=10, idle_seconds=10), [0, 0, 5, 11]
    with monkeypatch.context() as patch:
        patch.setattr(recent, "monotonic", lambda: times.pop(0))
        cache.keep("a", "A")
        cache.keep("b", "B")
        cache.get("a")
        cache.keep("c", "C")

    assert held(cache) == "ac"
