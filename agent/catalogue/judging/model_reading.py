"""A model points at a page's restaurants; code cuts them out, and keeps what their lines hold."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from agent.catalogue.extraction import closures
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.entries import as_closed
from agent.catalogue.extraction.group_labels import Group, groups_of
from agent.catalogue.extraction.list_page import entries_of
from agent.catalogue.extraction.name_styles import EntryStart, NameStyle
from agent.catalogue.extraction.names import Heading, could_be_a_name, heading_of, is_named_in
from agent.catalogue.extraction.quotes import sentences_of
from agent.catalogue.extraction.sections import Section, section_of
from agent.catalogue.judging.page_parts import PagePart, PageReading, PlaceOnPage
from agent.catalogue.judging.stated_facts import as_printed, rank_in, with_stated_facts
from agent.domain.page_lines import PageLine
from agent.domain.pages import ExtractedPage, PageEntry, PageKind, PageText
from agent.text import fold
from agent.values import Frozen

_FEWEST_ON_A_LIST = 2
_FEWEST_ON_A_LIST_OF_CLOSURES = 3
_CLOSED = ("closed", "branch closed")
_NO_RESTAURANT = r"(?<!chef )(?<!owner )(?<!restaurateur )(?<!\bin )"


class EntryToJudge(Frozen):
    """An entry, with the kind of writing that it is: one article may both review and announce."""

    kind: PageKind
    entry: PageEntry


@dataclass
class _Place:
    """One whose name the page bears out."""

    name: str
    """As the page spells it."""
    said: PlaceOnPage
    lines: set[int]
    """Their places among the page's lines, from 0."""


def entries_read(
    page: ExtractedPage, answers: Sequence[tuple[PagePart, PageReading | None]]
) -> list[EntryToJudge]:
    """The model's entries in place of the rules', which serve wherever it gave no usable answer."""
    by_rules = [EntryToJudge(kind=page.kind, entry=entry) for entry in page.entries]
    given = [(part, answer) for part, answer in answers if answer]
    if not given or not page.unsure:
        return by_rules
    is_whole = len(given) == len(answers)
    on_topic = [(part, answer) for part, answer in given if answer.about == "restaurants"]
    places = _places(page.title, page.unsure.lines, on_topic)
    if not places:
        return [] if is_whole and not on_topic else by_rules
    named = {fold(place.name) for place in places}
    unread = [] if is_whole else [e for e in by_rules if fold(e.entry.name) not in named]
    return [*_entries(page, page.unsure, places), *unread]


def _places(
    title: str, lines: Sequence[PageLine], answers: Sequence[tuple[PagePart, PageReading]]
) -> list[_Place]:
    """Each place once, though it stand in two parts. Another address or town is a branch."""
    by_name: dict[str, list[_Place]] = defaultdict(list)
    for part, answer in answers:
        for said in answer.places:
            own = {n - 1 for n in part.numbers if any(r.first <= n <= r.last for r in said.lines)}
            name = _name_in(said.name, [*(lines[at].text for at in sorted(own)), title])
            if not name or not own:
                continue
            namesakes = by_name[fold(name).removeprefix("the ")]
            if same := next((p for p in namesakes if not _are_branches(p.said, said)), None):
                same.lines |= own
                fuller = said if said.closure else same.said
                same.said = fuller.model_copy(update={"facts": same.said.facts + said.facts})
            else:
                namesakes.append(_Place(name, said, own))
    return sorted((p for each in by_name.values() for p in each), key=lambda p: min(p.lines))


def _name_in(name: str, texts: Sequence[str]) -> str | None:
    """A name that only ever follows "chef" or "in" is a person's or an area's."""
    if not could_be_a_name(name):
        return None
    spelt = next(filter(None, (as_printed(name, text, _NO_RESTAURANT) for text in texts)), None)
    # "minibar" heads its own entry. "crab rice" only stands in a sentence.
    if spelt and spelt.islower() and not any(spelt in text[: len(spelt) + 8] for text in texts):
        return None
    return spelt


def _are_branches(one: PlaceOnPage, other: PlaceOnPage) -> bool:
    def where(place: PlaceOnPage, kind: str) -> str:
        stated = (fold(f.text.partition(",")[0]) for f in place.facts if f.kind == kind)
        return next(stated, "")

    pairs = ((where(one, kind), where(other, kind)) for kind in ("address", "town"))
    return next((first != second for first, second in pairs if first and second), False)


