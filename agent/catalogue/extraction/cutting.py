"""Finding the list in an article.

A list marks all its names alike: with one level of heading, in bold, as links or with numbers. So
each way of marking is tried, and the one whose sections read most like entries wins.
"""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.bare_lists import bare_list_in
from agent.catalogue.extraction.boilerplate import is_byline
from agent.catalogue.extraction.closures import closing_sentence, speaks_of_closing
from agent.catalogue.extraction.facts import is_text, states_facts
from agent.catalogue.extraction.groups import groups_of
from agent.catalogue.extraction.heading_affixes import without_shared_pattern
from agent.catalogue.extraction.marks import Mark, openings_of
from agent.catalogue.extraction.names import (
    is_an_area_in,
    look_like_restaurants,
    looks_like_a_restaurant,
)
from agent.catalogue.extraction.sections import Section, sections_at
from agent.catalogue.extraction.topic import Subject, are_of_restaurants
from agent.catalogue.extraction.vocabulary import FOOD, PREMISES, count_of, is_made_of
from agent.domain.pages import PageKind
from agent.text import fold

_LONGEST_TEASER = 250
_FEWEST_SURE = 2
_FEWEST_UNMARKED = 5
_MOST = 0.7
_ENOUGH_TO_TELL = 4
# A vaguer mark also catches captions and asides, so it wins only by a margin.
_TRUST = {Mark.BOLD_LINE: 0.9, Mark.NUMBER: 0.85, Mark.IN_A_SENTENCE: 0.5, Mark.ANY_HEADING: 0.7}
_TRUST_IN_OTHER_MARKS = 0.75


def cut(article: Article) -> list[Section]:
    """A section for each restaurant, or none where the article is no list of restaurants."""
    groups = groups_of(article.body)
    is_news = article.kind in (PageKind.OPENINGS, PageKind.CLOSURES)
    cuts = {
        mark: _entries(sections_at(article.body, mark, openings, groups), mark, article)
        for mark, openings in openings_of(article.body, is_news=is_news).items()
    }
    best = max(cuts, key=lambda mark: _weight(cuts[mark], mark, article), default=Mark.H1)
    described = _of_restaurants(cuts.get(best, []), article.subject)
    if cuts.get(best) and not described and len(cuts[best]) > 2:
        return []
    return _joined(described, bare_list_in(article, groups), article)


def _entries(sections: Sequence[Section], mark: Mark, article: Article) -> list[Section]:
    """The sections that are about a place, judged against the others of their mark."""
    own = [s for s in sections if not (_is_teaser(s) or article.is_published_by(s.heading.name))]
    sections = without_shared_pattern(own, article.title)
    if sum(map(_names_no_business, sections)) > len(sections) / 2:
        return []
    if mark is Mark.ANY_HEADING:
        addressed = [each for each in sections if each.has_address]
        return addressed if len(addressed) >= _ENOUGH_TO_TELL else []
    if sum(each.has_facts for each in sections) >= max(2, len(sections) / 2):
        return [
            each
            for at, each in enumerate(sections)
            if each.has_facts
            or _is_borne_out(each, mark, article)
            or (mark <= Mark.H6 and 0 < at < len(sections) - 1 and each.topic.is_eating_out)
        ]
    if len(sections) == 1 and not sections[0].has_facts and mark is not Mark.IN_A_SENTENCE:
        return []
    described = [
        each
        for each in sections
        if each.text or _is_borne_out(each, mark, article) or each.has_facts
    ]
    names = [each.heading.name for each in described]
    share = sum(_is_borne_out(each, mark, article) for each in described) / max(len(names), 1)
    if len(set(names)) == article.count_promised:
        return described
    is_marked = share >= (1 / 3 if mark <= Mark.NUMBER else 1 / 2)
    if not (is_marked or look_like_restaurants(names) or _keep_the_promise(described, article)):
        return []

    def is_doubtful(section: Section) -> bool:
        is_plain = not looks_like_a_restaurant(section.heading.name)
        return is_plain and not _is_borne_out(section, mark, article)

    kept = [each for each in described if each.topic.is_eating_out or not is_doubtful(each)]
    if share < _MOST:
        return kept
    # An introduction and a conclusion are often headed just as the entries are.
    return list(dropwhile(is_doubtful, list(dropwhile(is_doubtful, kept[::-1]))[::-1]))


