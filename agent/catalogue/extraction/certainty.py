"""Whether the rules have read a list so surely that a model could add nothing."""

from collections.abc import Sequence

from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.facts import has_address, is_text, states_facts
from agent.catalogue.extraction.names import is_name
from agent.catalogue.extraction.sections import Section
from agent.catalogue.extraction.topic import Subject
from agent.domain.pages import ExtractedPage, PageKind

_NEARLY_ALL = 0.9
_MOST = 0.7


def is_sure_of_list(article: Article, sections: Sequence[Section], read: ExtractedPage) -> bool:
    """By the count in the title, the look of the names, and what the entries say."""
    entries = read.entries
    if article.kind is PageKind.CLOSURES or any(entry.closed for entry in entries):
        return False
    if article.count_promised not in (None, len(entries)) or _leaves_lines_out(article, sections):
        return False
    ranks = {each.heading.number for each in sections if each.heading.number}
    if ranks and max(ranks) - min(ranks) >= len(entries):
        return False
    is_counted = article.count_promised is not None
    filled = sum(each.has_facts or (is_counted and bool(each.text)) for each in sections)
    with_facts = {each.heading.name for each in sections if each.has_facts}
    named = sum(is_name(entry.name) for entry in entries)
    on_food = sum(
        each.topic.is_food or (article.subject is Subject.RESTAURANTS and not each.text)
        for each in sections
    )
    return (
        (filled >= _NEARLY_ALL * len(sections) or len(with_facts) == len(entries))
        and named >= _MOST * len(entries)
        and on_food >= _MOST * len(sections)
    )


def _leaves_lines_out(article: Article, sections: Sequence[Section]) -> bool:
    """Stray lines are those of a place that was missed. One address may be the publisher's."""
    claimed = {line for each in sections for line in (article.body[each.start], *each.lines)}
    within = article.body[sections[0].start : sections[-1].start]
    strays = {line for line in article.body if line not in claimed and has_address(line)}
    captions = {image.text for line in claimed for image in line.images}
    unclaimed = [line for line in within if line not in claimed and line.text not in captions]
    has_stray_text = article.count_promised is None and any(map(is_text, unclaimed))
    return len(strays) > 1 or states_facts(unclaimed) or has_stray_text