def _entries(
    page: ExtractedPage, text: PageText, places: Sequence[_Place]
) -> Iterator[EntryToJudge]:
    article = Article(text.url, page.title, page.dated, text.seen_on, text.lines)
    groups = groups_of(text.lines)
    sharing: dict[int, list[str]] = defaultdict(list)
    for place in places:
        for at in place.lines:
            sharing[at].append(place.name)
    sections = [_section(place, article, groups, sharing) for place in places]
    kind, entries = entries_of(article, sections)
    is_a_list = len(places) >= _FEWEST_ON_A_LIST and (
        page.kind is not PageKind.PROSE or article.promises_a_list
    )
    if kind is PageKind.CLOSURES or not is_a_list:
        kind = PageKind.PLACE if page.kind is PageKind.PLACE else PageKind.PROSE
    lists_closures = _lists_closures(places, entries)
    for place, section, entry in zip(places, sections, entries, strict=True):
        own = [line.text for line in section.lines]
        entry = with_stated_facts(entry, place.said.facts, own, article)
        if not is_a_list:
            entry = entry.but(position=rank_in(place.said.facts, [page.title, *own], marked=True))
        if place.said.status in _CLOSED:
            # One whose closure is not borne out is no recommendation either.
            if closed := _closed(entry, place.said, article.title, lists_closures):
                yield EntryToJudge(kind=PageKind.CLOSURES, entry=closed)
        elif place.said.status != "paused":
            entry = entry.but(closed=False, closure_quote=None, one_branch_closed=False)
            is_announced = place.said.status == "announced"
            yield EntryToJudge(kind=PageKind.OPENINGS if is_announced else kind, entry=entry)


def _lists_closures(places: Sequence[_Place], entries: Sequence[PageEntry]) -> bool:
    """Whatever its title: the model finds most of its places closed, and their words agree."""
    ended = sum(
        place.said.status in _CLOSED and closures.speaks_of_closing(entry.text)
        for place, entry in zip(places, entries, strict=True)
    )
    return ended >= _FEWEST_ON_A_LIST_OF_CLOSURES and ended > len(places) / 2


def _section(
    place: _Place, article: Article, groups: Sequence[Group], sharing: Mapping[int, list[str]]
) -> Section:
    start = min(place.lines)
    lines = [
        own
        for at in range(start, max(place.lines) + 1)
        # A picture has no number of its own, and goes with the lines on both sides of it.
        if at in place.lines or (not article.body[at].text and at - 1 in place.lines)
        for own in _own_part(article.body[at], place.name, sharing.get(at, []))
    ]
    rank = rank_in(place.said.facts, [line.text for line in lines], marked=False)
    own = tuple(part for line in lines for part in _without_the_name(line, place.name))
    return Section(Heading(place.name, rank), own, start, groups[start].label_for(NameStyle.BULLET))


def _own_part(line: PageLine, name: str, sharers: Sequence[str]) -> list[PageLine]:
    """In a shared line, a sentence is about the first place that it names, or the one before."""
    if len(sharers) < 2:
        return [line]
    own, subject = [], None
    for sentence in sentences_of(line.text) if line.is_prose else ():
        found = [
            (sentence.index(spelt), -len(each), each)
            for each in sharers
            if (spelt := as_printed(each, sentence))
        ]
        if (subject := min(found)[2] if found else subject) == name:
            own.append(sentence)
    text = " ".join(own)
    return (
        [PageLine(text, links=tuple(each for each in line.links if each.text in text))]
        if own
        else []
    )


def _without_the_name(line: PageLine, name: str) -> Sequence[PageLine]:
    """What stands beside a name is read as lines of its own, and the name as no fact."""
    before, found, rest = line.text.partition(name)
    if not found or len(before) > len("No. 100: ") or re.search(r"[a-z]{3}", before):
        return [line]
    if line.is_prose and not re.match(r":| [(|–—-]|—", rest):
        return [line]
    if line.is_row or not line.is_prose:
        asides = heading.asides if (heading := heading_of(line.text)) else ()
        if asides:
            return [*map(PageLine, asides), replace(line, text="", level=0)]
    return section_of(Heading(name), EntryStart(0, name, rest), line, "").lines


def _closed(
    entry: PageEntry, said: PlaceOnPage, title: str, lists_closures: bool
) -> PageEntry | None:
    """A closure overrules every guide, so it needs the page's own sentence about this place.

    On a list of closures, any sentence of its entry is about it. Elsewhere one must name it.
    """
    sentences = [*sentences_of(entry.text), title]
    quoted = fold(said.closure or "")
    found = (
        at
        for at, sentence in enumerate(sentences)
        if quoted and (quoted in (words := fold(sentence)) or (words and words in quoted))
        if lists_closures or is_named_in(sentence, entry.name)
    )
    if (at := next(found, None)) is not None:
        if closures.is_a_pause(" ".join(sentences[at : at + 2])):
            return None
        entry = as_closed(entry, sentences[at])
    if not entry.closed:  # Nor did the rules find it so.
        return None
    return entry.but(one_branch_closed=entry.one_branch_closed or said.status == "branch closed")
