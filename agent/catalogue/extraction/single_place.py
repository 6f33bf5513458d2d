"""Reading a page about one restaurant: its own page in a guide, a review, or a piece of news."""

import re
from itertools import takewhile

from agent.catalogue.extraction import signals
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.entries import entry_of, with_facts
from agent.catalogue.extraction.facts import has_address, shows_price_meter, tags_of
from agent.catalogue.extraction.lines import Line
from agent.catalogue.extraction.links import is_a_places_page, point_of
from agent.catalogue.extraction.names import heading_of, is_name
from agent.domain.pages import ExtractedPage, PageEntry, PageKind

_LINES_UNDER_A_NAME = 8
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
_CLOSING = re.compile(rf"{_NAME}(?:, [^,]+,)? {signals.CLOSES}{_NO_OBJECT}", re.IGNORECASE)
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
    )
]


def read_place(article: Article) -> ExtractedPage | None:
    """A page whose title is a name, and whose shape or address says that it is a restaurant's."""
    url = article.page.url
    own_page = [url] if is_a_places_page(url) else []
    title = article.title.removesuffix(" Review") if own_page else article.title
    # A review's address may spell a headline, which unlike a name is not repeated in the prose.
    is_repeated = any(line.is_prose and title in line.text for line in article.body)
    heading = heading_of(title, own_page if is_repeated or "/review" not in url else [])
    if heading is None or _A_HOTELS_ADDRESS.search(url):
        return None
    own = _before_boilerplate(article)
    header = list(takewhile(lambda line: not 2 <= line.level <= 3, own))
    has_neighbours = any(
        line.level and line.text.lower().startswith("nearby") for line in article.whole_page
    )
    if not (
        any(map(has_address, [line for line in header if line.text][:_LINES_UNDER_A_NAME]))
        or own_page
        or has_neighbours
    ):
        return None
    above = [
        line
        for line in article.above[-2:]
        if signals.score_in([line]) or signals.says_closed(heading.name, line.text)
    ]
    entry = entry_of(heading.name, [*map(Line, heading.asides), *above, *own], article)
    # Further down, an award's icon may belong to a neighbour.
    award = entry.award and signals.award_in(header)
    # The links that search around the place carry its coordinates, and stand outside the article.
    entry = with_facts(
        entry.model_copy(update={"award": award, "tags": tags_of(article.body)}),
        point=point_of(article.whole_page),
        price=None if shows_price_meter(own) else entry.facts.price,
    )
    return ExtractedPage(
        title=article.title, kind=PageKind.PLACE, dated=article.dated, entries=(entry,)
    )


def read_prose(article: Article, prose: str) -> ExtractedPage:
    """An article for a model to read, with an entry too where its headline names its subject."""
    kind, entry = _subject(article, prose)
    return ExtractedPage(
        title=article.title,
        kind=kind,
        dated=article.dated,
        entries=(entry,) if entry else (),
        prose=prose,
    )


def _subject(article: Article, prose: str) -> tuple[PageKind, PageEntry | None]:
    def named_by(pattern: re.Pattern[str], **claims: object) -> PageEntry | None:
        match = pattern.match(article.title)
        name = _name_in_prose(match["name"], prose) if match else None
        if not match or not name:
            return None
        if position := match.groupdict().get("position"):
            claims["position"] = int(position)
        return entry_of(name, _before_boilerplate(article), article).model_copy(update=claims)

    if not signals.may_reopen(f"{article.title} {prose}") and (
        entry := named_by(_CLOSING, closed=True)
    ):
        return PageKind.CLOSURES, entry
    if entry := named_by(_OPENING, opened=article.dated, opening_month_known=False):
        return PageKind.OPENINGS, entry
    return PageKind.PROSE, next(
        filter(None, map(named_by, (_RANKED, _FROM_A_RANKED_LIST, *_REVIEWED))), None
    )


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
        if described and is_name(name) and name[0].isupper():
            as_a_name = re.search(rf"(?<!\bin )\b{spelt}(?!\w)", prose)
            if as_a_name and not re.search(rf"\b(?:[Cc]hef|owner|restaurateur) {spelt}", prose):
                return name
    return None


def _before_boilerplate(article: Article) -> list[Line]:
    """The body up to the first boilerplate that follows any of the article's own words."""
    first = next((at for at, line in enumerate(article.body) if line.is_prose), 0)
    ends = (
        at
        for at, line in enumerate(article.body)
        if line.level and (line.is_link or not line.text) and (at > first or line.level <= 2)
    )
    return article.body[: next(ends, None)]
