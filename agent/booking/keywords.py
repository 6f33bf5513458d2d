"""The words that say what a message wants done about a table, and the words that say nothing."""

import re
from collections.abc import Iterator

from agent.language.clauses import is_question, split_clauses
from agent.language.negation import DO_NOT, is_negated
from agent.language.politeness import REACTION, is_closing, strip_politeness
from agent.language.yes_no import parse_yes_no
from agent.text import fold

MOST_CLAUSES = 12

_TABLE = r"(?:tables?(?! tennis)|res[a-z]{1,3}ations?|bookings?|resy|res)"
_A_CLAUSE = r".{0,120}"
_SOME_WORDS = r"(?: \S+){0,4}?"
_OWN_TABLE = re.compile(
    rf"\b(?:my|our|the|that|\w+days|tonights|tomorrows){_SOME_WORDS} {_TABLE}\b"
)
_A_TABLE = re.compile(rf"\b(?:{_TABLE}|seats?|restaurants?|eat|dine|dinner|lunch|brunch)\b")
_NOT_A_TABLE = re.compile(
    r"\b(?:flights?|hotel|tickets?|cab|taxi|uber|(?:baby)?sitter|appointment|rental|car|trip)\b"
)
_TO_BOOK = r"(?<!\ba )(?<!the )(?<!my )(?<!good )(?:book(?! (?:club|group|store|shop)s?\b)|reserve)"
_BOOKS = re.compile(
    rf"\b(?:{_TO_BOOK}|get (?:me|us) in(?:to| at)"
    r"|(?:make|get|have|find|grab|need|want|like|take|give|secure|set up|any|is there|are there)"
    rf"(?: me| us)?(?: an?(?: \S+){{0,3}}?| any| free)? {_TABLE}"
    rf"|make the {_TABLE}|(?:need|want|like) seating"
    rf"|^(?:an? )?(?:table|reservation)(?= for| at| on| tonight| tomorrow|$)"
    r"|^(?:(?:do you have|have you got|is there|got|check)(?: any)? |any )?"
    r"(?:reservation )?(?:availability|room for|space for))\b"
)
_ABOUT_BOOKING = re.compile(
    r"^(?:how|why|which|who|where|should|must|(?:do|does|will|would) (?:i|we|they|it|you need)"
    r"|is it (?:hard|easy|necessary))\b|\b(?:that|which|do you) (?:takes?|needs?) reservations"
)
_HAS_BOOKED = re.compile(
    r"(?:(?:k|yes|yep|done|just|all|its|it is|i|we|ive|weve|have|already) )*"
    rf"(?:booked|reserved|(?:got|made) (?:us )?(?:a|the) {_TABLE})\b(?! (?:up|out|solid))"
    rf"|(?:i|we) have a {_TABLE} at\b"
)
_FELL_THROUGH = re.compile(r"\b(?:cancell?ed|fell through)\b")
_SHOWS = re.compile(
    r"^(?:(?:show|list|see|view|check|what are|whats|when is|whens|when are)(?: me| us)? )?"
    r"(?:(?:my|our|the) )?(?:upcoming |next )?(?:bookings|reservations|plans)$"
    rf"|^(?:my|our) (?:next )?{_TABLE}$"
    rf"|^(?:show(?: me| us)?|see|when is|whens|what time is|is|was|did) (?:my|our)"
    rf"{_SOME_WORDS} {_TABLE}"
    rf"|^(?:when is|whens|what time is) the {_TABLE}"
    rf"|\b(?:confirm|verify|make sure|look up|check (?:on|my|our|that|if|whether))\b{_A_CLAUSE}"
    rf"\b(?:{_TABLE}|reserved|booked)\b"
    r"|\b(?:do|did|have|if|whether|that) (?:i|we)(?: still| already)? (?:have|got|made?)"
    rf"(?: an?| any| the| my| our)? (?:{_TABLE}|plans"
    r"|anything (?:booked|planned|on|for|this|next|to\w+))"
    rf"|\b(?:my|our) {_TABLE}\b{_A_CLAUSE} (?:is|was|went|been) (?:confirmed|still|through)\b"
    rf"|^is the {_TABLE}\b.* (?:on|confirmed)$|^what(?:s| is| are) (?:my|our) plans?\b"
    r"|^what (?:have|did|do) (?:i|we)(?: got| have)? (?:book|booked|planned)"
    rf"|^(?:what|which|how many) (?:{_TABLE}|plans) (?:do|did|have) (?:i|we)\b"
    r"|^(?:did|have) (?:i|we)(?: already)? (?:book|booked|reserved?)\b"
    r"|^(?:when|what time) (?:are we|am i) (?:going|booked|eating|due)\b"
    r"|^is (?!.*\bfully\b).+ booked(?: yet)?$|^(?:whats|what is) (?:booked|planned|coming up)\b"
    rf"|^(?:whats|what is|what was) (?:my|our)(?: {_TABLE})? (?:reference|confirmation)\b"
)
_MOVES = re.compile(
    r"(?:move|change|reschedule|push|bump|shift|switch|make it|(?:come|do) .* instead)\b"
)
_ADJUSTS = re.compile(
    r"(?:come|do(?! (?:you|i|we|they)\b)|(?:well|therell|(?:we|there) will) be"
    r"|(?:were|we are) now)\b"
)
_CANCELS = re.compile(
    r"\b(?:cancel+(?:ed|ing)?|call (?:it )?off|scrap(?! that| it)|un ?(?:book|reserve))\b"
    r"(?! (?:policy|fee))"
)
_GIVES_BACK = re.compile(
    rf"\b(?:(?:undo|release|drop|delete|remove|scrap|rid of|give up|no longer need|{DO_NOT}"
    rf" (?:be )?(?:need|needing|want)) (?:my|our|the|that){_SOME_WORDS} {_TABLE}"
    rf"|{_TABLE} {_A_CLAUSE}(?:no longer (?:needed|necessary)|(?:removed|deleted|to release)$))\b"
)
_CANNOT_COME = re.compile(
    r"^(?:unfortunately )?(?:(?:i|we|were|im) )?(?:cant|cannot|can no longer|wont(?: be able to)?"
    r"|not going to|not gonna) (?:come|make (?:it|\w+day|tonight|tomorrow|dinner|our|my))\b"
)
_DATE_NIGHT = re.compile(
    r"(?:plan|organi[sz]e|arrange|schedule|set up|book)(?: me| us)?(?: an?| our| my)?"
    r"(?: \w+){0,3} (?:date night|night out)\b"
    r"|(?:plan|organi[sz]e|arrange|book)(?: me| us)? an?(?: \w+)? date\b"
    r"|(?:a )?date night (?:this|next|in the next) (?:week|weekend|month)\b"
)
_GIVES_UP = re.compile(
    r"(?:(?:actually|oh|no|ok) )*(?:never ?mind|nvm|forget (?:about )?(?:it|that)|scrap that"
    r"|leave it|(?:(?:i|we) )?dont (?:want to )?book(?: \w+)?|no thanks)"
)
_UNDECIDED = re.compile(
    r"(?:any ?(?:day|time|where|thing)|whenever|wherever|not sure|(?:i )?dont (?:know|mind)|early"
    r"|earlier|late|later|(?:in the )?(?:morning|afternoon|evening)|a few|some friends)"
    r"(?: is fine)?"
)
_CHOOSES = re.compile(r"\b(?:lets (?:do|go with|try)|(?:well|ill) (?:do|go with|take))\b")
_CORRECTS = re.compile(r"\b(?:instead|rather|actually|meant?|no|try|then|(?:how|what) about)\b")
_SAME = re.compile(r"\bsame (?:time|day|night|evening|date|party|details|again|as before|thing)\b")
_PROPOSES = re.compile(
    r"(?:is|are) (?:there|it possible|.*\b(?:ok|okay|free|available|possible)\b)"
    r"|(?:do|have) (?:you|they)\b|should "
)
"""Worded as a question, and meant as a request: "is 8 ok?", "do you have anything on Friday?"."""
_FILLER = frozenset(
    """
    a about actually afraid again ah all already also am an and any are around at availability
    available be better book booked booking bookings breakfast brunch but by call can cancel change
    check come coming could date day dine dinner do done eat else everything fine for free get go
    got gotta grab great have hello help hey hi hmm how i id if ill im in instead into is it itll
    its ive just let lets like look looking love lunch made make may maybe me mean meant move my
    need no now of off oh ok okay on one only oops opening our party people perfect plan plans
    please pls possible push rather res reschedule reservation reservations reserve reserved
    restaurant resy room s same say scrap seat seating seats shift should so sometime somewhere
    sorry sounds space spot still sure switch table tables take thanks that the then there therell
    think this tho though time to try u umm unbook unfortunately us wait wanna want we wed well were
    weve what will with work works would yeah yes you
    """.split()  # noqa: SIM905
)
_REACTION = re.compile(rf"(?:{REACTION})")


