"""The words that say what a message about a booking wants, and the words that say nothing."""

import re

from agent.patterns import regex
from agent.search import vocabulary
from agent.text import fold

LONGEST_NAME = 6

_POLITE = (
    r"(?:(?:hi|hey|hello|ok|okay|yes|yeah|so|and|now|then|actually|great|please|pls|just|lets|sorry"
    r"|(?:can|could|would|will|may) (?:you|u|i|we)|(?:id|wed|(?:i|we) would) (?:like|love)(?: to)?"
    r"|(?:i|we) (?:want|need|have) to|(?:i|we) (?:want|need|wanna)|help me|try to) )*"
)
_TABLE = r"(?:tables?|reservations?|bookings?|resy|res)"
_BOOKS = regex(
    rf"{_POLITE}(?:book|reserve|get (?:me|us) in(?:to| at)"
    rf"|(?:make|get|have|find|grab)(?: me| us)? an? (?:\w+ )?{_TABLE}"
    rf"|(?:an? )?(?:table|reservation)(?= for| at| on| tonight| tomorrow| please|$)"
    rf"|(?:do you have|have you got|is there|are there|got|any|check)(?: an?| any)?(?: free)?"
    rf" (?:{_TABLE}|availability|room|space)|availability)\b"
)
_HAS_BOOKED = regex(
    r"(?:(?:ok|okay|yes|done|great|thanks|just|all|its|it is|i|we|ive|weve|have|already) )*"
    rf"(?:booked|reserved|(?:got|made) (?:us )?(?:a|the) {_TABLE})\b"
    rf"|(?:i|we) have a {_TABLE} at\b"
)
_NO_TABLE_AFTER_ALL = regex(
    r"\bbooked (?:up|out|solid)\b|\b(?:cancell?ed|fell through)\b"
    r"|\b(?:booked|reserved) (?:\w+ )?(?:flights?|hotel|tickets?|train|cab|taxi|(?:baby)?sitter)\b"
)
_SHOWS = regex(
    rf"{_POLITE}(?:(?:show|list|see|view|check|what are|whats|when is|whens|when are)"
    r"(?: me| us)? )?(?:(?:my|our|the) )?(?:upcoming |next )?"
    r"(?:bookings|reservations|plans)(?: please)?"
    rf"|{_POLITE}(?:(?:show|see|check|when is|whens|what time is)(?: me| us)? )?(?:my|our) "
    r"(?:next )?(?:booking|reservation|table)(?: please)?"
    r"|(?:when|what time)(?: is|s) (?:my|our|the) (?:booking|reservation|table) (?:at|for) .+"
    r"|what (?:have|did|do) (?:i|we)(?: got| have)? (?:book|booked|planned)"
    rf"|(?:do|have) (?:i|we)(?: still)? (?:have|got) (?:(?:a|any) (?:{_TABLE}|plans)"
    r"|anything (?:booked|planned|on|for|this|next|tonight|tomorrow))\b.*"
    rf"|(?:what|which|how many) (?:{_TABLE}|plans) (?:do|did|have) (?:i|we)\b.*"
    r"|(?:did|have) (?:i|we)(?: already)? (?:book|booked|reserved?)\b.*"
    r"|(?:when|what time) (?:are we|am i) (?:going|booked|eating|due)\b.*"
    r"|is (?!.*\bfully\b).+ booked(?: yet)?|(?:whats|what is) (?:booked|planned|coming up)\b.*"
    rf"|(?:is|was|did) (?:my|our) {_TABLE}\b.* (?:confirmed|on|ok|through|booked)"
    rf"|(?:whats|what is|what was) (?:my|our)(?: {_TABLE})? (?:reference|confirmation)\b.*"
)
_MOVES = regex(
    rf"{_POLITE}(?:move|change|reschedule|push|shift|switch|make it|(?:come|do) .* instead)\b"
)
_CANCELS = regex(rf"{_POLITE}(?:cancel|call off|unbook)\b")
_CANNOT_COME = regex(
    r"\b(?:i|we) (?:can['’]?t|cannot|can no longer|won['’]?t be able to) (?:come|make it)"
    r"(?: after all| any ?more)?\b",
    re.IGNORECASE,
)
_ADJUSTS = regex(
    rf"{_POLITE}(?:come|do|(?:well|therell|(?:we|there) will) be|(?:were|we are) now)\b"
)
_CLAUSE_BREAK = regex(r"[,;.!?]+ (?:so |but )?| (?:so|but|because|since|due to|[-–—]) ")
MOST_CLAUSES = 8
_DATE_NIGHT = regex(
    rf"{_POLITE}(?:plan|organi[sz]e|arrange|schedule|set up|book)(?: me| us)?(?: an?| our| my)?"
    r"(?: \w+){0,3} (?:date night|night out)\b"
    rf"|{_POLITE}(?:plan|organi[sz]e|arrange|book)(?: me| us)? an?(?: \w+)? date\b"
    r"|(?:a )?date night (?:this|next|in the next) (?:week|weekend|month)\b"
)
_OTHER_BUSINESS = regex(
    r"\b(?:open|search|find|near|(?:some|any)?where|went|visited|ate|remove|undo|poll|vote|rate|note|list|cancel"
    r"|scout|discover|usual|usually|settings|show|hours|top|details|plan|dont)\b"
)
_GIVES_UP = regex(
    r"(?:(?:actually|oh|no|ok) )*(?:never ?mind|forget (?:about )?(?:it|that)|scrap that|leave it"
    r"|(?:(?:i|we) )?dont (?:want to )?book(?: \w+)?|no thanks)"
    rf"|{_POLITE}cancel(?: it| that| this)?(?: please)?"
)
_NO_LUCK = regex(
    r"(?:(?:theyre|they are|its|it is|it was) )?(?:all )?"
    r"(?:full|fully booked|sold out|booked (?:up|out|solid))"
    r"|(?:(?:theres|there is|they have) )?(?:no|nothing)"
    r" (?:tables?|availability|available|free)\b.*"
)
_UNDECIDED = regex(
    r"(?:any ?(?:day|time|where|thing)|whenever|wherever|not sure|(?:i )?dont (?:know|mind)|early"
    r"|earlier|late|later|(?:in the )?(?:morning|afternoon|evening)|a few|some friends)"
    r"(?: is fine)?"
)
_COMMANDS = regex(
    r"(?:please )?(?:add|skip|tell|what(?! about)|whats|which|who|whos|why|how(?! about)|is|does"
    r"|export|import|invite|set|delete|drop|rename|mark|tag|save|share|sync|recommend|suggest"
    r"|(?:i|we) (?:like|love|hate|prefer|live)|help|thanks|thank|(?:hi|hello)(?=$| there$)|stop"
    r"|never|nevermind)\b"
)
_PLACES = ("first", "second", "third", "fourth", "fifth")
_POINTS = regex(
    rf"\b(?:the (?P<place>{'|'.join(_PLACES)})(?: one| place|\s*$)|number (?P<number>\d\d?)\b"
    r"|(?<=book )(?:it|th(?:at|is)(?: one| place|\s*$))\b|there\b)",
    re.IGNORECASE,
)
_NO_PART_OF_A_NAME = frozenset(
    fold(
        "somewhere something anywhere anything place places spot nice good cheap romantic nearby"
        " birthday anniversary outside inside patio window friends family first second third last"
        " week month weekend dont havent didnt cant not yet booked they theyre is was know"
        " latest earliest most least same"
    ).split()
)
_FILLER = frozenset(
    fold(
        "a about actually again ah all already also am an and any are around at availability"
        " afraid available come dine eat everything into sometime unfortunately"
        " be better book booked booking bookings breakfast brunch but by call can cancel change"
        " check coming could date day dinner do done fine for free get go got grab great have hello"
        " help hey hi hmm how i id if im in instead is it its ive just lets like love lunch made"
        " make may maybe me mean meant move my need no now of off oh ok okay on only oops our party"
        " people perfect plan plans please pls push rather res reschedule reservation reservations"
        " reserve reserved resy room say shift should so sorry space sure switch table tables"
        " thanks that the then there think this time to try u umm unbook us wait wanna want we"
        " wed well weve what will with works would yeah yes you"
    ).split()
)


