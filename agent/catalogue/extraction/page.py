"""What kind of page this is, whether it is of any use, and whether a model should read it."""

import re
from collections.abc import Sequence

from agent.catalogue.extraction.article import Article, article_in
from agent.catalogue.extraction.boilerplate import SHORTEST_PARAGRAPH, is_headline
from agent.catalogue.extraction.certainty import is_sure_of_list
from agent.catalogue.extraction.dates import is_too_old
from agent.catalogue.extraction.facts import is_text
from agent.catalogue.extraction.list_detection import find_list
from agent.catalogue.extraction.list_page import extract_list
from agent.catalogue.extraction.names import look_like_restaurants
from agent.catalogue.extraction.prose_names import PlaceSign
from agent.catalogue.extraction.prose_places import subject_of_prose
from agent.catalogue.extraction.sections import Section
from agent.catalogue.extraction.single_place import extract_place, extract_prose, is_a_guides_page
from agent.catalogue.extraction.topic import Subject, is_a_warning, topic_of
from agent.domain.pages import ExtractedPage, Page, PageKind
from agent.text import counted

# In characters: a snippet is shorter.
SHORTEST_ARTICLE = 500
MOST_LINES_IN_A_SNIPPET = 20
NOT_ABOUT_RESTAURANTS = "not about restaurants"

_PAYWALL = re.compile(
    r"already a subscriber|subscribe to (?:continue|read)|subscribers only|to continue reading",
    re.IGNORECASE,
)
_AN_INDEX = re.compile(r"/(?:authors?|contributors?|tags?)/[^/]+(?:/page/\d+)?/?(?:$|\?)")


def read_page(page: Page, max_age_days: int) -> ExtractedPage:
    article = article_in(page)
    extracted = _extract(article)
    title = "" if extracted.kind is PageKind.PLACE else article.title
    if is_too_old(article.dated, title, page.seen_on, max_age_days):
        age = "a year" if max_age_days == 365 else counted(max_age_days, "day")
        return _unusable(article, f"older than {age}", extracted.kind)
    return extracted


def _extract(article: Article) -> ExtractedPage:
    if _AN_INDEX.search(article.url):
        return _unusable(article, "an index of headlines")
    if is_a_warning(article.headline):
        nothing = ExtractedPage(title=article.title, kind=PageKind.PROSE, dated=article.dated)
        return _unsure(nothing, article)
    sections = find_list(article)
    addressed = len({section.heading.name for section in sections if section.has_address})
    if addressed < 2 and (place := extract_place(article)):
        # A name above an address may be a short headline, and a closure is for a model to find.
        is_sure = is_a_guides_page(article) and not place.entries[0].closed
        return place if is_sure else _unsure(place, article)
    if addressed >= 2 or _is_a_list(article, sections):
        listed = extract_list(article, sections)
        return listed if is_sure_of_list(article, sections, listed) else _unsure(listed, article)
    paragraphs = _paragraphs(article)
    if fault := _why_no_article(article, paragraphs):
        return _unusable(article, fault)
    return _unsure(extract_prose(article, "\n".join(paragraphs)), article)


def _is_a_list(article: Article, sections: Sequence[Section]) -> bool:
    """Without addresses a review's subheadings look like entries, so the title must agree."""
    names = {section.heading.name for section in sections}
    with_facts = len({section.heading.name for section in sections if section.has_facts})
    if sections and all(article.body[each.start].is_prose for each in sections) and len(names) >= 3:
        return True
    if article.promises_a_list:
        return bool(with_facts) or len(names) >= 2
    return with_facts >= 3 or look_like_restaurants(names)


def _paragraphs(article: Article) -> list[str]:
    """The prose, without the one-line summaries that follow links to other articles."""
    paragraphs = []
    after_headline = False
    for line in article.body:
        if is_text(line) and not (after_headline and len(line.text) < SHORTEST_PARAGRAPH):
            paragraphs.append(line.text)
        after_headline = is_headline(line) or (line.is_link and bool(line.level))
    return list(dict.fromkeys(paragraphs))


def _why_no_article(article: Article, paragraphs: Sequence[str]) -> str | None:
    length = sum(map(len, paragraphs))
    in_full = sum(len(text) for text in paragraphs if len(text) >= SHORTEST_PARAGRAPH)
    topic = topic_of(" ".join([article.title, *paragraphs]))
    # A review's headline may play on another trade: "Old recipes, new tricks".
    is_outweighed = topic.dining <= 2 * topic.other
    if article.subject is Subject.OTHER and is_outweighed and not _may_name_a_restaurant(article):
        return NOT_ABOUT_RESTAURANTS
    if in_full >= SHORTEST_ARTICLE:
        is_other = article.subject is Subject.UNSTATED and topic.is_another_trade
        return NOT_ABOUT_RESTAURANTS if is_other and topic.other > 4 * topic.dining else None
    if not in_full and any(_PAYWALL.search(line.text) for line in article.whole_page):
        return "behind a paywall"
    is_a_list_unread = article.subject is Subject.RESTAURANTS and bool(article.count_promised)
    if is_a_list_unread and len(article.body) >= (article.count_promised or 0):
        return None
    headlines = sum(map(is_headline, article.whole_page))
    if headlines >= 5 and not (in_full and article.dated):
        return "an index of headlines"
    is_on_topic = article.subject is Subject.RESTAURANTS
    if len(article.body) >= (5 if is_on_topic else MOST_LINES_IN_A_SNIPPET):
        return None
    if not length:
        return "without an article"
    return "an undated snippet" if not article.dated and length < SHORTEST_ARTICLE else None


def _may_name_a_restaurant(article: Article) -> bool:
    eaten_at = [
        each for each in article.prose_names if {PlaceSign.FOOD, PlaceSign.VENUE} <= each.signs
    ]
    return article.count_promised is None and bool(eaten_at or subject_of_prose(article))


def _unsure(extracted: ExtractedPage, article: Article) -> ExtractedPage:
    return extracted.but(unsure=article.for_a_model())


def _unusable(article: Article, because: str, kind: PageKind = PageKind.PROSE) -> ExtractedPage:
    return ExtractedPage(
        title=article.title, kind=kind, dated=article.dated, unusable_because=because
    )
