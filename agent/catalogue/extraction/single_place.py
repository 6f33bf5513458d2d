"""Extracts a page about one restaurant: its own page in a guide, a review, or a piece of news."""

import re
from collections.abc import Sequence
from itertools import takewhile

from agent.catalogue.extraction import awards_and_scores, closures
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.boilerplate import is_footer
from agent.catalogue.extraction.entries import as_closed, entry_of, with_facts
from agent.catalogue.extraction.facts import (
    has_address,
    is_text,
    paragraphs_of,
    shows_price_meter,
    tags_of,
)
from agent.catalogue.extraction.links import is_a_places_page, point_of
from agent.catalogue.extraction.names import heading_of, is_an_area_in, is_name, is_named_in
from agent.catalogue.extraction.pictures import picture_in
from agent.catalogue.extraction.prose_places import subject_of_prose
from agent.catalogue.extraction.topic import topic_of
from agent.catalogue.extraction.vocabulary import FOOD, is_made_of
from agent.domain.cuisines import names_a_cuisine
from agent.domain.page_lines import PageLine
from agent.domain.pages import ExtractedPage, PageEntry, PageKind

_LINES_UNDER_A_NAME = 8
_LINES_OF_A_FOOTER = 4
_A_HOTELS_ADDRESS = re.compile(r"/hotels?\b[^/]*/")
_NAME = r"(?:[\w.’' -]{2,30}[’']s )??(?P<name>[^:,]{2,50}?)"
_RANKED = re.compile(
    rf"{_NAME} (?:is|named|ranks|ranked|takes) .{{0,50}}?(?:#|No\. ?)(?P<position>\d{{1,3}})\b"
    r".{0,20}restaurant",
    re.IGNORECASE,
)
_FROM_A_RANKED_LIST = re.compile(
    r".{0,200}\bbest restaurants\b[^:]*: (?:#|No\. ?)(?P<position>\d{1,3})[ .,:–—-]+"
    r"(?P<name>.{2,50})$",
    re.IGNORECASE,
)
# What follows the verb must be no object: "Chef Lee Is Closing Juniper" closes no "Chef Lee".
_NO_OBJECT = (
    r"(?=$|[,:;.]| (?:after|in(?! on)|on|at|this|next|for good|permanently|its doors|with"
    r"|near|soon|today|amid|meal|service|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b)"
)
_CLOSING = re.compile(rf"{_NAME}(?:, [^,]+,)? {closures.CLOSES}{_NO_OBJECT}", re.IGNORECASE)
_OPENING = re.compile(
    rf"{_NAME}(?:, [^,]+,)? (?:opens|debuts|is now open|has opened){_NO_OBJECT}", re.IGNORECASE
)
_REVIEWED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:restaurant )?review: (?:at )?(?P<name>[^:,]{2,50}?)"
        r"(?:$|[,:]| (?:is|in|brings|serves|makes|offers|delivers|has)\b)",
        r"(?P<name>[^:,]{2,50}?),? (?:restaurant )?review(?:ed)?(?:$|:| [|–—-])",
        r"at (?P<name>[^:,]{2,50}?)(?: in [^:,]+)?, ",
        r"(?:dinner|lunch|brunch|an? (?:meal|night|evening)|eating|dining) at "
        r"(?P<name>[^:,]{2,50}?)"
        r"(?:$|[,:]| in | [(|–—-])",
        r"(?-i:(?P<name>(?:[A-Z][\w’'&]* ){1,5})restaurant\b)",
    )
]
_NAME_AND_TOWN = re.compile(
    r"(?P<name>[^:,()]{2,50}?)(?:, | [|–—-] | \()(?P<town>[A-Z][\w’'.-]*(?:,? [A-Z][\w’'.-]*){0,3})"
    r"(?:\)?$|\)?:| [|–—-] )"
)
_OF_ONE_RESTAURANT = re.compile(
    r"\b(?:the|this) (?:restaurant|menu|chef|kitchen|dining room)\b", re.I
)


def extract_place(article: Article) -> ExtractedPage | None:
    """A page whose title is a name, and whose shape or address says that it is a restaurant's."""
    url = article.url
    own_page = [url] if is_a_places_page(url) else []
    title = article.title.removesuffix(" Review") if own_page else article.title
    # A review's address may spell a headline, which unlike a name is not repeated in the prose.
    is_repeated = any(line.is_prose and title in line.text for line in article.body)
    heading = heading_of(title, own_page if is_repeated or "/review" not in url else [])
    if heading is None or _A_HOTELS_ADDRESS.search(url):
        return None
    if not own_page and (with_its_town := _NAME_AND_TOWN.match(heading.name)):
        heading = heading._replace(name=with_its_town["name"])
    own = _before_boilerplate(article, heading.name)
    if topic_of(" ".join(paragraphs_of(own))).is_another_trade and "/restaurant/" not in url:
        return None
    header = list(takewhile(lambda line: not 2 <= line.level <= 3, own))
    under_the_name = [line for line in header if line.text][:_LINES_UNDER_A_NAME]
    if not (any(map(has_address, under_the_name)) or is_a_guides_page(article)):
        return None
    above = [
        line
        for line in article.above[-2:]
        if awards_and_scores.score_in([line]) or closures.closing_sentence(heading.name, line.text)
    ]
    entry = entry_of(heading.name, [*map(PageLine, heading.asides), *above, *own], article)
    # Further down, an award's icon may belong to a neighbour.
    award = entry.award and awards_and_scores.award_in(header)
    # The links that search around the place carry its coordinates, and stand outside the article.
    entry = with_facts(
        entry.but(award=award, tags=tags_of(article.body), picture=picture_in(header, url)),
        point=point_of(article.whole_page),
        price=None if shows_price_meter(own) else entry.facts.price,
    )
    return ExtractedPage(
        title=article.title, kind=PageKind.PLACE, dated=article.dated, entries=(entry,)
    )


