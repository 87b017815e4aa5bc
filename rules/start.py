"""Starting scores that are possible, but more likely a slip of the thumb."""

from collections.abc import Iterator, Sequence

from rules.options import Rules


def doubts_about_start(rules: Rules, scores: Sequence[int]) -> Iterator[str]:
    """Name each score that would have ended the game already. A tie may have played on."""
    for score in dict.fromkeys(filter(None, scores)):
        if rules.target and score >= rules.target:
            yield f"A side starts on {score}, but the game is to {rules.target}."
        elif rules.floor is not None and score <= rules.floor:
            message = f"A side starts on {score}, but falling to {rules.floor} loses the game."
            yield message.replace("-", "−")
