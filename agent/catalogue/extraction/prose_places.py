"""Which of the names in its prose an article is about: the one reviewed, or all in a round-up."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from agent.catalogue.extraction.addresses import address_in
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.closures import speaks_of_closing
from agent.catalogue.extraction.facts import states_facts
from agent.catalogue.extraction.group_labels import Group
from agent.catalogue.extraction.name_styles import NameStyle
from agent.catalogue.extraction.names import Heading, key_of
from agent.catalogue.extraction.prose_names import PlaceSign, ProseName
from agent.catalogue.extraction.quotes import sentences_of
from agent.catalogue.extraction.sections import Section
from agent.catalogue.extraction.topic import topic_of
from agent.domain.page_lines import PageLine
from agent.domain.pages import PageKind
from agent.text import fold

_FEWEST_SIGNS = 2
_FEWEST_IN_A_ROUND_UP = 3
_MOST_IN_A_ROUND_UP = 150
_MOST_LINES_OF_FACTS = 4
_FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e)\b")
_OF_A_PLACE = {
    PlaceSign.ADDRESS,
    PlaceSign.OWN_LINK,
    PlaceSign.LOCATED,
    PlaceSign.VISITED,
    PlaceSign.NEWS,
}
"""What a wine, a dish or a book would not show."""
_OF_A_BUSINESS = {
    PlaceSign.ADDRESS,
    PlaceSign.OWN_LINK,
    PlaceSign.VENUE,
    PlaceSign.VISITED,
    PlaceSign.NEWS,
}


def subject_of_prose(article: Article) -> str | None:
    """The one name that stands out: by the headline, by an address, and by being repeated."""
    heading = f" {fold(article.headline)} {fold(article.slug)} "

    def prominence(each: ProseName) -> int:
        key = key_of(each.name)
        is_headlined = f" {key} " in heading or f" {key}s " in heading
        is_returned_to = each.uses > 1 and bool(each.signs & {PlaceSign.VISITED, PlaceSign.NEWS})
        is_a_business = len(each.signs) >= _FEWEST_SIGNS or PlaceSign.VENUE in each.signs
        told = 2 * (is_headlined + (PlaceSign.ADDRESS in each.signs) + is_returned_to)
        return told + min(each.uses - 1, 2) + is_a_business

    names = [each for each in article.prose_names if each.signs & _OF_A_BUSINESS]
    first, second, *_ = *sorted(map(prominence, names), reverse=True), 0, 0
    stands_out = first >= 3 and first - second >= 2
    return max(names, key=prominence).name if stands_out else None


def sections_in_prose(article: Article, groups: Sequence[Group]) -> list[Section]:
    """A section for each place of a round-up that is written as sentences."""
    places = _places_named(article)[:_MOST_IN_A_ROUND_UP]
    sections = zip(_sections(article.body, places, groups), places, strict=True)
    reported = [section for section, place in sections if _is_reported(section, place, article)]
    if article.is_news and article.promises_restaurants:
        return reported
    return reported if len(reported) >= _FEWEST_IN_A_ROUND_UP and not article.is_a_review else []


def _places_named(article: Article) -> list[ProseName]:
    """The less that the title promises, the more each name has to show."""
    places = [each for each in article.prose_names if len(each.signs) >= _FEWEST_SIGNS]
    marked = [each for each in places if PlaceSign.SET_OFF in each.signs]
    is_marked = len(marked) > len(places) / 2
    if is_marked:
        # This writer marks the places, so an unmarked name needs a paragraph of its own.
        taken = {each.home for each in marked}
        places = [
            each for each in places if PlaceSign.SET_OFF in each.signs or each.home not in taken
        ]
    elif not article.promises_restaurants:
        # An essay or a profile names restaurants too, and sends nobody to them.
        is_news = (
            sum(bool(p.signs & {PlaceSign.NEWS, PlaceSign.ADDRESS}) for p in places)
            > len(places) / 2
        )
        places = places if is_news else _where_the_writer_ate(places, article)
    are_somewhere = sum(bool(each.signs & _OF_A_PLACE) for each in places)
    if article.promises_restaurants:
        return places if are_somewhere >= len(places) / 4 else []
    if not article.is_on_eating_out:
        places = [] if article.count_promised else [p for p in places if _is_eaten_at(p)]
    businesses = [each for each in places if each.signs & (_OF_A_PLACE | {PlaceSign.VENUE})]
    return businesses if are_somewhere >= len(places) / 2 else []


def _where_the_writer_ate(places: Sequence[ProseName], article: Article) -> list[ProseName]:
    """In a diary of meals, that is. A review's other meals are only comparisons."""
    own = [p for p in places if _is_eaten_at(p) and PlaceSign.VISITED in p.signs]
    in_person = sum(bool(_FIRST_PERSON.search(article.body[each.home].text)) for each in own)
    return own if in_person >= len(own) / 2 and not subject_of_prose(article) else []


def _is_eaten_at(place: ProseName) -> bool:
    return PlaceSign.FOOD in place.signs and bool(
        place.signs & {PlaceSign.VENUE, PlaceSign.VISITED}
    )


def _is_reported(section: Section, place: ProseName, article: Article) -> bool:
    if article.kind is PageKind.CLOSURES:
        return bool(place.signs & {PlaceSign.NEWS, PlaceSign.FOOD}) and speaks_of_closing(
            section.text
        )
    enough = 1 if article.is_news else _FEWEST_SIGNS
    is_vouched_for = article.promises_restaurants and len(place.signs & _OF_A_BUSINESS) >= enough
    said = topic_of(section.text.replace(place.name, ""))
    is_a_business = is_vouched_for or bool(
        place.signs & {PlaceSign.VENUE, PlaceSign.NEWS, PlaceSign.FOOD}
    )
    return said.is_food or (is_a_business and not said.is_another_trade)


def _sections(
    article: Sequence[PageLine], places: Sequence[ProseName], groups: Sequence[Group]
) -> Iterator[Section]:
    sharing = defaultdict(list)
    for place in places:
        sharing[place.home].append(place.name)
    for place in places:
        start = place.home
        lines = [article[start]]
        if len(sharing[start]) > 1:
            lines = _own_part(article[start], place.name, sharing[start])
        else:
            below = range(start + 1, min(start + _MOST_LINES_OF_FACTS, len(article)))
            own = takewhile(lambda at: at not in sharing and states_facts([article[at]]), below)
            lines += [article[at] for at in own]
        group = groups[start].label_for(NameStyle.BULLET)
        yield Section(
            Heading(place.name), tuple(lines), start, group, PlaceSign.OWN_LINK in place.signs
        )


def _own_part(paragraph: PageLine, name: str, names: Sequence[str]) -> list[PageLine]:
    """A sentence is about the places that it names, or else about those of the one before."""
    own, addresses = [], []
    subjects: list[str] = []
    for sentence in sentences_of(paragraph.text):
        subjects = [each for each in names if each in sentence] or subjects
        if name in subjects and (len(subjects) == 1 or not address_in(sentence)):
            own.append(sentence)
        elif name in subjects:
            # An address is only that of the name before it.
            starts = sorted(sentence.find(each) for each in subjects)
            clauses = (sentence[start:end] for start, end in pairwise([*starts, None]))
            addresses += [address_in(clause) for clause in clauses if clause.startswith(name)]
    text = " ".join(own)
    links = tuple(each for each in paragraph.links if each.text == name)
    return [PageLine(text, links=links), *(PageLine(each) for each in addresses if each)]