def asks_to_book(text: str) -> bool:
    return bool(_from_clause(_BOOKS, text)) and not (plans_a_date(text) or has_booked(text))


def has_booked(text: str) -> bool:
    words, asks = fold(text), text.rstrip().endswith("?")
    return bool(_HAS_BOOKED.match(words)) and not (asks or _NO_TABLE_AFTER_ALL.search(words))


def asks_to_see(text: str) -> bool:
    return _SHOWS.fullmatch(fold(text)) is not None


def asks_to_move(text: str) -> bool:
    return _MOVES.match(fold(text)) is not None


def asks_to_cancel(text: str) -> bool:
    return _CANCELS.match(fold(text)) is not None


def adjusts(text: str) -> bool:
    """ "We'll be 4" and "can we come at 8" change a booking, for someone who has one."""
    return _ADJUSTS.match(fold(text)) is not None


def as_an_order(text: str) -> str:
    """A change or a cancellation without what leads up to it: "Something came up, please…"."""
    if order := _from_clause(_MOVES, text) or _from_clause(_ADJUSTS, text):
        return order
    return _from_clause(_CANCELS, _CANNOT_COME.sub("cancel", text, count=1)) or text


def clauses(text: str) -> list[str]:
    return _CLAUSE_BREAK.split(text, maxsplit=MOST_CLAUSES)


