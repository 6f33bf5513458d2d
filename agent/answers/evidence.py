"""Picks the sentences in which a place's sources speak to a question."""

import re
from collections.abc import Iterable

from agent.search.places import Passage, SearchablePlace
from agent.text import fold

_DIETS = (
    r"vegans?|plant based",
    r"vegetarians?|veggie|meatless|vegans?|plant based",
    r"gluten(?: free)?|wheat|co?eliacs?",
    r"dairy(?: free)?|lactose",
    r"(?:pea|wal|hazel)?nuts?(?: free)?|almonds?|cashews?|pistachios?|pecans?",
    r"shellfish|shrimps?|prawns?|crabs?|lobsters?|oysters?|clams?|mussels?|scallops?",
    r"halal",
    r"kosher",
)
_FACILITIES = (
    r"(?:valet )?parking|valet|(?:(?<=can )|(?<=can i )|(?<=can we )|(?<=to ))park",
    r"dress code|jackets?|attire",
    r"(?<!hot )(?<!corn )(?:dogs?|pets?|pups?)(?: friendly| allowed)?",
    r"outdoors?(?: seating| tables?| dining)?|outside|patios?|terraces?|courtyard|roof ?top",
    r"(?:kids?|child|children|family|families)(?: friendly)?|high ?chairs?",
    r"wheelchair(?: access\w*)?|step free",
    r"corkage|byob?",
    r"wi ?fi",
)
_MOODS = (
    r"romantic|romance|intimate|candle\w*|date nights?|anniversary",
    r"vibes?|atmosphere|ambi[ae]nce|decor|dining room|setting|cozy",
    r"quiet|loud|noisy|noise|hushed|calm|buzzy|lively",
)
FACILITY = "|".join(_FACILITIES)
_SYNONYMS = [re.compile(rf"\b(?:{each})\b") for each in (*_DIETS, *_FACILITIES, *_MOODS)]
_ALLERGY = r"(?:allerg|alerg|intoleran|anaphyla)\w+"
_DIETARY = re.compile(
    rf"\b(?:{_ALLERGY}|safe(?:ly)?|pregnan\w+|vegans?|vegetarians?|gluten|co?eliacs?|dairy|lactose"
    r"|(?:pea)?nuts?|shellfish|halal|kosher|(?:egg|soy|sesame) free)\b"
)
_ENDING = r"(?:ies|ier|iest|est|er|es|s|y|e|ing|ed)"

_DOLLARS = re.compile(r"[$€£] ?\d")
_A_WHOLE_MEAL = re.compile(r"\b(?:tasting|course|prix.fixe|omakase|per person|a head|menu)", re.I)
_DISH_LABEL = re.compile(r"(?:must.(?:try|order)|what to (?:order|eat|get)|best dish)[\w ]*:", re.I)
_RECOMMENDS = re.compile(
    r"\b(?:must.(?:try|order)|(?:don.t|do not|not to(?: be)?|can.t) miss(?:ed)?|signature"
    r"|stand.?outs?|highlights?|specialt(?:y|ies)|order (?:the|an?|some)|(?:try|get) the"
    r"|(?:start|begin|finish|end) with|go for|save room|dishes (?:like|such as|includ\w+))\b",
    re.IGNORECASE,
)
_ON_DISHES = re.compile(
    r"\b(?:dish(?:es)?|served with|topped with|desserts?|plates?)\b", re.IGNORECASE
)


def is_about_diet(text: str) -> bool:
    """Whether a wrong word in the answer could make someone ill, or break their diet."""
    return bool(_DIETARY.search(fold(text)))


def first_words(place: SearchablePlace) -> list[Passage]:
    """One sentence from each source."""
    by_source = {place.quote.source.name: place.quote} if place.quote else {}
    for sentence in (each for each in place.sentences() if not each.label):
        by_source.setdefault(sentence.source.name, sentence)
    return list(by_source.values())


def on_prices(place: SearchablePlace) -> list[Passage]:
    """The price of a whole meal comes before that of a drink."""
    priced = (each for each in place.sentences() if _DOLLARS.search(each.text))
    return sorted(priced, key=lambda each: not _A_WHOLE_MEAL.search(each.text))


def on_dishes(place: SearchablePlace) -> list[Passage]:
    """Labelled picks, then recommendations in prose; failing both, any talk of dishes."""
    prose = [each for each in place.sentences() if not each.label]
    picks = [each for each in prose if _DISH_LABEL.match(each.text)]
    picks += [each for each in prose if _RECOMMENDS.search(each.text) and each not in picks]
    if place.ref.kind == "venue":
        return picks or prose
    return picks or [each for each in prose if _ON_DISHES.search(each.text)]


def on_keywords(place: SearchablePlace, keywords: str) -> list[Passage]:
    """The sentences that speak of any of them, those that speak of most first."""
    patterns = keyword_patterns(keywords)
    scored = [(count_in(each.text, patterns), each) for each in place.sentences()]
    return [each for count, each in sorted(scored, key=lambda pair: -pair[0]) if count]


def keyword_patterns(keywords: str) -> list[re.Pattern[str]]:
    """Whole words in any of their forms, so that "dressing" is no dress code."""
    words, patterns = re.sub(_ALLERGY, "", fold(keywords)), []
    for synonyms in _SYNONYMS:
        words, found = synonyms.subn("", words)
        patterns += [synonyms] * bool(found)
    stems = (re.sub(rf"(?<=\w{{4}}){_ENDING}$|(?<=\w{{3}})s$", "", each) for each in words.split())
    return patterns + [re.compile(rf"\b{re.escape(stem)}{_ENDING}?\b") for stem in stems]


def count_in(text: str, patterns: Iterable[re.Pattern[str]]) -> int:
    words = fold(text)
    return sum(bool(pattern.search(words)) for pattern in patterns)
