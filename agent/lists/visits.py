"""A visit as people tell of it: its rating, and how it joins those already recorded."""

import re
from collections.abc import Iterable
from datetime import date

from agent.chat.access.people import Person
from agent.chat.outbox import Posted
from agent.chat.screen import Screen
from agent.domain.lists import Diner, Values, Visit
from agent.errors import Refusal
from agent.language.numbers import UNIT, parse_number
from agent.text import fold, shorten

BEST = 5
HOW_WAS_IT = "plan:how:"
"""How the subject of the morning-after question begins."""

_SCORE = rf"(?:\d\d?(?:[.,]\d\d?)?|zero|{UNIT}|ten)"
_HALF = r" and a half|½"

RATING = re.compile(
    rf"(?<![\w.:/$-])(?P<score>{_SCORE})(?P<half>{_HALF})?"
    r"(?:(?: ?/ ?| out of )(?P<scale>5|10|five|ten)(?![\w/])(?: stars?\b)?"
    r"|[ -]?stars?\b| ?(?:[★⭐*]\ufe0f?)(?![★⭐*]))"
    r"|(?P<stars>(?:[★⭐]\ufe0f?)+)☆*"
    r"|(?:^|(?<=[,;:!.] )|(?<=- )|\b(?=(?:a|solid) ))(?:an? )?(?:solid )?"
    r"(?P<bare>[1-5](?:[.,]\d)?|(?<=\ba )(?:two|three|four|five))"
    r"(?=\s*(?:$|[,;!-]|\.(?!\d))| (?:i['’]?m?|imo|tbh|maybe)\b)",
    re.IGNORECASE,
)


_OWN_RATING = re.compile(
    rf"(?:(?P<lead>(?:i|we)(?:['’]?d| would)? (?:say|give it|gave it|rate it)|for me,?"
    rf"(?: it was| it['’]?s)?|my rating is|(?:change|bump|make) my rating(?: to)?"
    rf"|make (?:that|it)(?= \S{{1,4}} stars)) )?(?:(?:like|maybe|a solid|solid|an?) ){{0,3}}"
    rf"(?P<rating>{_SCORE}(?:{_HALF})?(?P<scale>(?: ?/ ?| out of )(?:5|10|five|ten))?(?: stars?)?)"
    r"(?P<mine> (?:from|for) (?:me|us))?(?: too)?(?=\s*(?:$|[,;:!–—-]|\.(?!\d)))",
    re.IGNORECASE,
)


def own_rating_in(text: str) -> tuple[float | None, str]:
    """The rating of an opening "4 from me", "I'd say 4" or "8/10", and the rest of the text."""
    said = _OWN_RATING.match(text)
    if not (said and (said["lead"] or said["mine"] or said["scale"])):
        return None, text
    return parse_rating(said["rating"]), text[said.end() :]


def open_meal_question(screen: Screen) -> Posted | None:
    """The "How was it?" that a rating would answer, unless the talk has turned to a place since."""
    for message in filter(None, (screen.replied_to, *screen.messages)):
        if (message.subject or "").startswith(HOW_WAS_IT) and len(message.reply.buttons) > 1:
            return message
        if len(message.reply.places) == 1:
            return None
    return None


def rating_in(text: str) -> tuple[float | None, str]:
    """The rating out of five, and the text with a comma in its place."""
    if not (said := RATING.search(text)):
        return None, text
    if said["stars"]:
        rating = float(len(said["stars"].replace("\ufe0f", "")))
    else:
        score = _number(said["score"] or said["bare"]) + (0.5 if said["half"] else 0)
        rating = score * BEST / _number(said["scale"] or "five")
    if not 1 <= rating <= BEST:
        raise Refusal(f"I take ratings from 1 to 5 stars, so I can't record “{said[0]}”.")
    return round(rating, 2), f"{text[: said.start()].rstrip()},{text[said.end() :]}"


def parse_rating(text: str) -> float:
    """The rating that the whole text is. A bare number over five is out of ten."""
    text = text.strip()
    if bare := re.fullmatch(rf"({_SCORE})(?:{_HALF})?", text, re.IGNORECASE):
        text += "/10" if _number(bare[1]) > BEST else "/5"
    if (rating := rating_in(text)[0]) is None:
        raise Refusal(f"I take ratings from 1 to 5 stars, so I can't record “{shorten(text, 40)}”.")
    return rating


def diner_of(person: Person, rating: float | None = None, words: str | None = None) -> Diner:
    return Diner(person_id=person.id, name=person.name, rating=rating, words=words)


def with_visit(own: Values, visit: Visit, *, is_only_member: bool = False) -> Values:
    """A second word on the same day adds to the first, and is not a second visit.

    What was nobody's, such as an imported rating, can only have been a list's only member's.
    """
    # A verdict's blank visit only stands in for the first that is told of.
    visits = [each for each in own.visits if not (own.verdicts and each == Visit())]
    if same_day := [at for at, each in enumerate(visits) if each.on == visit.on]:
        first = visits[same_day[-1]]
        if is_only_member and visit.diners and not first.diners:
            first = first.with_diners([visit.diners[0].but(rating=first.rating, words=first.note)])
        visits[same_day[-1]] = _joined(first, visit)
    else:
        visits.append(visit)
    in_order = sorted(visits, key=lambda each: each.on or date.min)
    return own.but(visits=tuple(in_order))


def visit_on(own: Values, day: date | None) -> Visit | None:
    """That day's visit, or with no day the latest."""
    return next((each for each in reversed(own.visits) if day in (None, each.on)), None)


def without_visit(own: Values, visit: Visit) -> Values:
    return own.but(visits=tuple(each for each in own.visits if each is not visit))


def without_rating(own: Values, visit: Visit, person_id: int | None) -> Values:
    """They were still there, and their words stay."""
    if not any(each.person_id == person_id and each.rating for each in visit.diners):
        return own
    diners = (e.but(rating=None) if e.person_id == person_id else e for e in visit.diners)
    unrated = visit.with_diners(diners)
    return own.but(visits=tuple(unrated if each is visit else each for each in own.visits))


def without_person(own: Values, person_id: int) -> Values:
    """The meals stay, for those who shared them."""
    visits = (
        visit.with_diners(each for each in visit.everyone if each.person_id != person_id)
        if visit.diners
        else visit
        for visit in own.visits
    )
    verdicts = (each for each in own.verdicts if each.person_id != person_id)
    return own.but(visits=tuple(visits), verdicts=tuple(verdicts))


def _joined(first: Visit, later: Visit) -> Visit:
    """Each person's rating replaces only their own, and their words add to their own."""
    diners: dict[object, Diner] = {}
    for diner in (*first.everyone, *later.everyone):
        # An import knows people only by name.
        name = fold(diner.name or "")
        who = diner.person_id or name
        before = diners.pop(name, None) if diner.person_id and name else None
        before = before or diners.get(who, Diner())
        words = "; ".join(_distinct([before.words, diner.words])) or None
        diners[who] = diner.but(rating=diner.rating or before.rating, words=words)
    dishes = _distinct([*first.dishes, *later.dishes])
    joined = first.but(dishes=dishes, cost=later.cost or first.cost).with_diners(diners.values())
    return joined if first.diners or later.diners else joined.but(diners=())


def _distinct(texts: Iterable[str | None]) -> tuple[str, ...]:
    return tuple({fold(each) or each: each for each in texts if each}.values())


def _number(typed: str) -> float:
    return (parse_number(typed) or 0) if typed.isalpha() else float(typed.replace(",", "."))