def _from_clause(pattern: re.Pattern[str], text: str) -> str | None:
    """The text from the first clause that opens with `pattern`, unless other business leads."""
    starts = [0, *(each.end() for each in _CLAUSE_BREAK.finditer(text))][:MOST_CLAUSES]
    clauses = (text[at:] for at in starts if not other_business(text[:at]))
    return next((each for each in clauses if pattern.match(fold(each))), None)


def plans_a_date(text: str) -> bool:
    return _DATE_NIGHT.match(fold(text)) is not None


def names_a_booking(text: str) -> bool:
    return re.search(rf"\b(?:{_TABLE}|plans?|dinner|lunch|brunch)\b", fold(text)) is not None


def moves_a_booking(text: str) -> bool:
    return asks_to_move(text) and bool(
        re.search(rf"\b(?:my|our) (?:\w+ ){{0,3}}{_TABLE}\b", fold(text))
    )


def points_back(text: str) -> bool:
    return re.search(r"\b(?:it|that|there|instead)\b", fold(text)) is not None


def other_business(text: str) -> bool:
    """The message is for another capability, even if a booking question is waiting."""
    return _OTHER_BUSINESS.search(fold(text)) is not None


def gist(text: str) -> str:
    """The text without the filler at either end: `book us a table at Pier 5` is `Pier 5`."""
    words = text.split()
    says = [n for n, word in enumerate(words) if not set(fold(word).split()) <= _FILLER]
    return " ".join(words[says[0] : says[-1] + 1]).strip(',.!?;:"“”') if says else ""


def first_clause(text: str) -> str:
    named = re.split(r"\b(?:called|named) ", text)[-1]
    return gist(re.split(r"[,;.!?] | (?:for|with|because|please|under) ", gist(named))[0])


def gives_up(text: str) -> bool:
    return _GIVES_UP.fullmatch(fold(text)) is not None


def had_no_luck(text: str) -> bool:
    return _NO_LUCK.fullmatch(fold(text)) is not None


def is_undecided(text: str) -> bool:
    return _UNDECIDED.fullmatch(fold(text)) is not None


def pointed_at(text: str) -> tuple[int | None, str]:
    """The 2 of "the second one", or 0 for "it", and the text without those words."""
    if not (found := _POINTS.search(text)):
        return None, text
    place = (
        _PLACES.index(found["place"].lower()) + 1 if found["place"] else int(found["number"] or 0)
    )
    return place, text[: found.start()] + text[found.end() :]


def could_be_a_name(text: str) -> bool:
    words = fold(text).split()
    plain = 0 < len(words) <= LONGEST_NAME and "://" not in text
    return plain and _NO_PART_OF_A_NAME.isdisjoint(words) and not _is_a_kind_of_place(text)


def is_plainly_a_name(text: str) -> bool:
    """With no "book" or "at" before it, "North Indian" is more likely a search."""
    words = fold(text).split()
    kinds = (" ".join(words), *words[:1])
    a_kind = any(map(vocabulary.is_a_kind, kinds)) or not vocabulary.CUISINE_NAMES.isdisjoint(words)
    return text.istitle() and not a_kind


def _is_a_kind_of_place(text: str) -> bool:
    """ "Thai food" and "best ramen in town" are; "sushi taro" and "Best Ramen" may be names."""
    words = fold(text).split()
    is_a_kind = vocabulary.is_a_kind if text.istitle() else vocabulary.is_known
    others = {word for word in words if not is_a_kind(word)}
    if others == {*words} or (len(words) > 1 and text.istitle()):
        return False
    return others <= vocabulary.FILLER or not others.isdisjoint({"best", "food", "in", "a", "some"})


def offers_another(text: str) -> bool:
    return (
        re.search(r"\b(?:instead|rather|actually|meant?|no|try|how about)\b", fold(text))
        is not None
    )


def is_a_command(text: str) -> bool:
    """It asks or orders something, as the name of a restaurant does not."""
    return _COMMANDS.match(fold(text)) is not None
