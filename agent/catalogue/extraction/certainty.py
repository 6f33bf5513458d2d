"""Whether the rules have extracted a list so surely that a model could add nothing."""

import re
from collections.abc import Sequence

from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.closures import speaks_of_closing
from agent.catalogue.extraction.facts import has_address, is_text, states_facts
from agent.catalogue.extraction.names import is_name, key_of
from agent.catalogue.extraction.sections import Section
from agent.catalogue.extraction.topic import Subject
from agent.domain.pages import ExtractedPage, PageKind
from agent.text import fold

_NEARLY_ALL = 0.9
_MOST = 0.7
_FEWEST = 2
_A_PRICE_BAND = re.compile(r"[$€£]{1,4}(?!\S)")
_OF_TWO_PARTS = re.compile(r", |: | (?:in|at|from) | ?/ ?")


def is_sure_of_list(article: Article, sections: Sequence[Section], read: ExtractedPage) -> bool:
    """Only where nothing is in doubt: a needless reading costs far less than a wrong entry."""
    return (
        len(read.entries) >= _FEWEST
        and not article.is_a_part
        and not _may_tell_of_closures(article, sections, read)
        and _is_complete(article, sections, len(read.entries))
        and _are_names_whole(article, sections)
        and _are_restaurants(article, sections)
    )


def _may_tell_of_closures(
    article: Article, sections: Sequence[Section], read: ExtractedPage
) -> bool:
    if article.kind is PageKind.CLOSURES or any(entry.closed for entry in read.entries):
        return True
    return sum(speaks_of_closing(each.text) for each in sections) > len(sections) / 3


def _is_complete(article: Article, sections: Sequence[Section], count: int) -> bool:
    """By the count in the title, the prices, the ranks, and what is left over."""
    if article.count_promised not in (None, count) or _leaves_lines_out(article, sections):
        return False
    if sum(bool(_A_PRICE_BAND.match(line.text)) for line in article.body) > 2 * count:
        return False
    ranks = {each.heading.number for each in sections if each.heading.number}
    if ranks and max(ranks) - min(ranks) + 1 != count:
        return False
    is_counted = article.count_promised is not None
    filled = sum(each.has_facts or (is_counted and bool(each.text)) for each in sections)
    with_facts = {each.heading.name for each in sections if each.has_facts}
    return filled >= _NEARLY_ALL * len(sections) or len(with_facts) == count


def _are_names_whole(article: Article, sections: Sequence[Section]) -> bool:
    """Whether each is known to be neither less than a name, nor a name and something else."""

    def is_confirmed(section: Section) -> bool:
        return section.is_linked or key_of(section.heading.name) in fold(section.text)

    def is_in_doubt(section: Section) -> bool:
        name, line = section.heading.name, article.body[section.start]
        is_cut_short = (
            re.search(rf"{re.escape(name)}(?:,| [A-Za-z])", line.text) and not line.is_prose
        )
        return bool(is_cut_short or _OF_TWO_PARTS.search(name) or not is_name(name))

    unconfirmed = [each for each in sections if not is_confirmed(each)]
    # Where nearly all are long, a district or a cuisine may be run into each.
    are_long = sum(key_of(each.heading.name).count(" ") > 1 for each in unconfirmed)
    in_sentences = sum(article.body[each.start].is_prose for each in sections)
    is_inline = in_sentences and article.count_promised is None
    in_doubt = sum(map(is_in_doubt, unconfirmed))
    return in_doubt <= len(sections) // 20 and are_long < _MOST * len(sections) and not is_inline


def _are_restaurants(article: Article, sections: Sequence[Section]) -> bool:
    is_promised = article.subject is Subject.RESTAURANTS
    on_food = sum(each.topic.is_food or (is_promised and not each.text) for each in sections)
    return on_food >= (_MOST if is_promised else _NEARLY_ALL) * len(sections)


def _leaves_lines_out(article: Article, sections: Sequence[Section]) -> bool:
    """Stray lines are those of a place that was missed. One address may be the publisher's."""
    claimed = {line for each in sections for line in (article.body[each.start], *each.lines)}
    within = article.body[sections[0].start : sections[-1].start]
    strays = {line for line in article.body if line not in claimed and has_address(line)}
    captions = {image.text for line in claimed for image in line.images}
    unclaimed = [line for line in within if line not in claimed and line.text not in captions]
    has_stray_text = article.count_promised is None and any(map(is_text, unclaimed))
    return len(strays) > 1 or states_facts(unclaimed) or has_stray_text
