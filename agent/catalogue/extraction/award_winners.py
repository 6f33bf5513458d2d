"""The winners on a page of awards, which are known by the prize that they stand under."""

import re
from collections.abc import Iterator
from itertools import takewhile

from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.facts import is_text
from agent.catalogue.extraction.names import Heading, heading_of, looks_like_a_restaurant
from agent.catalogue.extraction.sections import Section
from agent.catalogue.extraction.vocabulary import FOOD, VENUES, count_of
from agent.domain.page_lines import PageLine
from agent.domain.pages import PageKind

_FEWEST_WINNERS = 3
_A_PRIZE = re.compile(r"\b(?:best|outstanding|of the year|awards?|emerging|rising|choice)\b", re.I)
_A_PLACING = re.compile(
    r"\b(?:winners?|finalists?|nominees?|runners?[- ]up|commended|shortlist|mentions?|gold|silver"
    r"|bronze|(?:first|second|third) place|1st|2nd|3rd)\b",
    re.IGNORECASE,
)
_FOR_A_PLACE = re.compile(
    r"\b(?:newcomer|opening|dining|experience|hospitality|service|list|program|brunch|breakfast"
    r"|lunch|value|cuisine|eats)\b",
    re.IGNORECASE,
)
_FOR_A_PERSON = re.compile(
    r"\b(?:chef|sommelier|manager|restaurateur|bartender|baker|waiter|server)\b", re.IGNORECASE
)
_FOR_SOMETHING_ELSE = re.compile(
    r"\b(?:producer|supplier|farm|product|brand|\w{0,4}book|writer|writing|shop|store|market)s?\b",
    re.I,
)
_BETWEEN_PARTS = re.compile(r", | [|–—-] |—| \(|\)")
_AFTER_A_PERSON = re.compile(r", | [|–—-] |—| \(| (?:of|at) ")


def winners_in(article: Article) -> list[Section]:
    if article.kind is not PageKind.AWARDS or article.is_about_michelin:
        return []
    winners = list(_winners(article))
    on_food = sum(
        looks_like_a_restaurant(each.heading.name) or count_of(VENUES | FOOD, each.group) > 0
        for each in winners
    )
    return winners if len(winners) >= _FEWEST_WINNERS and on_food >= len(winners) / 4 else []


def _winners(article: Article) -> Iterator[Section]:
    prize, is_unclaimed = "", False
    for at, line in enumerate(article.body):
        label, _, named = line.text.partition(": ")
        is_set_off = bool(line.level or line.bold == (line.text,))
        if line.is_row:
            named = line.text
        elif _A_PRIZE.search(label) and (is_set_off or named):
            prize, is_unclaimed = label, True
        elif line.level and not is_unclaimed:
            prize, named = label if _A_PLACING.search(label) else "", ""
        elif not (named and _A_PLACING.search(label)):
            named = line.text if line.is_bullet or (is_unclaimed and not line.is_prose) else ""
        if named and (heading := _winner(prize, named)):
            said = takewhile(is_text, article.body[at + 1 : at + 2])
            yield Section(heading, (*map(PageLine, heading.asides), *said), at, prize)
        is_unclaimed = is_unclaimed and not named


def _winner(prize: str, named: str) -> Heading | None:
    """A person's prize goes to the restaurant after their name. A farm's or a book's is no use."""
    if _FOR_SOMETHING_ELSE.search(prize):
        return None
    if _FOR_A_PERSON.search(prize):
        named = "".join(_AFTER_A_PERSON.split(named, maxsplit=1)[1:])
    elif not (
        count_of(VENUES | FOOD, prize) or _FOR_A_PLACE.search(prize) or _A_PLACING.search(prize)
    ):
        return None
    name, *rest = _BETWEEN_PARTS.split(named, maxsplit=1)
    heading = heading_of(name)
    return heading and heading._replace(asides=tuple(rest))
