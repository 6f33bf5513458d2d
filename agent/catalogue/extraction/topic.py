"""What a title says that its page lists, and whether a text is about places to eat."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from agent.catalogue.extraction.vocabulary import (
    DINING,
    DISHES,
    FOOD,
    NOT_PLACES,
    OTHER_TRADES,
    VENUES,
    is_among,
    words_in,
)
from agent.domain.pages import PageKind
from agent.text import fold

_LISTS_RESTAURANTS = re.compile(
    r"\b(?:restaurant(?:e?s| (?:and bar )?(?:openings?|closings?|closures?|guide|week|awards|list))"
    r"|ristoranti|eateries|bistros|brasseries|steakhouses|pizzerias|taquerias|trattorias|diners"
    r"|caf[eé]s|bakeries|(?:gastro)?pubs|delis|(?:coffee|sandwich|ice cream|bagel|pizza) shops"
    r"|(?:where|places?|spots?) (?:to|for) (?:eat|dine|brunch|dinner|lunch|breakfast)"
    r"|eat(?:ing)? in|(?:we|i) ate"
    r"|(?:brunch|breakfast|lunch|dinner|date night|food) (?:spots|places|guide)|dining|eats"
    r"|bib gourmands?|michelin[- ]star(?:s|red)?)\b"
)
_THE_BEST_IN = re.compile(
    r"\bbest (?:[\w-]{1,20} ){0,2}?(\w{1,20}) (?:in|near|spots|places|joints|shops)\b"
)
_CLOSURES = re.compile(
    r"\b(?:closings?|closures?|closed|shuttered|we lost|said goodbye|say goodbye)\b(?! on)"
)
_STILL_SERVING = re.compile(r"\bwhere to\b|\b(?:when|while|if)\b.{0,120} (?:is|are) closed")
_OPENINGS = re.compile(
    r"\b(?:openings|now open|just opened|opening (?:soon|this|in)|anticipated|coming soon"
    r"|(?:that|have) opened|excited (?:about|to try))\b"
)
_BEST_NEW = re.compile(
    r"\b(?:new|newest|hottest|heatmap|hit list)\b"
    r"(?! (?:york|orleans|jersey|year|england|american|haven|mexico))"
)
_A_WARNING = re.compile(
    r"\b(?:inspect(?:ions?|ors?)|violations?|hygiene|outbreak|worst|overrated|to avoid)\b", re.I
)
_AWARDS = re.compile(
    r"\b(?:michelin|bib gourmands?|awards?|winners|readers (?:poll|choice)|best of 20\d\d)\b"
)
_COUNT = re.compile(
    r"(?<![\w$#.,:–-])(?<!No\. )(?<!under )(\d{1,3}) (?!(?:year|hour|day|minute|michelin star"
    r"|star)s?\b)(?=(?:[\w’'&.-]+,? ){0,5}(?:[a-z]{3,}s|best)\b)|\btop (\d{1,3})\b",
    re.IGNORECASE,
)
_RANGE = re.compile(r"\b(\d{1,3}) ?(?:[–-]|to) ?(\d{2,3})\b(?![ -]year)")
_NUMBERS = "three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS.split(), 3)}


class Subject(Enum):
    RESTAURANTS = auto()
    OTHER = auto()
    UNSTATED = auto()


def subject_of(title: str) -> Subject:
    """Whichever it names first: "Where to Eat Near the Museums", "Hotels With Good Restaurants"."""
    lowered = title.lower()
    dining = _LISTS_RESTAURANTS.search(lowered) or _best_food_in(lowered)
    before = words_in(lowered[: dining.start()] if dining else lowered)
    # Only a plural is what is listed: "Hotel Restaurants" and "Long Beach" list no hotel or beach.
    plurals = [word for word in before if word.endswith("s") or word == "software"]
    if any(word in NOT_PLACES or is_among(word, OTHER_TRADES) for word in plurals):
        return Subject.UNSTATED if dining else Subject.OTHER
    return Subject.RESTAURANTS if dining else Subject.UNSTATED


def _best_food_in(title: str) -> re.Match[str] | None:
    """ "The Best Tacos in Austin" lists where to eat them."""
    best = _THE_BEST_IN.search(title)
    return best if best and is_among(best[1], VENUES | DISHES) else None


def kind_of(title: str) -> PageKind:
    """The kind of list that a title announces, if the page is a list."""
    words = fold(title)
    if _OPENINGS.search(words) and not re.search(r"\bbest\b", words):
        return PageKind.OPENINGS
    if tells_of_closures(words):
        return PageKind.CLOSURES
    if _AWARDS.search(words):
        return PageKind.AWARDS
    return PageKind.BEST_NEW if _BEST_NEW.search(words) else PageKind.GUIDE


def tells_of_closures(title: str) -> bool:
    title = fold(title)
    return _CLOSURES.search(title) is not None and not _STILL_SERVING.search(title)


def is_a_warning(title: str) -> bool:
    """Whether the places under this title are named for their faults."""
    return _A_WARNING.search(title) is not None


def count_promised(title: str) -> int | None:
    """38, of "The 38 Best Restaurants"; 50, of "The List, 51-100"."""
    if (span := _RANGE.search(title)) and int(span[1]) < int(span[2]):
        return int(span[2]) - int(span[1]) + 1
    in_digits = " ".join(_DIGITS.get(word.lower(), word) for word in title.split())
    count = _COUNT.search(in_digits)
    return int(count[1] or count[2]) if count else None


@dataclass(frozen=True)
class TopicCounts:
    """How many of a text's words are of each kind."""

    dining: int
    food: int
    other: int

    @property
    def is_food(self) -> bool:
        return self.dining + self.food > self.other

    @property
    def is_eating_out(self) -> bool:
        """Recipes and meal kits speak of food too, but more of their own trade than of dining."""
        return self.dining + self.food >= 2 and self.dining + self.food / 4 > self.other

    @property
    def is_another_trade(self) -> bool:
        return self.other >= 2 and not self.is_food


def topic_of(text: str) -> TopicCounts:
    words = Counter(words_in(text))
    dining, food, other = (
        sum(uses for word, uses in words.items() if is_among(word, vocabulary))
        for vocabulary in (DINING, FOOD, OTHER_TRADES)
    )
    return TopicCounts(dining, food, other)


def are_of_restaurants(topics: Sequence[TopicCounts], subject: Subject) -> bool:
    """Whether a list's entries confirm its title or, if that does not say, are restaurants."""
    if subject is Subject.RESTAURANTS:
        return sum(each.is_another_trade for each in topics) <= len(topics) / 2
    # A list of new businesses may hold a few restaurants. One of hotels has to hold little else.
    counted = topics if subject is Subject.OTHER else [each for each in topics if each.is_food]
    dining, other = sum(each.dining for each in counted), sum(each.other for each in counted)
    is_enough = sum(each.is_eating_out for each in topics) >= len(topics) / 4
    return is_enough and dining > other * (2 if subject is Subject.OTHER else 1)
