"""Taking part of the last search back: "forget Dupont", "drop the price", "any cuisine"."""

import re
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from agent.errors import Refusal
from agent.language.negation import WAIVER
from agent.language.politeness import INTERJECTION
from agent.search.parsing.location import areas_called
from agent.search.parsing.query import LONGEST_REQUEST, parse_query
from agent.search.query import FILTERS, SearchQuery, cleared
from agent.search.vocabulary import AWARDS, FILLER, forms_of, terms_in
from agent.text import fold

LONGEST_FILTER = 3
"""In words. More may hold what is wanted too: "don't need fancy just good pasta"."""

_FIELDS = {
    r"prices?(?: range)?|budget|cost|money": FILTERS["price"],
    r"time|day|date|hours": FILTERS["time"],
    r"distance|radius": FILTERS["distance"],
    r"area|location|neighbou?rhood|anywhere": ("near", "near_me", *FILTERS["distance"]),
    r"awards?|stars?|michelin": FILTERS["award"],
    r"cuisines?": FILTERS["cuisine"],
    r"mood|vibe|occasion": ("moods",),
    r"party(?: size)?": ("party",),
    r"been": FILTERS["visits"],
    r"list": FILTERS["list"],
    r"exclusions?|rule nothing out": FILTERS["shunned"],
}
"""What people call each kind of filter."""
_STATED_TOGETHER = (
    *(FILTERS[name] for name in ("price", "time", "award", "visits", "list")),
    ("within_km",),
    ("near_me",),
    ("order",),
)
_A_KIND = "|".join(_FIELDS)
_ONWARDS = r"make it|(?:what|how) about|try|show|find|let['’]?s|just|cheaper|closer|nearer"
_START = (
    rf"(?i)(?:^|(?<=[,;.!])|\b(?:and|but)\b) *+(?:(?:ok|okay|just|please|{INTERJECTION}) ){{0,6}}"
)
_END = rf"(?= ?(?:$|[,;!?]|\.(?!\d)|\b(?:but|(?:and )?(?:{_ONWARDS}))\b))"
_NAMED = r"(?P<named>[^,;!?]{1,100}?)"
_NOT_WANTED = [
    re.compile(
        rf"{_START}(?:(?:i|we|it) )?(?:{WAIVER}|forget|ignore)(?: about)?(?: it to)?(?: be| have)?"
        rf"(?<! to) (?!to |(?:an? )?(?:reservation|booking)){_NAMED}{_END}"
    ),
    re.compile(
        rf"{_START}{_NAMED} (?:(?:does|do)(?:n['’]?t| not) matter|is optional"
        r"|(?:is not|isn['’]?t|not) (?:needed|necessary|required))\b"
    ),
]
_PERHAPS_NOT_WANTED = [
    re.compile(rf"{_START}(?:drop|remove|skip|scrap|scratch|ditch|lose) {_NAMED}{_END}"),
    re.compile(rf"{_START}any (?P<named>{_A_KIND})(?: is fine| will do)?{_END}"),
    re.compile(rf"{_START}(?P<named>{_A_KIND}) or not{_END}"),
    re.compile(rf"{_START}(?P<named>anywhere|rule nothing out)(?: is fine| will do)?{_END}"),
]
"""These count only where the last search has the thing, since "drop Juniper" edits the list."""
_AROUND_A_NAME = re.compile(
    r"^(?:(?:the|an?|that|being|in|near(?! me| us| here| home)) )+"
    r"|(?: (?:filter|limit|part|bit|thing|then|please)){1,6}$"
)


class DroppedFilters(NamedTuple):
    query: SearchQuery
    """What is left of the last search."""
    rest: str
    """Whatever else was said."""


def may_drop_filters(text: str) -> bool:
    return any(each.search(text) for each in (*_NOT_WANTED, *_PERHAPS_NOT_WANTED))


def parse_dropped_filters(
    text: str, query: SearchQuery, now: datetime, areas: Collection[str] = ()
) -> DroppedFilters:
    if len(text) > LONGEST_REQUEST or not may_drop_filters(text):
        return DroppedFilters(query, text)
    rest = text
    for pattern in (*_NOT_WANTED, *_PERHAPS_NOT_WANTED):
        for found in reversed(list(pattern.finditer(rest))):
            first, *others = re.split(r"(?i) (?:and|or) ", found["named"])
            less = without_filter(first, query, now, areas)
            if not less and (pattern not in _NOT_WANTED or len(first.split()) > LONGEST_FILTER):
                continue
            query, kept = less or query, list[str]()
            for named in others:
                less = without_filter(named, query, now, areas)
                query, kept = (less, kept) if less else (query, [*kept, named])
            rest = ", ".join([rest[: found.start()], *kept, rest[found.end() :]])
    return DroppedFilters(query, rest.strip(" ,;.!"))


def without_filter(
    named: str, query: SearchQuery, now: datetime, areas: Collection[str]
) -> SearchQuery | None:
    """`None` unless the query has what is named: "Thai Square" is more than its "Thai"."""
    name = _AROUND_A_NAME.sub("", fold(named))
    for called, fields in _FIELDS.items():
        if re.fullmatch(called, name) and cleared(query, *fields) != query:
            return cleared(query, *fields)
    if elsewhere := _without_area(name, query, areas):
        return elsewhere
    try:
        stated = parse_query(named if "$" in named else name, now)
    except Refusal:
        return None
    less = _without_stated(stated, query)
    return None if less == query or stated.near else less


def _without_area(name: str, query: SearchQuery, areas: Collection[str]) -> SearchQuery | None:
    if not query.near or name in FILLER:
        return None
    asked, meant = query.near.split(" or "), areas_called(name, areas)
    others = [
        each
        for each in asked
        if not (areas_called(name, [each]) or meant & areas_called(each, areas))
    ]
    if others == asked:
        return None
    return (
        query.but(near=" or ".join(others))
        if others
        else cleared(query, "near", *FILTERS["distance"])
    )


def _without_stated(stated: SearchQuery, query: SearchQuery) -> SearchQuery:
    named = {*stated.moods, *stated.cuisines, *stated.needs, *stated.shunned}
    named |= {*terms_in(stated.words)}
    held = {*query.moods, *query.cuisines, *query.needs, *terms_in(query.words)}
    held |= {*query.shunned} & {*stated.shunned}
    gone = {each for each in held for name in named if {*forms_of(each)} & {*forms_of(name)}}
    if len(gone) < len(named):
        return query
    if stated.award:
        gone |= AWARDS.keys() & query.shunned
    for fields in _STATED_TOGETHER:
        if cleared(stated, *fields) != stated:
            query = cleared(query, *fields)
    return query.without(gone).allowing(gone)