def _keep_the_promise(sections: Sequence[Section], article: Article) -> bool:
    """A list's text need never repeat its names, but an essay's subheadings are everyday words."""
    if len(sections) < _FEWEST_UNMARKED:
        return False
    if not (article.promises_restaurants or article.has_about(len(sections))):
        return False
    everyday = frozenset(word for each in sections for word in each.text.split() if word.islower())
    are_names = sum(not is_made_of(everyday, each.heading.name) for each in sections)
    on_food = sum(each.topic.is_eating_out for each in sections)
    return min(are_names, on_food) >= _MOST * len(sections)


def _is_borne_out(section: Section, mark: Mark, article: Article) -> bool:
    """Whether anything tells this name from one of an essay's subheadings.

    Facts count only above the prose, since an essay too may end with its subject's address.
    """
    if not (section.text or section.has_facts):
        return bool(section.heading.number or section.is_linked) and mark <= Mark.NUMBER
    if section.group or section.heading.number or section.is_linked:
        return True
    if article.kind is PageKind.CLOSURES and speaks_of_closing(section.text):
        return True
    if mark is Mark.IN_A_SENTENCE:
        is_news = closing_sentence(section.heading.name, section.text) is not None
        return is_news or article.kind is PageKind.OPENINGS
    above = list(takewhile(lambda line: not is_text(line), section.lines))
    return states_facts(above) or section.names_itself


def _is_teaser(section: Section) -> bool:
    signed = any(map(is_byline, section.lines))
    return signed and not section.has_address and len(section.text) < _LONGEST_TEASER


def _names_no_business(section: Section) -> bool:
    """Whether its own text takes the name for an area, a chef or a dish."""
    name, text = section.heading.name, section.text
    if is_made_of(FOOD, name) and not section.has_address:
        return True
    is_a_common_noun = " " in name and not name.islower() and f" {name.lower()}" in text
    is_another_name = is_an_area_in(text, name) or f"chef {fold(name)}" in fold(text)
    return (is_a_common_noun and name not in text) or (is_another_name and not section.names_itself)


def _weight(sections: Sequence[Section], mark: Mark, article: Article) -> float:
    """Each name counts once, since a page may print itself twice."""
    evidence = {
        each.heading.name: 1
        + 2 * each.has_facts
        + bool(each.text)
        + (each.names_itself and mark is not Mark.IN_A_SENTENCE)
        for each in sections
    }
    trust = 1 if mark <= Mark.H6 else _TRUST.get(mark, _TRUST_IN_OTHER_MARKS)
    return sum(evidence.values()) * trust * (2 if len(evidence) == article.count_promised else 1)


def _of_restaurants(sections: Sequence[Section], subject: Subject) -> list[Section]:
    """Unless the title says that it lists restaurants, each entry has to speak of food itself."""
    # Names and addresses alone say nothing either way, unless a name gives another trade away.
    if subject is Subject.UNSTATED and not any(s.text or s.topic.other for s in sections):
        names = [each.heading.name for each in sections]
        is_short = len(names) < _ENOUGH_TO_TELL and all(each.has_address for each in sections)
        return list(sections) if is_short or look_like_restaurants(names) else []
    if not are_of_restaurants([each.topic for each in sections], subject):
        return []
    if subject is Subject.RESTAURANTS:
        return [s for s in sections if s.topic.dining or not s.topic.is_another_trade]
    on_food = [each for each in sections if each.topic.is_food]
    # Dishes and wines are described as food too, but are nowhere, and have no chef or dining room.
    are_places = sum(
        s.has_address or s.is_linked or bool(count_of(PREMISES, s.text)) for s in on_food
    )
    if are_places < len(on_food) / 3 and not look_like_restaurants(
        [s.heading.name for s in on_food]
    ):
        return []
    is_mixed = len(on_food) < len(sections)
    return [each for each in on_food if each.topic.is_eating_out or not is_mixed]


def _joined(described: list[Section], bare: list[Section], article: Article) -> list[Section]:
    """A page may describe a few of its places, and only name the rest."""
    known = {fold(each.heading.name) for each in described}
    others = [each for each in bare if fold(each.heading.name) not in known]
    named = {article.body[each.start].text for each in bare}
    districts = [s for s in described if sum(line.text in named for line in s.lines) > 1]
    if len(districts) > len(described) / 3 and not any(s.has_address for s in districts):
        return bare
    is_slight = sum(each.names_itself or each.has_address for each in described) < _FEWEST_SURE
    if is_slight and len(others) > 2 * len(known):
        return bare
    is_short = len(known) + len(others) <= (article.count_promised or 0)
    is_the_full_list = len(others) > len(bare) - len(others) >= len(known) / 2
    added = [each for each in others if is_short or is_the_full_list or each.group]
    return sorted(described + added, key=lambda each: each.start)
