"""The rule sheet for the wall. It is written from the rules that score, so the two agree."""

from dataclasses import dataclass

from rules.options import Rules
from scorekeeper.rulebook import sheet_play, sheet_scoring


@dataclass(frozen=True)
class Section:
    title: str
    items: tuple[str, ...]


SECTIONS = {
    "The table": sheet_play.table,
    "The deal": sheet_play.deal,
    "Bidding": sheet_play.bidding,
    "Nil and blind bids": sheet_play.nil_and_blind_bids,
    "The play": sheet_play.play,
    "Scoring": sheet_scoring.scoring,
    "Bags": sheet_scoring.bags,
    "Penalties": sheet_scoring.penalties,
    "Winning": sheet_scoring.winning,
}


def rule_sheet(rules: Rules) -> list[Section]:
    offered = rules.as_offered()
    sections = [Section(title, tuple(write(offered))) for title, write in SECTIONS.items()]
    return [*sections, Section("Our own rules", rules.own_rules)] if rules.own_rules else sections
