"""Finds the list of restaurants in an article.

A list styles all its names alike: with one level of heading, in bold, as links or with numbers. So
each style is tried, and the one whose sections look most like entries wins.
"""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.award_winners import winners_in
from agent.catalogue.extraction.bare_lists import bare_list_in
from agent.catalogue.extraction.boilerplate import is_boilerplate, is_byline
from agent.catalogue.extraction.closures import speaks_of_closing
from agent.catalogue.extraction.facts import is_text, states_facts
from agent.catalogue.extraction.group_labels import Group, groups_of
from agent.catalogue.extraction.heading_affixes import without_shared_pattern
from agent.catalogue.extraction.name_styles import NameStyle, entry_starts
from agent.catalogue.extraction.names import (
    NUMBERED,
    is_an_area_in,
    look_like_restaurants,
    looks_like_a_restaurant,
    looks_like_a_sight,
)
from agent.catalogue.extraction.prose_names import PlaceSign
from agent.catalogue.extraction.prose_places import sections_in_prose, subject_of_prose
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
# A vaguer style also catches captions and asides, so it wins only by a margin.
_WEIGHTS = {NameStyle.BOLD_LINE: 0.9, NameStyle.NUMBER: 0.85, NameStyle.ANY_HEADING: 0.7}
_OTHER_WEIGHT = 0.75


def find_list(article: Article) -> list[Section]:
    """A section for each restaurant, or none where the article is no list of restaurants."""
    groups = groups_of(article.body)
    by_style = {
        style: _entries(sections_at(article.body, style, candidates, groups), style, article)
        for style, candidates in entry_starts(article.body, _datelined(article)).items()
    }
    best = max(
        by_style, key=lambda style: _score(by_style[style], style, article), default=NameStyle.H1
    )
    marked = by_style.get(best, [])
    listed = _of_restaurants(marked, article)
    if listed or len(marked) <= 2:
        listed = _joined(listed, bare_list_in(article, groups), article)
    if len(winners := winners_in(article)) > 2 * sum(
        bool(s.text or s.heading.prize) for s in listed
    ):
        return winners
    return _with_those_in_prose(listed, article, groups)


def _datelined(article: Article) -> set[int]:
    """The paragraphs that open with something else than their news: "OLD TOWN — Fig has closed"."""
    if not (
        article.is_news or any(line.is_prose and line.text[:3].isupper() for line in article.body)
    ):
        return set()
    news = [each for each in article.prose_names if PlaceSign.NEWS in each.signs]
    leads = ((n.home, article.body[n.home].text.partition(n.name)[0]) for n in news)
    return {at for at, before in leads if before and not NUMBERED.fullmatch(before)}


def _with_those_in_prose(
    listed: list[Section], article: Article, groups: Sequence[Group]
) -> list[Section]:
    """Names that head their entries are the whole list, and others in its text are asides.

    But a name that opens a sentence may only happen to, and a heading may be a district's.
    """
    if len(listed) == 1 and not listed[0].group and subject_of_prose(article):
        listed = []
    heads = [each for each in listed if not article.body[each.start].is_prose]
    is_headed = sum(map(_heads_an_entry, heads)) > len(listed) / 3
    if (
        is_headed
        or article.has_about(len(listed))
        or look_like_restaurants([s.heading.name for s in heads])
    ):
        return listed
    in_prose = sections_in_prose(article, groups)
    taken = {each.start for each in in_prose}
    if heads:
        return in_prose if len(in_prose) >= len(listed) else listed
    if len(in_prose) <= len(listed):
        return listed
    others = [each for each in listed if each.start not in taken and each.names_itself]
    return sorted(in_prose + others, key=lambda each: each.start)


def _heads_an_entry(section: Section) -> bool:
    is_marked = section.is_linked or section.heading.number or states_facts(section.lines)
    return bool(is_marked) or section.names_itself or not section.text


def _entries(sections: Sequence[Section], style: NameStyle, article: Article) -> list[Section]:
    """The sections that are about a place, judged against the others of their style."""
    own = [s for s in sections if not (_is_teaser(s) or article.is_published_by(s.heading.name))]
    sections = without_shared_pattern(own, article.title)
    if sum(map(_names_no_business, sections)) > len(sections) / 2:
        return []
    sections = [each for each in sections if not _is_a_sight(each)]
    if style is NameStyle.ANY_HEADING:
        addressed = [each for each in sections if each.has_address]
        return addressed if len(addressed) >= _ENOUGH_TO_TELL else []
    if sum(each.has_facts for each in sections) >= max(2, len(sections) / 2):
        return [
            each
            for at, each in enumerate(sections)
            if each.has_facts
            or _is_confirmed(each, style, article)
            or (style <= NameStyle.H6 and 0 < at < len(sections) - 1 and each.topic.is_eating_out)
        ]
    if len(sections) == 1 and not sections[0].has_facts:
        return []
    described = [
        each
        for each in sections
        if each.text or _is_confirmed(each, style, article) or each.has_facts
    ]
    names = [each.heading.name for each in described]
    share = sum(_is_confirmed(each, style, article) for each in described) / max(len(names), 1)
    if len(set(names)) == article.count_promised:
        return described
    is_marked = share >= (1 / 3 if style <= NameStyle.NUMBER else 1 / 2)
    if not (is_marked or look_like_restaurants(names) or _match_the_title(described, article)):
        return []

    def is_doubtful(section: Section) -> bool:
        is_plain = not looks_like_a_restaurant(section.heading.name)
        return is_plain and not _is_confirmed(section, style, article)

    kept = [each for each in described if _speaks_of_food(each, article) or not is_doubtful(each)]
    if kept and article.promises_restaurants:
        # Between two restaurants, what is set just as they are and is named like them is one too.
        within = [each for each in described if kept[0].start <= each.start <= kept[-1].start]
        starts = {each.start for each in kept}
        kept = [
            s
            for s in within
            if s.start in starts or (s.heading.name.istitle() and not s.topic.other)
        ]
    if share < _MOST:
        return kept
    # An introduction and a conclusion are often headed just as the entries are.
    return list(dropwhile(is_doubtful, list(dropwhile(is_doubtful, kept[::-1]))[::-1]))


