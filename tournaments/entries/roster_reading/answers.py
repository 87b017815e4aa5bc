"""What people write where a form asks for a name, when they have none to give."""

import re

from scorekeeper.files.text import words

BLANK = re.compile(r"[-–—?.]*|tb[adc]|n/a|none|(needs?|no) (a )?partner", re.IGNORECASE)
# Teams call themselves "Looking for Trouble" or "Free Agents", so few answers are ruled out.
NO_TEAM = re.compile(
    rf"({BLANK.pattern}|(no|(i |we )?(do ?n.?t|do not) have( a)?) (team( name)?|one)|not sure"
    r"|undecided)( yet)?[.!]?",
    re.IGNORECASE,
)
# Nobody is called any of these.
TELLTALES = {
    *("partner", "partners", "teammate", "looking", "seeking", "searching", "need", "needs"),
    *("needed", "wanted", "assign", "assigned", "paired", "matched", "please", "random"),
    *("someone", "somebody", "anyone", "anybody", "whoever", "nobody", "none", "nope", "yet"),
    *("tba", "tbc", "tbd", "idk", "unknown", "unsure", "undecided", "decided", "determined"),
    *("confirmed", "announced", "pending", "requested", "anonymous", "myself", "alone"),
    *("wife", "husband", "spouse", "boyfriend", "girlfriend", "brother", "sister", "cousin"),
    *("find", "finding", "asking", "waiting", "bringing", "have", "know"),
}
# These make an answer only where every word is an everyday one, for the sake of Han Solo.
ANSWERS = TELLTALES | {
    *("no", "not", "yes", "solo", "single", "agent", "any", "open", "me", "own", "friend"),
    *("na", "maybe", "later", "vacant", "individual", "false", "true", "mom"),
    *("mum", "dad", "daughter", "same", "applicable"),
}
EVERYDAY = ANSWERS | {
    *("i", "m", "am", "ll", "will", "a", "an", "the", "one", "for", "to", "be", "with", "up"),
    *("do", "don", "dont", "t", "my", "on", "as", "is", "it", "but", "and", "of", "at", "by"),
    *("free", "sure", "pair", "match", "just", "still", "playing", "coming", "fine"),
    *("info", "bring", "team", "player", "available", "can", "you", "signing"),
}
YES_THEN_NAME = re.compile(r"yes\s*[-–—,:]\s*(?=\w)", re.IGNORECASE)
REMARK = re.compile(r"(.+?)\s*(?:\s[-–—]\s(.+)|\((.+)\))")
MOST_WORDS = 6


def is_nobody(cell: str) -> bool:
    """Whether a cell meant for a player holds an answer, such as "Looking for a partner"."""
    said = set(words(re.sub(r"(?i)\bn/a\b", "na", cell)))
    if BLANK.fullmatch(cell) or (said <= EVERYDAY and said & ANSWERS):
        return True
    # "My wife Ann" names somebody, and "Can my wife come?" does not.
    proper = {word.casefold() for word in re.findall(r"\w+", cell) if not word.islower()}
    return bool(said & TELLTALES) and proper <= EVERYDAY


def is_no_team(cell: str) -> bool:
    return bool(NO_TEAM.fullmatch(cell))


def without_answer(cell: str) -> str:
    """The name alone, from "Yes, Ann Lee" or "Ann Lee (needs a partner)"."""
    if yes := YES_THEN_NAME.match(cell):
        cell = cell[yes.end() :]
    found = REMARK.fullmatch(cell)
    return found[1] if found and is_nobody(found[2] or found[3]) else cell


def may_be_answer(name: str) -> bool:
    """Whether a name reads like part of a sentence."""
    sentence = len(EVERYDAY.intersection(name.split())) > 1 or len(name.split()) > MOST_WORDS
    return sentence or bool(TELLTALES.intersection(words(name))) or "?" in name
