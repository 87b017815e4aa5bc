"""Who is on a list but is not coming: cancelled, refunded, declined or still waiting."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from scorekeeper.files.text import words

# The patterns match lower-case words with single spaces between them.
WAITING = r"wait ?list(ed)?|waiting list"
GONE = (
    rf"cancell?ed|refunded|{WAITING}|withdr[ae]wn?|dropped out|pulled out|no show"
    r"|(not|no longer) (attending|going|coming|playing)"
    r"|(can ?t|can ?not|won ?t|unable to) (make it|attend|come|go|play)"
)
OUT = re.compile(rf"((order|ticket|fully|on|the|sorry|i|we) )*({GONE})\b")
MENTIONS_OUT = re.compile(rf"\b({GONE}|cancel)\b")
# Under another heading these may be about something else, such as a photograph.
OUT_AS_STATUS = re.compile(
    r"(declined?|denied|rejected|deleted|removed|transferred|void(ed)?|expired|abandoned|invited"
    r"|inactive|dropped|scratched|refund|cancel|waiting$|out$|regrets|not (approved|accepted))\b"
)
UNSURE = re.compile(
    r"\b(pending|maybe|tentative|interested|unsure|unconfirmed|incomplete|no response|failed|hold"
    r"|standby|reserve|alternate|sorry|not(?! (paid|checked|arrived))|(can|won|don) ?t)\b"
)
IN = re.compile(r"attending|going|approved|accepted|confirmed|registered|checked in|completed?")
NO = re.compile(r"(no|n|false|0( 00?)?)\b(?! response)")

STATUS_HEADING = re.compile(r"(?<!marital )\b(status|approval)\b")
ASKS_IF_COMING = re.compile(
    r"((are|will|can|do) you )?(still |be |able to |plan(ning)? (to|on) )*"
    r"(rsvp|response|status|attend(ing|ance)?|coming|come|going|playing|play|make it)"
    r"( (response|tonight|on \w+|(in )?(the|this) (\w+ )?(event|tournament|night|year|week)))?"
)
ASKS_IF_GONE = re.compile(
    rf"(is |on )?({GONE}|declined|dropped|refund|cancellation)( (at|on|date))?"
)
REMARK = re.compile(r"(.+?)\s*(?:\s[-–—]\s(.+)|[(\[](.+)[)\]])")
WAITING_LIST = re.compile(rf"{WAITING}|cancell?ed|cancellations|not coming")


class Status(Enum):
    COMING = auto()
    UNSURE = auto()
    OUT = auto()


def status_of(cell: str, heading: str) -> Status:
    said, asked = _plain(cell), _plain(heading)
    if ASKS_IF_GONE.fullmatch(asked):
        return Status.OUT if cell.strip("-–—") and not NO.match(said) else Status.COMING
    if ASKS_IF_COMING.fullmatch(asked) and NO.match(said):
        return Status.OUT
    if is_status_heading(heading):
        if OUT.match(said) or OUT_AS_STATUS.match(said):
            return Status.OUT
        if UNSURE.search(said):
            return Status.UNSURE
    # A comment may begin "Cancelled my other plans", so little may follow the word.
    if (found := OUT.match(said)) and len(said[found.end() :].split()) < 2:
        return Status.OUT
    return Status.UNSURE if MENTIONS_OUT.search(said) else Status.COMING


def is_status_heading(heading: str) -> bool:
    asked = _plain(heading)
    return bool(
        STATUS_HEADING.search(asked)
        or ASKS_IF_COMING.fullmatch(asked)
        or ASKS_IF_GONE.fullmatch(asked)
    )


def is_status(cell: str) -> bool:
    """Whether the whole cell is a word such as "Attending" or "Refunded"."""
    return any(pattern.fullmatch(_plain(cell)) for pattern in (IN, OUT, OUT_AS_STATUS, UNSURE))


def mentions_leaving(cells: Sequence[str]) -> bool:
    return any(MENTIONS_OUT.search(_plain(cell)) for cell in set(cells))


def take_status(cell: str) -> tuple[str, str]:
    """The name and the remark in "Ann Lee (cancelled)". The remark is empty for other cells."""
    found = REMARK.fullmatch(cell)
    remark = found[2] or found[3] if found else ""
    return (found[1], remark) if found and OUT.match(_plain(remark)) else (cell, "")


def starts_waiting_list(cells: Sequence[str]) -> bool:
    """Whether a row is a label such as "Waiting list", for the rows below it."""
    filled = list(filter(None, cells))
    return len(filled) == 1 and bool(WAITING_LIST.fullmatch(_plain(filled[0])))


def _plain(text: str) -> str:
    return " ".join(words(text[:200]))