def _speaks_of_food(section: Section, article: Article) -> bool:
    return section.topic.is_food if article.promises_restaurants else section.topic.is_eating_out


def _match_the_title(sections: Sequence[Section], article: Article) -> bool:
    """A list's text need never repeat its names, but an essay's subheadings are everyday words."""
    if len(sections) < _FEWEST_UNMARKED:
        return False
    if not (article.promises_restaurants or article.has_about(len(sections))):
        return False
    everyday = frozenset(word for each in sections for word in each.text.split() if word.islower())
    are_names = sum(not is_made_of(everyday, each.heading.name) for each in sections)
    on_food = sum(each.topic.is_food for each in sections)
    return min(are_names, on_food) >= _MOST * len(sections)


def _is_confirmed(section: Section, style: NameStyle, article: Article) -> bool:
    """Whether anything tells this name from one of an essay's subheadings.

    Facts count only above the prose, since an essay too may end with its subject's address.
    """
    if not (section.text or section.has_facts):
        return bool(section.heading.number or section.is_linked) and style <= NameStyle.NUMBER
    if section.group or section.heading.number or section.is_linked:
        return True
    if article.kind is PageKind.CLOSURES and speaks_of_closing(section.text):
        return True
    above = list(takewhile(lambda line: not is_text(line), section.lines))
    return states_facts(above) or section.names_itself


def _is_teaser(section: Section) -> bool:
    own = takewhile(lambda line: not is_boilerplate(line.text) or is_byline(line), section.lines)
    signed = any(map(is_byline, own))
    return signed and not section.has_address and len(section.text) < _LONGEST_TEASER


def _is_a_sight(section: Section) -> bool:
    is_vouched_for = section.has_facts or section.heading.number or section.topic.is_eating_out
    return looks_like_a_sight(section.heading.name) and bool(section.text) and not is_vouched_for


def _names_no_business(section: Section) -> bool:
    """Whether its own text takes the name for an area, a chef or a dish."""
    name, text = section.heading.name, section.text
    if is_made_of(FOOD, name) and not section.has_address:
        return True
    is_a_common_noun = " " in name and not name.islower() and f" {name.lower()}" in text
    is_another_name = is_an_area_in(text, name) or f"chef {fold(name)}" in fold(text)
    return (is_a_common_noun and name not in text) or (is_another_name and not section.names_itself)


def _score(sections: Sequence[Section], style: NameStyle, article: Article) -> float:
    """Each name counts once, since a page may print itself twice."""
    evidence = {
        each.heading.name: 1 + 2 * each.has_facts + bool(each.text) + each.names_itself
        for each in sections
    }
    weight = 1 if style <= NameStyle.H6 else _WEIGHTS.get(style, _OTHER_WEIGHT)
    return sum(evidence.values()) * weight * (2 if len(evidence) == article.count_promised else 1)


def _of_restaurants(sections: Sequence[Section], article: Article) -> list[Section]:
    """A list is judged whole, since any one entry may lack a word of food that we know."""
    subject, names = article.subject, [each.heading.name for each in sections]
    # Names and addresses alone say nothing either way, unless a name gives another trade away.
    if subject is Subject.UNSTATED and not any(s.text or s.topic.other for s in sections):
        is_short = len(names) < _ENOUGH_TO_TELL and all(each.has_address for each in sections)
        return list(sections) if is_short or look_like_restaurants(names) else []
    if not are_of_restaurants([each.topic for each in sections], subject):
        return []
    if subject is Subject.RESTAURANTS:
        described = [each for each in sections if each.text]
        is_silent = sum(each.topic.is_food for each in described) < len(described) / 4
        if is_silent and len(described) >= _ENOUGH_TO_TELL and not article.is_news:
            return list(sections) if look_like_restaurants(names) else []
        return [s for s in sections if s.topic.dining or not s.topic.is_another_trade]
    if subject is Subject.OTHER and not look_like_restaurants(names):
        return []
    on_food = [each for each in sections if each.topic.is_food]
    # Dishes and wines are described as food too, but are nowhere, and have no chef or dining room.
    are_places = sum(
        s.has_address or s.is_linked or bool(count_of(PREMISES, s.text)) for s in on_food
    )
    is_named_so = look_like_restaurants(names) and not any(s.topic.other for s in sections)
    if are_places < len(on_food) / 3 and not is_named_so:
        return []
    others = [each for each in sections if not each.topic.is_food]
    enough = len(sections) * (0.5 if are_places > len(on_food) / 2 else _MOST)
    if len(on_food) >= enough and not any(each.topic.other for each in others):
        return [s for s in sections if s.topic.is_food or s.has_facts or s.heading.number]
    # "The 10 Best …" are ten of one kind, and only news of a district is of every trade.
    if article.count_promised and article.kind is PageKind.GUIDE and len(on_food) < enough:
        return []
    return [each for each in on_food if each.topic.is_eating_out]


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
