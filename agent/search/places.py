"""A place as search sees it, whether it is a list's entry, in the catalogue or a house venue."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from agent.chat.place_refs import PlaceRef
from agent.domain.lists import Entry
from agent.domain.pages import Facts
from agent.domain.restaurants import MAP_SOURCE, Finding, Mention, Restaurant
from agent.domain.venues import Venue
from agent.values import Frozen

# A fetch sometimes loses the space between two paragraphs.
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:St|Mt|Dr|Mr|Co|No))[.!?][”\"’)]?(?:\s+(?=[A-Z“\"])|(?=[A-Z][a-z]))"
)


class PassageSource(Frozen):
    name: str
    url: str | None = None
    dated: date | None = None


class Passage(Frozen):
    text: str
    source: PassageSource
    label: bool = False
    """A tag such as "Date Nights" rather than prose."""


class SearchablePlace(Frozen):
    ref: PlaceRef
    restaurant_id: int | None = None
    name: str
    city: str | None = None
    facts: Facts = Facts()
    sources: Mapping[str, PassageSource] = {}
    """Who stated each of the facts, and the award."""
    passages: tuple[Passage, ...] = ()
    """What its sources say, word for word."""
    quote: Passage | None = None
    """What to say of it when nothing in particular was asked."""
    award: str | None = None
    rank: float | None = None
    visited: bool = False
    closed: bool = False
    sample: bool = False
    unreviewed: bool = False
    timezone: str | None = None
    """Where it is not the list's."""
    special_days: Mapping[date, str] = {}
    """Why its hours are not the usual ones, on the days for which it has said."""

    @property
    def key(self) -> str:
        """The same before and after a catalogue restaurant is added to a list."""
        return str(PlaceRef("restaurant", self.restaurant_id) if self.restaurant_id else self.ref)

    @property
    def has_complete_hours(self) -> bool:
        """A guide may print only a day's first service; a venue and the map give them all."""
        return self.ref.kind == "venue" or self.is_from_the_map("hours")

    def is_from_the_map(self, fact: str) -> bool:
        return fact in self.sources and self.sources[fact].name == MAP_SOURCE

    @property
    def price_band(self) -> int | None:
        return self.facts.price_band

    def sentences(self) -> Iterator[Passage]:
        for passage in self.passages:
            for text in sentences_in(passage.text):
                yield Passage(text=text, source=passage.source, label=passage.label)

    def unnamed_in(self, text: str) -> str:
        """A name misleads an embedding: The Orchard need serve no fruit."""
        return re.sub(rf"(?<!\w){re.escape(self.name)}(?!\w)", "It", text)


OWN_LIST = PassageSource(name="your list")
THE_HOUSE = PassageSource(name="the restaurant")
THE_MENU = PassageSource(name="its menu")


def restaurant_place(restaurant: Restaurant) -> SearchablePlace:
    newest_first = sorted(restaurant.mentions, key=_date_of, reverse=True)
    return SearchablePlace(
        ref=PlaceRef("restaurant", restaurant.id),
        restaurant_id=restaurant.id,
        name=restaurant.name,
        city=restaurant.city,
        facts=restaurant.facts,
        sources=_who_states(restaurant, newest_first),
        passages=(
            *(_passages(newest_first) or _summed_up(restaurant)),
            *_tags(restaurant.findings),
        ),
        quote=next(
            (Passage(text=m.quote, source=_source(m)) for m in newest_first if m.quote), None
        ),
        award=restaurant.award,
        rank=restaurant.shown_rank,
        closed=restaurant.closed,
        sample=restaurant.sample,
        unreviewed=restaurant.unreviewed,
    )


def entry_place(entry: Entry) -> SearchablePlace:
    ref = PlaceRef("entry", entry.id)
    known = (
        restaurant_place(entry.restaurant)
        if entry.restaurant
        else SearchablePlace(ref=ref, name="")
    )
    own, mapped = entry.own, [entry.mapped] if entry.mapped else []
    meals = (said for visit in own.visits for said in (visit.note, *visit.other_dishes))
    tips = (
        ": ".join(filter(None, [tip.by, tip.words]))
        for tip in own.tips
        if not (tip.words and tip.words in (own.notes or ""))
    )
    notes = dict.fromkeys([own.notes, own.description, own.reasons, *meals, *tips])
    return known.model_copy(
        update={
            "ref": ref,
            "name": entry.name,
            "facts": entry.facts,
            "sources": {
                **_who_found(entry.found, mapped),
                **known.sources,
                **dict.fromkeys(entry.own_facts, OWN_LIST),
            },
            "passages": (
                *dict.fromkeys([*known.passages, *_tags(mapped)]),
                *(Passage(text=note, source=OWN_LIST) for note in notes if note),
            ),
            "rank": entry.values.priority,
            "visited": bool(own.visits),
        }
    )


def venue_place(venue: Venue, menu: Sequence[str]) -> SearchablePlace:
    stated = {field: value for field, value in venue if value and field in Facts.model_fields}
    facts = Facts(**stated, hours=venue.hours)
    described = [Passage(text=venue.description, source=THE_HOUSE)] if venue.description else []
    dishes = [Passage(text=dish, source=THE_MENU) for dish in menu]
    return SearchablePlace(
        ref=PlaceRef("venue", venue.id),
        name=venue.title,
        facts=facts,
        sources={field: THE_HOUSE for field, value in facts if value},
        passages=(*described, *dishes),
        sample=venue.sample,
        timezone=venue.timezone,
        special_days={each.day: each.reason for each in venue.special_days if each.reason},
    )


def _date_of(mention: Mention) -> date:
    return mention.dated or mention.seen_on


def _source(mention: Mention) -> PassageSource:
    return PassageSource(name=mention.source, url=mention.url, dated=_date_of(mention))


def _passages(mentions: list[Mention]) -> tuple[Passage, ...]:
    passages: dict[str, Passage] = {}
    for mention in mentions:
        for text in filter(None, [mention.entry.text, *mention.entry.tags]):
            label = text in mention.entry.tags
            passages.setdefault(text, Passage(text=text, source=_source(mention), label=label))
    return tuple(passages.values())


def _summed_up(restaurant: Restaurant) -> tuple[Passage, ...]:
    text = restaurant.description
    return (Passage(text=text, source=PassageSource(name="the catalogue")),) if text else ()


def _who_states(restaurant: Restaurant, mentions: list[Mention]) -> dict[str, PassageSource]:
    sources: dict[str, PassageSource] = {}
    for mention in mentions:
        for field, value in mention.entry.facts:
            if value and value == getattr(restaurant.facts, field):
                sources.setdefault(field, _source(mention))
        if restaurant.award and mention.entry.award:
            sources.setdefault("award", _source(mention))
    return _who_found(restaurant.facts, restaurant.findings) | sources


def _who_found(facts: Facts, findings: Iterable[Finding]) -> dict[str, PassageSource]:
    return {
        field: _finder_of(finding)
        for finding in findings
        for field, value in finding.facts
        if value and value == getattr(facts, field)
    }


def _tags(findings: Iterable[Finding]) -> list[Passage]:
    return [Passage(text=tag, source=_finder_of(f), label=True) for f in findings for tag in f.tags]


def _finder_of(finding: Finding) -> PassageSource:
    return PassageSource(name=finding.source, url=finding.url, dated=finding.found_on)


def sentences_in(text: str) -> Iterator[str]:
    for paragraph in filter(str.strip, text.splitlines()):
        start = 0
        for end in _SENTENCE_END.finditer(paragraph):
            yield paragraph[start : end.end()].strip()
            start = end.end()
        yield paragraph[start:].strip()
