"""Which of the names in its prose an article is about: the one reviewed, or all in a round-up."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from agent.catalogue.extraction.addresses import address_in
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.closures import speaks_of_closing
from agent.catalogue.extraction.facts import states_facts
from agent.catalogue.extraction.groups import Group
from agent.catalogue.extraction.marks import Mark
from agent.catalogue.extraction.names import Heading, key_of
from agent.catalogue.extraction.prose_names import ProseName, Sign
from agent.catalogue.extraction.quotes import sentences_of
from agent.catalogue.extraction.sections import Section
from agent.catalogue.extraction.topic import topic_of
from agent.domain.page_lines import Line
from agent.domain.pages import PageKind
from agent.text import fold

_FEWEST_SIGNS = 2
_FEWEST_IN_A_ROUND_UP = 3
_MOST_LINES_OF_FACTS = 4
_ON_ITS_OWN_ACCOUNT = {Sign.SET_OFF, Sign.ADDRESS, Sign.NEWS}
_OF_A_BUSINESS = {Sign.ADDRESS, Sign.OWN_LINK, Sign.VENUE, Sign.VISITED, Sign.NEWS}


def subject_of_prose(article: Article) -> str | None:
    """The one name that stands out: by the headline, by an address, and by being repeated."""
    heading = f" {fold(article.headline)} {fold(article.slug)} "

    def prominence(each: ProseName) -> int:
        key = key_of(each.name)
        is_headlined = f" {key} " in heading or f" {key}s " in heading
        is_returned_to = each.uses > 1 and bool(each.signs & {Sign.VISITED, Sign.NEWS})
        told = 2 * (is_headlined + (Sign.ADDRESS in each.signs) + is_returned_to)
        return told + min(each.uses - 1, 2) + (len(each.signs) >= _FEWEST_SIGNS)

    names = [each for each in article.prose_names if each.signs & _OF_A_BUSINESS]
    first, second, *_ = *sorted(map(prominence, names), reverse=True), 0, 0
    stands_out = first >= 3 and first - second >= 2
    return max(names, key=prominence).name if stands_out else None


def sections_in_prose(article: Article, groups: Sequence[Group]) -> list[Section]:
    """A section for each place of a round-up that is written as sentences."""
    places = [each for each in article.prose_names if len(each.signs) >= _FEWEST_SIGNS]
    if not article.is_on_eating_out:
        # A guide to a town may still send people to eat, but it has to say so.
        places = [
            p for p in places if Sign.FOOD in p.signs and p.signs & {Sign.VENUE, Sign.VISITED}
        ]
        places = places if article.count_promised is None else []
    if sum(Sign.SET_OFF in each.signs for each in places) > len(places) / 2:
        # This writer marks the places, so an unmarked name needs a paragraph of its own.
        marked = {each.home for each in places if Sign.SET_OFF in each.signs}
        places = [p for p in places if Sign.SET_OFF in p.signs or p.home not in marked]
    sections = [
        section
        for section, place in zip(_sections(article.body, places, groups), places, strict=True)
        if _is_reported(section, place, article)
    ]
    are_businesses = sum(bool(each.signs & _OF_A_BUSINESS) for each in places) >= len(places) / 2
    if article.is_news and article.promises_restaurants:
        return sections if are_businesses else []
    is_a_round_up = len(sections) >= _FEWEST_IN_A_ROUND_UP and are_businesses
    is_marked = (
        sum(bool(each.signs & _ON_ITS_OWN_ACCOUNT) for each in places) >= _FEWEST_IN_A_ROUND_UP
    )
    is_a_review = not (article.promises_restaurants or is_marked) and subject_of_prose(article)
    return sections if is_a_round_up and not (is_a_review or article.is_a_review) else []


def _is_reported(section: Section, place: ProseName, article: Article) -> bool:
    if article.kind is PageKind.CLOSURES:
        return Sign.NEWS in place.signs or (
            Sign.FOOD in place.signs and speaks_of_closing(section.text)
        )
    is_a_business = place.signs & {Sign.VENUE, Sign.NEWS} or (
        article.promises_restaurants
        and len(place.signs & _OF_A_BUSINESS) >= 1 + (not article.is_news)
    )
    said = topic_of(section.text.replace(place.name, ""))
    return bool(said.is_food or (is_a_business and not said.is_another_trade))


def _sections(
    article: Sequence[Line], places: Sequence[ProseName], groups: Sequence[Group]
) -> Iterator[Section]:
    sharing = defaultdict(list)
    for place in places:
        sharing[place.home].append(place.name)
    for place in places:
        start = place.home
        lines = [article[start]]
        if len(sharing[start]) > 1:
            text = " ".join(_said_of(place.name, lines[0].text, sharing[start]))
            lines = [Line(text, links=tuple(each for each in lines[0].links if each.text in text))]
        else:
            below = range(start + 1, min(start + _MOST_LINES_OF_FACTS, len(article)))
            own = takewhile(lambda at: at not in sharing and states_facts([article[at]]), below)
            lines += [article[at] for at in own]
        group = groups[start].label_for(Mark.BULLET)
        yield Section(Heading(place.name), tuple(lines), start, group, Sign.OWN_LINK in place.signs)


def _said_of(name: str, paragraph: str, names: Sequence[str]) -> Iterator[str]:
    """A sentence is about the places that it names, or else about those of the one before."""
    subjects: list[str] = []
    for sentence in sentences_of(paragraph):
        subjects = [each for each in names if each in sentence] or subjects
        if name in subjects and (len(subjects) == 1 or not address_in(sentence)):
            yield sentence
        elif name in subjects:
            # An address is only that of the name before it.
            starts = sorted(sentence.find(each) for each in subjects)
            clauses = (sentence[start:end] for start, end in pairwise([*starts, None]))
            yield from (clause for clause in clauses if clause.startswith(name))
