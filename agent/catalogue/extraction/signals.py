"""What an entry's words and marks say of its standing: awards, scores and openings."""

import re
from collections.abc import Sequence
from datetime import date

from agent.catalogue.extraction.closures import is_closed_label
from agent.catalogue.extraction.dates import MONTH, is_month_label, last_such_month
from agent.catalogue.extraction.quotes import sentences_of
from agent.domain.page_lines import Line
from agent.domain.pages import Award
from agent.text import fold

_AWARDS = {
    Award.THREE_STARS: "(?:three|3) ?(?:michelin )?star(?:s|red)?",
    Award.TWO_STARS: "(?:two|2) ?(?:michelin )?star(?:s|red)?",
    Award.ONE_STAR: "(?:one|1) ?(?:michelin )?star(?:s|red)?",
    Award.BIB_GOURMAND: "bib gourmands?",
    Award.GREEN_STAR: "green stars?",
}
_AWARD_LABELS = {
    award: re.compile(
        rf"(?:award )?(?:the )?(?:(?:\w+ ){{0,5}}20\d\d )?(?:new )?(?:michelin )?{words}"
        r"(?: restaurants?| awards?)?(?: (?:for )?\d+| in(?: \w+){1,4})?"
    )
    for award, words in _AWARDS.items()
}
_STARS_ALONE = re.compile(r"[★⭐✱❀]{1,3}")
_OUT_OF = re.compile(
    r"(?:(?:rating|score): )?((\d{1,2}(?:\.\d)?)(?: stars?)? ?(?:/|out of|of) ?(4|5|10|20)"
    r"(?: stars)?)",
    re.IGNORECASE,
)
_OUT_OF_TEN = re.compile(r"(?:(?:rating|score): )?(\d\.\d|10\.0)", re.IGNORECASE)
_STARS = re.compile(r"(?:(?:rating|score): )?(★+½?☆+|★{5})", re.IGNORECASE)
_OPEN_LABEL = re.compile(r"(?:now |just |new |newly |recent |the )?(?:open|opened|openings?)")
_OTHER_LABEL = re.compile(r"coming soon|reopen(?:ed|ings?)|recommended|special awards")
_OPENED = re.compile(
    rf"\b(?:[Oo]pen since|(?:[Oo]pened|debuted)(?: its doors)? (?:in|on|last|this)) "
    rf"(?:early |late |mid-)?({MONTH})(?: \d\d?\b,?)?(?: (20\d\d))?"
)
_OF_ANOTHER_PLACE = re.compile(
    r"\b(?:also|sister|sibling|second|previous|original|first open)", re.I
)


def award_labelled(text: str) -> Award | None:
    """The award that a label such as "One Star: High quality cooking" stands for."""
    if stars := _STARS_ALONE.fullmatch(text.replace("\ufe0f", "").replace(" ", "")):
        return (Award.ONE_STAR, Award.TWO_STARS, Award.THREE_STARS)[len(stars[0]) - 1]
    if len(text) > 80 or not re.search("star|bib", text, re.IGNORECASE):
        return None
    labels = [fold(part) for part in text.split(":")[:2]]
    found = (award for award, words in _AWARD_LABELS.items() if any(map(words.fullmatch, labels)))
    return next(found, None)


def award_in(lines: Sequence[Line]) -> Award | None:
    """From a label or an icon. Prose is not asked: its stars are often the chef's last job's."""
    labels = [
        part for line in lines if not line.is_prose for part in re.split(" [|·•] ", line.text)
    ]
    labels += [line.text for line in lines] + [line.labelled[1] for line in lines if line.labelled]
    for alt, url in (image for line in lines for image in line.images):
        file = url.rpartition("/")[2].partition(".")[0]
        labels += [alt, re.sub(r"[-_][0-9a-f]{8,}$", "", file)]
    awards = set(map(award_labelled, labels))
    return next((award for award in Award if award in awards), None)


def score_in(lines: Sequence[Line]) -> tuple[float, str] | None:
    """The critic's score out of ten, and as it was printed."""
    for line in lines:
        if (match := _OUT_OF.fullmatch(line.text)) and float(match[2]) <= int(match[3]):
            return round(10 * float(match[2]) / int(match[3]), 1), match[1]
        if match := _OUT_OF_TEN.fullmatch(line.text):
            return float(match[1]), match[1]
        if match := _STARS.fullmatch(line.text):
            stars = match[1]
            return round(10 * (stars.count("★") + stars.count("½") / 2) / len(stars), 1), stars
    return None


def is_group_label(text: str) -> bool:
    if len(text) > 60:
        return False
    is_status = is_closed_label(text) or is_other_news_label(text)
    return is_status or is_month_label(text) or award_labelled(text) is not None


def is_other_news_label(text: str) -> bool:
    return any(label.fullmatch(fold(text)) for label in (_OPEN_LABEL, _OTHER_LABEL))


def opening_month(text: str, written: date | None) -> date | None:
    """From "opened in March" near the start; without a year, only on a page with a date."""
    for sentence in sentences_of(text)[:2]:
        if (match := _OPENED.search(sentence)) and not _OF_ANOTHER_PLACE.search(sentence):
            by = date(int(match[2]), 12, 31) if match[2] else written
            return last_such_month(match[1], by) if by else None
    return None
