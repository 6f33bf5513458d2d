"""A visit as people tell of it: its rating, and how it joins those already recorded."""

import re

from agent.domain.lists import Values, Visit
from agent.errors import Refusal
from agent.language.numbers import UNIT, parse_number
from agent.text import shorten

BEST = 5

_SCORE = rf"(?:\d\d?(?:[.,]\d\d?)?|zero|{UNIT}|ten)"
_HALF = r" and a half|½"

RATING = re.compile(
    rf"(?<![\w.:/$-])(?P<score>{_SCORE})(?P<half>{_HALF})?"
    r"(?:(?: ?/ ?| out of )(?P<scale>5|10|five|ten)(?![\w/])(?: stars?\b)?"
    r"|[ -]?stars?\b| ?(?:[★⭐*]\ufe0f?)(?![★⭐*]))"
    r"|(?P<stars>(?:[★⭐]\ufe0f?)+)☆*"
    r"|(?:^|(?<=[,;:!.] )|(?<=- )|\b(?=(?:a|solid) ))(?:an? )?(?:solid )?(?P<bare>[1-5](?:[.,]\d)?)"
    r"(?=\s*(?:$|[,;!-]|\.(?!\d))| (?:i['’]?m?|imo|tbh|maybe)\b)",
    re.IGNORECASE,
)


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
    if re.fullmatch(_SCORE, text, re.IGNORECASE):
        text += "/10" if _number(text) > BEST else "/5"
    if (rating := rating_in(text)[0]) is None:
        raise Refusal(f"I take ratings from 1 to 5 stars, so I can't record “{shorten(text, 40)}”.")
    return rating


def with_visit(own: Values, visit: Visit) -> Values:
    """A second word on the same day adds to the first, and is not a second visit."""
    visits = list(own.visits)
    same_day = [at for at, each in enumerate(visits) if each.on == visit.on]
    if same_day:
        first = visits[same_day[-1]]
        notes = dict.fromkeys(filter(None, (first.note, visit.note)))
        visits[same_day[-1]] = Visit(
            on=visit.on, rating=visit.rating or first.rating, note="; ".join(notes) or None
        )
    else:
        visits.append(visit)
    in_order = sorted(visits, key=lambda each: each.on.toordinal() if each.on else 0)
    return own.model_copy(update={"visits": tuple(in_order)})


def _number(typed: str) -> float:
    return (parse_number(typed) or 0) if typed.isalpha() else float(typed.replace(",", "."))
