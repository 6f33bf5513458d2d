"""Finds a list of names with no descriptions, and tells it from a site's navigation menus."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.boilerplate import is_boilerplate, is_byline
from agent.catalogue.extraction.facts import is_fact_label, is_text
from agent.catalogue.extraction.group_labels import Group, is_group_label
from agent.catalogue.extraction.heading_affixes import without_shared_pattern
from agent.catalogue.extraction.links import leaving
from agent.catalogue.extraction.name_styles import EntryStart, NameStyle, name_and_rest
from agent.catalogue.extraction.names import heading_of, look_like_restaurants, looks_like_a_dish
from agent.catalogue.extraction.sections import Section, section_of
from agent.catalogue.extraction.topic import Subject, topic_of
from agent.domain.page_lines import PageLine
from agent.domain.pages import PageKind

_FEWEST_NAMES = 5
_FEWEST_UNMARKED_IN_A_ROW = 3
# A district's heading, with a picture and a line about it.
_LONGEST_GAP = 4
_MOST_NOTES = 20

_Style = tuple[int, bool, bool, bool]
_UNMARKED: _Style = (0, False, False, False)


def bare_list_in(article: Article, groups: Sequence[Group]) -> list[Section]:
    if article.subject is Subject.OTHER:
        return []
    # Under each name its dishes may be nested, or under each district its names.
    body = article.body
    worded = [at for at, line in enumerate(body) if line.text]
    outer = _lists(body, [at for at in worded if not body[at].is_nested], groups)
    inner = _lists(
        body, [at for at in worded if body[at].is_nested or not body[at].is_bullet], groups
    )
    found = (*outer, *(each for each in inner if body[each[0].start].is_nested))
    lists = (without_shared_pattern(each, article.title) for each in found)
    believed = [each for each in lists if _is_of_restaurants(each, article)]
    longest = max(believed, key=len, default=[])
    return [s for each in believed for s in each if each is longest or s.group]


def _lists(
    article: Sequence[PageLine], among: Sequence[int], groups: Sequence[Group]
) -> list[list[Section]]:
    """Runs of names that are set alike, joined where only a subheading parts them."""
    lists: list[list[Section]] = []
    latest: dict[_Style, list[Section]] = {}
    for style, run in _runs(article, among, groups):
        if style in latest and _follows(article, latest[style][-1].start, run[0].start):
            latest[style] += run
        else:
            latest[style] = run
            lists.append(run)
    return lists


def _follows(article: Sequence[PageLine], last: int, first: int) -> bool:
    gap = [line for line in article[last + 1 : first] if not line.is_nested]
    is_described = _style(article[first]) == _UNMARKED and any(map(is_text, gap))
    return len(gap) <= _LONGEST_GAP and not is_described


def _runs(
    article: Sequence[PageLine], among: Sequence[int], groups: Sequence[Group]
) -> Iterator[tuple[_Style, list[Section]]]:
    for style, alike in groupby(among, key=lambda at: _style(article[at])):
        found = [_named(article, at, groups[at]) for at in alike]
        if style == _UNMARKED:
            runs = ([s for s in run if s] for _, run in groupby(found, key=bool))
            fewest = _FEWEST_UNMARKED_IN_A_ROW
            yield from ((style, run) for run in runs if len(run) >= fewest or _are_marked(run))
        # A menu has names too, among "Home" and "Contact Us". One heading alone is a district's.
        elif len(names := [s for s in found if s]) >= max(0.75 * len(found), 1 + (not style[1])):
            yield style, names


def _style(line: PageLine) -> _Style:
    is_listed = line.is_bullet or line.is_row
    return line.level, is_listed, line.is_link and not is_listed, bool(line.bold) and not is_listed


def _are_marked(run: Sequence[Section]) -> bool:
    return len(run) > 1 and all(each.heading.number or each.heading.asides for each in run)


def _named(article: Sequence[PageLine], start: int, group: Group) -> Section | None:
    line = article[start]
    if line.is_prose or line.text.endswith(":") or is_group_label(line.text) or is_byline(line):
        return None
    candidate = EntryStart(start, *name_and_rest(line))
    heading = heading_of(candidate.head)
    if not heading or is_boilerplate(heading.name) or is_fact_label(heading.name):
        return None
    following = () if line.is_nested else article[start + 1 : start + _MOST_NOTES]
    notes = list(takewhile(lambda each: each.is_nested, following))
    return section_of(heading, candidate, line, group.label_for(NameStyle.BULLET), notes)


def _is_of_restaurants(sections: Sequence[Section], article: Article) -> bool:
    names = list(dict.fromkeys(each.heading.name for each in sections))
    if sum(map(looks_like_a_dish, names)) > len(names) / 3:
        return False
    if article.kind is PageKind.AWARDS and all(each.group for each in sections):
        return article.is_about_michelin or article.subject is Subject.RESTAURANTS
    if len(names) < min(_FEWEST_NAMES, article.count_promised or _FEWEST_NAMES):
        return False
    if article.subject is not Subject.RESTAURANTS:
        introduction = " ".join(e.text for e in article.body[: sections[0].start] if is_text(e))
        is_on_food = topic_of(f"{article.title} {introduction}").is_eating_out
        return is_on_food and look_like_restaurants(names)
    is_marked = all(each.heading.number or each.is_linked for each in sections)
    # A menu's bullets all lead to the site's own pages.
    lines = [article.body[each.start] for each in sections]
    are_bullets = all(
        line.is_bullet and len(leaving([line], article.url)) == len(line.links) for line in lines
    )
    return (
        is_marked
        or (are_bullets and article.promises_restaurants and len(names) > _FEWEST_NAMES)
        or len(names) == article.count_promised
        or look_like_restaurants(names)
    )