def is_a_guides_page(article: Article) -> bool:
    """Whether its address, or a section of neighbours, shows that it is kept for one place."""
    headings = (line.text.lower() for line in article.whole_page if line.level)
    return is_a_places_page(article.url) or any(text.startswith("nearby") for text in headings)


def extract_prose(article: Article, prose: str) -> ExtractedPage:
    """An article with no list in it gives an entry only where its headline names its subject."""
    kind, entry = _subject(article, prose)
    return ExtractedPage(
        title=article.title, kind=kind, dated=article.dated, entries=(entry,) if entry else ()
    )


def _subject(article: Article, prose: str) -> tuple[PageKind, PageEntry | None]:
    def entry_for(name: str) -> PageEntry:
        own = _before_boilerplate(article, name)
        return entry_of(name, own, article).but(picture=picture_in(own, article.url))

    def named_by(pattern: re.Pattern[str]) -> PageEntry | None:
        match = pattern.match(article.headline)
        name = _name_in_prose(match["name"], prose) if match else None
        if not match or not name:
            return None
        position = match.groupdict().get("position")
        return entry_for(name).but(position=int(position) if position else None)

    if not topic_of(f"{article.headline} {prose}").is_eating_out:
        return PageKind.PROSE, None
    if entry := named_by(_CLOSING):
        paused = closures.is_a_pause(f"{article.title} {prose}")
        closed = as_closed(entry, entry.closure_quote or article.title)
        return PageKind.CLOSURES, None if paused else closed
    if entry := named_by(_OPENING):
        return PageKind.OPENINGS, entry.but(opened=article.dated, opening_month_known=False)
    if entry := next(filter(None, map(named_by, (_RANKED, _FROM_A_RANKED_LIST, *_REVIEWED))), None):
        return PageKind.PROSE, entry
    name = subject_of_prose(article) or _name_beside_its_town(article.headline, prose)
    if not name:
        return PageKind.PROSE, None
    entry = entry_for(name)
    if entry.closed or article.kind is PageKind.CLOSURES:
        return PageKind.CLOSURES, entry if entry.closed else None
    return PageKind.PROSE, entry


def _name_beside_its_town(title: str, prose: str) -> str | None:
    """ "Fig, Paris" heads a review that need never repeat the name. "Paris, France" heads none."""
    match = _NAME_AND_TOWN.match(title)
    if not match or not is_name(name := match["name"]) or is_made_of(FOOD, name):
        return None
    is_an_area = is_an_area_in(prose, name) and not is_named_in(prose, name)
    return name if len(_OF_ONE_RESTAURANT.findall(prose)) >= 2 and not is_an_area else None


def _name_in_prose(words: str, prose: str) -> str | None:
    """A headline capitalises everything, so only the prose can show which words are the name."""
    parts = words.split()
    for start in range(len(parts)):
        described = start == 0 or re.search(
            r"(?:[’']s|restaurant|bistro|spot|favorite|staple|institution|starred|mainstay)$",
            parts[start - 1],
            re.IGNORECASE,
        )
        name = " ".join(parts[start:])
        spelt = re.escape(name.removeprefix("The "))
        if described and is_name(name) and name[0].isupper() and not names_a_cuisine(name):
            as_a_name = re.search(rf"(?<!\bin )\b{spelt}(?!\w)", prose)
            if as_a_name and not re.search(rf"\b(?:[Cc]hef|owner|restaurateur) {spelt}", prose):
                return name
    return None


def _before_boilerplate(article: Article, name: str) -> Sequence[PageLine]:
    """The body up to the first boilerplate that follows any of the article's own words."""
    body = article.body
    first = next((at for at, line in enumerate(body) if line.is_prose), 0)
    for at, line in enumerate(body):
        if at > first and is_footer(line):
            # The publisher's own address stands just above its copyright.
            last_text = max((n for n in range(at) if is_text(body[n])), default=first)
            return body[: max(last_text + 1, at - _LINES_OF_A_FOOTER)]
        leads_away = not line.text or (line.is_link and not line.text.startswith(name))
        if line.level and leads_away and (at > first or line.level <= 2):
            return body[:at]
    return body