def asks_to_book(text: str) -> bool:
    """A table is asked for, which a question about booking and an existing table are not."""
    if has_booked(text) or plans_a_date(text) or asks_to_see(text) or asks_to_cancel(text):
        return False
    return any(
        (cue := _BOOKS.search(clause))
        and not (is_negated(clause, cue[0]) or _ABOUT_BOOKING.search(clause))
        and not (_NOT_A_TABLE.search(clause) and not _A_TABLE.search(clause))
        for clause in _clauses(text)
    )


def has_booked(text: str) -> bool:
    words = fold(strip_politeness(text))
    undone = _FELL_THROUGH.search(words) or _NOT_A_TABLE.search(words) or asks_to_cancel(text)
    return bool(_HAS_BOOKED.match(words)) and not (undone or text.rstrip().endswith("?"))


def only_has_a_table(text: str) -> bool:
    """ "I have a table at Tern" is as often the start of "…and need to cancel it"."""
    return re.search(rf"\bhave a {_TABLE}", fold(text)) is not None


def asks_to_see(text: str) -> bool:
    if _NOT_A_TABLE.search(fold(text)) or asks_to_cancel(text):
        return False
    return any(map(_SHOWS.search, _clauses(text)))


def asks_to_move(text: str) -> bool:
    return any(map(_MOVES.match, _clauses(text)))


