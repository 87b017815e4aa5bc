from collections.abc import Callable


class Progress:
    """A line for each tenth of the way, which suits a log as well as a terminal."""

    def __init__(self, say: Callable[[str], object]) -> None:
        self.say = say
        self.tenths = 0

    def __call__(self, done: int, total: int) -> None:
        if (tenths := 10 * done // total) > self.tenths:
            self.tenths = tenths
            self.say(f"{100 * done // total:3}%  {done:,} of {total:,} rows")
