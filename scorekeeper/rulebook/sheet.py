"""The rule sheet for the wall. It is written from the rules that score, so the two agree."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rules.options import Rules
from scorekeeper.rulebook import sheet_play, sheet_scoring
from scorekeeper.rulebook.decks import highest_cards
from scorekeeper.rulebook.summary import summary
from scorekeeper.wording import listed


@dataclass(frozen=True)
class Section:
    title: str
    items: tuple[str, ...]


SECTIONS: dict[str, Callable[[Rules], Iterable[str]]] = {
    "The table": sheet_play.table,
    "The deal": sheet_play.deal,
    "Bidding": sheet_play.bidding,
    "Nil and blind bids": sheet_play.nil_and_blind_bids,
    "The play": sheet_play.play,
    "Scoring": sheet_scoring.scoring,
    "Bags": sheet_scoring.bags,
    "Penalties": sheet_scoring.penalties,
    "Winning": sheet_scoring.winning,
    "Our own rules": lambda rules: rules.own_rules,
}


def rule_sheet(rules: Rules, exceptions: Mapping[str, Rules] | None = None) -> list[Section]:
    """`exceptions` are the parts of an event that play by other rules, such as "the final".

    A sentence that is not true of the whole event then says where it holds.
    """
    sections = []
    for title, write in SECTIONS.items():
        usual = list(write(rules.as_offered()))
        parts = {part: list(write(its.as_offered())) for part, its in (exceptions or {}).items()}
        sentences = _merged([usual, *parts.values()])
        sections.append(Section(title, tuple(_placed(each, usual, parts) for each in sentences)))
    return [section for section in sections if section.items]


def sheet_page(
    rules: Rules, exceptions: Mapping[str, Rules] | None = None, about_the_event: Sequence[str] = ()
) -> dict[str, object]:
    """The context of `rulebook/rule_sheet.html`. Its heading holds only what is true throughout."""
    every = [rules, *(exceptions or {}).values()]
    one_deck = len({each.above_the_ace for each in every}) == 1
    event = [Section("The event", tuple(about_the_event))] if about_the_event else []
    return {
        "summary": "" if exceptions else summary(rules),
        "faces": highest_cards(rules.above_the_ace) if one_deck and rules.above_the_ace else [],
        "sections": [*rule_sheet(rules, exceptions), *event],
    }


def _merged(versions: list[list[str]]) -> list[str]:
    """Every sentence once, with a later version's beside those that they replace."""
    merged: list[str] = []
    for sentences in versions:
        at = len(merged)
        for sentence in reversed(sentences):
            if sentence in merged:
                at = merged.index(sentence)
            else:
                merged.insert(at, sentence)
    return merged


def _placed(sentence: str, usual: list[str], parts: Mapping[str, list[str]]) -> str:
    is_usual = sentence in usual
    differing = [part for part, sentences in parts.items() if (sentence in sentences) != is_usual]
    if not differing:
        return sentence
    return f"{'Except in' if is_usual else 'In'} {listed(differing, 'and')}: {sentence}"
