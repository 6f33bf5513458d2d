"""Questions about one place: "tell me about Albi", "is Albi open on Monday?"."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from agent.language.politeness import INTERJECTION, SIGN_OFF
from agent.patterns import regex
from agent.search.asking.sentence import Sentence

Topic = Literal["everything", "hours", "address", "phone", "price", "website"]
TOPICS: tuple[Topic, ...] = get_args(Topic)


class Question(NamedTuple):
    topic: Topic
    name: str
    when: str = ""
    """The words that say which day or time, for a question about hours."""
    asking: str = ""
    """The rest of a question that has no topic of its own: "does it have a patio?"."""
    origin: str = ""
    """Where "how far" is measured from, if not from the person."""


_NAME = r"(?P<name>.+?)"
_WHEN = r"(?P<when> .+)?"
_OF = r"(?:of|for|at)"
_WHAT = r"(?:(?:what is|what are|whats|what) )?(?:the )?"
_PRACTICAL = r"(?:valet )?parking|valet|dress code|corkage|wi ?fi"
_IS_THERE = rf"(?:is there|any|hows the|whats the) (?:any |a )?(?P<asking>{_PRACTICAL})"
_HOURS = r"(?:opening |business )?(?:hours|opening times)"


def _fact(words: str) -> list[str]:
    return [rf"{_WHAT}(?:{words}) {_OF} {_NAME}", rf"{_WHAT}{_NAME} (?:{words})"]


_PATTERNS: dict[Topic, list[str]] = {
    "hours": [
        rf"(?:when|what time|what days|how late) (?:is|are|does|do) {_NAME} "
        rf"(?:stay )?(?:open|closed?)(?: until| till)?{_WHEN}",
        rf"(?:is|are|will|does|has) {_NAME} (?:be )?(?:still )?(?:open|closed?){_WHEN}",
        rf"{_WHAT}{_HOURS} {_OF} {_NAME}(?P<when> on .+| today| tomorrow)?",
        rf"{_WHAT}{_NAME} {_HOURS}{_WHEN}",
    ],
    "address": [
        rf"where(?:s| is| are) {_NAME}(?: located)?",
        rf"(?:how do (?:i|we) get to|how far(?: away)? is) {_NAME}(?: from (?P<origin>.+))?",
        *_fact("address"),
    ],
    "phone": _fact("phone number|phone|number"),
    "price": [
        rf"how (?:much|expensive|pricey) (?:is|does) {_NAME}(?: cost)?",
        rf"is {_NAME} (?:expensive|pricey|cheap|affordable)",
        *_fact("price range|prices?"),
    ],
    "website": _fact("website"),
    "everything": [
        rf"(?:tell (?:me|us)(?: more)? about|what do you know about|more about) {_NAME}",
        rf"(?:info|information|details) (?:on|about|for) {_NAME}",
        rf"(?:whats|what is) {_NAME} like",
        rf"{_IS_THERE} at {_NAME}",
        rf"(?:is|was) {_NAME} (?:any good|good|worth (?:it|a visit|trying|going to))",
        rf"what (?:should|do|to)(?: i| we)? (?:order|get) (?:at|from) {_NAME}",
    ],
}
_LOOSE = (
    rf"(?:is|are|any|what|whats|which|who|whos|hows?|can|do|does|will) (?P<asking>.+) (?:at|is) "
    rf"{_NAME}",
    rf"can (?:i|we|you) (?:bring|take) (?P<asking>.+) to {_NAME}",
    rf"(?:where )?(?:\w+ ){{1,2}}(?P<asking>park) (?:at|for|near|by) {_NAME}",
    rf"(?:is there |any )?(?P<asking>{_PRACTICAL}) (?:at|for|near|by) {_NAME}",
    rf"{_NAME} (?P<asking>{_PRACTICAL})",
    rf"(?:what|which) (?P<asking>.*)does {_NAME} (?:have|serve|do)",
)
_MANNERS = regex(
    rf"^(?:(?:{INTERJECTION}|hi|ok|please|and|so|(?:can|could) (?:you|u)) )+"
    rf"| (?:{SIGN_OFF}|please|pls)$"
)
LONGEST_QUESTION = 300
LONGEST_NAME_WORDS = 6
_NO_ONE_PLACE = regex(
    r"(?:any\w*|some\w*|there|what|a|an|good|the (?:best|nearest|closest|cheapest))\b"
)


def read_question(text: str) -> Question | None:
    said = _plain(text)
    for topic, patterns in _PATTERNS.items():
        for pattern in patterns:
            found = re.fullmatch(pattern, said)
            if found and not _NO_ONE_PLACE.match(found["name"]):
                parts = found.groupdict("")
                when, origin = parts.get("when", "").strip(), parts.get("origin", "")
                return Question(topic, found["name"], when, parts.get("asking", ""), origin)
    return None


def loose_readings(text: str) -> Iterator[Question]:
    """Any other question, with each run of its words that could be the place. Longest first."""
    said = _plain(text)
    if asked := re.fullmatch(r"(?:is|are|does|do|has) (.+)", said):
        words = asked[1].split()
        for end in range(min(len(words) - 1, LONGEST_NAME_WORDS), 0, -1):
            yield Question("everything", " ".join(words[:end]), asking=" ".join(words[end:]))
    for pattern in _LOOSE:
        if asked := re.fullmatch(pattern, said):
            yield Question("everything", asked["name"], asking=asked["asking"])
    if asked := re.fullmatch(rf"{_IS_THERE}(?: there)?", said):
        yield Question("everything", "it", asking=asked["asking"])


def _plain(text: str) -> str:
    said = " ".join(Sentence(text[:LONGEST_QUESTION]).text.replace(",", " ").split())
    return _MANNERS.sub("", said)