def adjusts(text: str) -> bool:
    """ "We'll be 4" and "can we come at 8" change a booking, for someone who has one."""
    return any(map(_ADJUSTS.match, _clauses(text)))


def asks_to_cancel(text: str) -> bool:
    for clause in _clauses(text):
        if only_asks(clause) or _NOT_A_TABLE.search(clause):
            continue
        cue = _CANCELS.search(clause)
        is_history = cue and cue[0].endswith("ed") and not _OWN_TABLE.search(clause)
        if cue := (None if is_history else cue) or _GIVES_BACK.search(clause):
            return not is_negated(clause[: cue.start()])
    return cannot_come(text)


def cannot_come(text: str) -> bool:
    return any(map(_CANNOT_COME.match, _clauses(text)))


def plans_a_date(text: str) -> bool:
    return _DATE_NIGHT.match(fold(strip_politeness(text))) is not None


def mentions_a_table(text: str) -> bool:
    return _A_TABLE.search(fold(text)) is not None


def mentions_own_table(text: str) -> bool:
    return _OWN_TABLE.search(fold(text)) is not None


def chooses(text: str) -> bool:
    return _CHOOSES.search(fold(text)) is not None


def corrects(text: str) -> bool:
    return _CORRECTS.search(fold(text)) is not None


def keeps_details(text: str) -> bool:
    return _SAME.search(fold(text)) is not None


def only_asks(text: str) -> bool:
    return is_question(text) and not _PROPOSES.match(fold(strip_politeness(text)))


def gives_up(text: str) -> bool:
    return _GIVES_UP.fullmatch(fold(text)) is not None


def is_undecided(text: str) -> bool:
    return _UNDECIDED.fullmatch(fold(text)) is not None


def is_small_talk(clause: str) -> bool:
    return bool(is_closing(clause) or parse_yes_no(clause) or _REACTION.fullmatch(fold(clause)))


def gist(text: str) -> str:
    """The text without the filler at either end: `book us a table at Pier 5` is `Pier 5`."""
    words = text.split()
    says = [n for n, word in enumerate(words) if not set(fold(word).split()) <= _FILLER]
    return " ".join(words[says[0] : says[-1] + 1]).strip(',.!?;:"“”') if says else ""


def clauses_of(text: str) -> list[str]:
    """As typed. A reason is a clause of its own: "move it to 9 because the train is late"."""
    parts = (re.split(r" (?:so|because|since|due to) ", each) for each in split_clauses(text))
    return [each for part in parts for each in part][:MOST_CLAUSES]


def _clauses(text: str) -> Iterator[str]:
    return (fold(strip_politeness(each)) for each in clauses_of(text))
