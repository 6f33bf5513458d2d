"""The Michelin award and the critic's score that an entry's lines state."""

import re
from collections.abc import Sequence

from agent.domain.page_lines import PageLine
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


def award_labelled(text: str) -> Award | None:
    """The award that a label such as "One Star: High quality cooking" stands for."""
    if stars := _STARS_ALONE.fullmatch(text.replace("\ufe0f", "").replace(" ", "")):
        return (Award.ONE_STAR, Award.TWO_STARS, Award.THREE_STARS)[len(stars[0]) - 1]
    if len(text) > 80 or not re.search("star|bib", text, re.IGNORECASE):
        return None
    labels = [fold(part) for part in text.split(":")[:2]]
    found = (award for award, words in _AWARD_LABELS.items() if any(map(words.fullmatch, labels)))
    return next(found, None)


def award_in(lines: Sequence[PageLine]) -> Award | None:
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


def score_in(lines: Sequence[PageLine]) -> tuple[float, str] | None:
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
