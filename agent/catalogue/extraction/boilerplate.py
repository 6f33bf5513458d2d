"""What a page holds besides its article: navigation, nearby places and teasers."""

import re
from collections.abc import Sequence

from agent.catalogue.extraction.addresses import is_address
from agent.catalogue.extraction.links import is_page_of
from agent.catalogue.extraction.names import NUMBERED, heading_of
from agent.domain.page_lines import PageLine
from agent.text import fold

# In characters: a teaser's summary is shorter.
SHORTEST_PARAGRAPH = 160

_BOILERPLATE = re.compile(
    r"(?:see|read|discover|explore|show|load) (?:more|also|next)\b|more(?:$| (?:in|from|on|maps|"
    r"stories|guides|to read|like this|reviews|news)\b)|related\b|suggested\b|nearby\b|similar\b"
    r"|also (?:nearby|by|in|on|from)\b|recommended (?:for you|reading|stories|articles)"
    r"|you (?:may|might|will) (?:also )?(?:like|enjoy)|(?:most|more) (?:popular|read|viewed)"
    r"|trending\b|popular (?:now|stories|posts|in)\b|(?:the )?latest(?:$| (?:news|stories|posts))"
    r"|(?:all|recent|top) (?:posts|stories|articles)|keep (?:exploring|reading)|up next|follow us"
    r"|written by|about the (?:author|writer)"
    r"|comments?(?: \(\d+\))?$|sign up|subscribe|newsletter|use the app"
    r"|sister restaurants?|(?:other|more) (?:restaurants|places|spots) (?:by|from|near)"
    r"|(?:included|featured) in\b|advertis|sponsored|leave a (?:reply|comment)"
    r"|discussion about|join the (?:conversation|discussion)"
    r"|\d+ (?:comments|responses|replies|thoughts on)|display settings|want to leave a review"
    r"|(?:dropped|removed|cut|gone) from\b|(?:leaving|no longer on) the\b|previously (?:on|feat)",
    re.IGNORECASE,
)
# A box of links, after which the article goes on without a heading of its own.
_INSET = re.compile(r"included in\b", re.IGNORECASE)
_FOOTER = re.compile(
    r"(?:©|copyright) ?(?:19|20)\d\d|all rights reserved|^(?:contact|about) us$|^privacy policy"
    r"|^terms (?:of|and|&) ",
    re.IGNORECASE,
)
_A_PART = (
    r"(?:(?:where|what|places|things) to |(?:the )?best )?"
    r"(?:{0})(?: (?:and )?(?:{0}))?(?: in .{{1,40}})?"
)
_EATING = re.compile(_A_PART.format("eat|drinks?|dine|food|dining|restaurants|bars|cafes|coffee"))
_OTHER_PURSUIT = re.compile(
    _A_PART.format("see|do|stay|sleep|play|shops?|shopping|hotels|sights|attractions|activities")
)
_WORD_IN_LOWER_CASE = re.compile(r"\b[a-z]")
_BYLINE = re.compile(r"(?:[Bb]y|Written by|Review by)(?:$| [A-Z])")
_WRITERS_PAGE = re.compile(r"/(?:authors?|contributors?|people|staff|writers?|by)/")


def article_of(lines: Sequence[PageLine]) -> list[PageLine]:
    """The lines that are left when every section of boilerplate is taken out."""
    article = []
    skipped_level, is_inset = 0, False
    for line in lines:
        resumes = is_inset and line.is_prose and len(line.text) >= SHORTEST_PARAGRAPH
        if resumes or 0 < line.level <= skipped_level:
            skipped_level = 0
        if not skipped_level and _opens_boilerplate(line):
            skipped_level, is_inset = line.level, _INSET.match(line.text) is not None
            # The bare heading stays, because it still ends the entry before it.
            article.append(PageLine("", level=line.level))
        elif not skipped_level:
            article.append(line)
    return article


def parts_on_eating(article: Sequence[PageLine]) -> list[PageLine]:
    """Of a guide to a town that has other parts, what stands under "Eat" or "Where to drink"."""
    levels = {
        line.level for line in article if line.level and _OTHER_PURSUIT.fullmatch(fold(line.text))
    }
    kept, is_on_eating = [], False
    for line in article if levels else ():
        if 0 < line.level <= min(levels):
            is_on_eating = _EATING.fullmatch(fold(line.text)) is not None
        if is_on_eating:
            kept.append(line)
    return kept


def is_boilerplate(text: str) -> bool:
    return _BOILERPLATE.match(text) is not None


def is_footer(line: PageLine) -> bool:
    return _FOOTER.search(line.text) is not None


def is_byline(line: PageLine) -> bool:
    if line.is_prose and len(line.text) > 120:
        return False
    return bool(_BYLINE.match(line.text)) or any(_WRITERS_PAGE.search(to) for _, to in line.links)


def is_headline(line: PageLine) -> bool:
    """A link to another article."""
    if not line.is_link or line.text.count(" ") < 3 or is_address(line.text):
        return False
    heading = heading_of(line.text, is_expected=bool(NUMBERED.match(line.text)))
    has_a_clause = heading and any(len(_WORD_IN_LOWER_CASE.findall(a)) > 2 for a in heading.asides)
    is_no_name = heading is None or has_a_clause or line.text.count(" ") >= 10
    return bool(is_no_name) and not links_to_its_place(line)


def links_to_its_place(line: PageLine) -> bool:
    """Whether the line opens with a name that links to the guide's page for that name."""
    return any(line.text.startswith(text) and is_page_of(text, url) for text, url in line.links[:1])


def _opens_boilerplate(line: PageLine) -> bool:
    if line.level <= 1 or links_to_its_place(line):
        return False
    return is_boilerplate(line.text) or is_headline(line)
