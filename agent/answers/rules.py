"""Parses a question without a model: its places, its topics, and whatever words are left."""

import re
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from agent.answers.evidence import FACILITY
from agent.answers.requests import TOPICS, AskQuestion, QuestionTopic
from agent.chat.turn import Turn
from agent.domain.cuisines import names_a_cuisine
from agent.language.clauses import is_question
from agent.language.negation import is_negated
from agent.language.politeness import strip_politeness
from agent.language.references import REFERENCE, Shown, parse_reference
from agent.language.scanner import find_name
from agent.language.when import parse_when
from agent.search.vocabulary import is_known
from agent.text import fold, word_table
from agent.understanding.examples import is_everyday_word
from agent.understanding.place_resolver import KnownPlace, PlaceResolver, places_for
from agent.understanding.places_in_message import mentions_in, points_back
from agent.understanding.skills import Certainty, Match, exact, likely, likely_if
from agent.values import now

LONGEST_QUESTION = 300
MOST_NAMES_TRIED = 6
NEARLY_THE_NAME = 85
"""Of 100. "What's good at the Wharf?" is not about Wharf Tavern."""

PLACE, USED = "¤", "¦"
"""These stand in for a place, and for other words, once they are read."""

# Read in this order, so that "how late" is gone before "how" could be anything else.
_CUES: dict[QuestionTopic, str] = {
    "booking": r"(?:hard|tough|easy|difficult|impossible|harder|easier)(?: \w+| ¤){0,2} to "
    r"(?:get(?: in(?:to)?| an? (?:table|res\w*))?|book|reserve)|walk ?ins?"
    r"|(?:needs?|takes?|requires?|accepts?) (?:an? )?(?:res(?:o|y|ervations?)?|bookings?)"
    r"|need to book|(?:long is |(?<=hows )|(?<=whats ))the (?:wait|line|queue)"
    r"|how (?:far|long|early) (?:ahead|in advance|out)(?: \w+){0,4} (?:book|reserve)",
    "dishes": r"(?:(?<=to )|(?<=should we )|(?<=should i )|(?<=do we )|(?<=do i ))"
    r"(?:order|get(?! to\b)|eat|try|have)(?= at | from | ¤|$)"
    r"|(?:best|signature|must try|top|good) (?:dish(?:es)?|things?)|dish(?:es)?|known for"
    r"|specialt(?:y|ies)|must (?:try|order)|(?<=whats )good|(?<=what is )good|(?<=on the )menu",
    "visits": r"(?:have|had|did|were|was) (?:we|i) (?:ever |last )?"
    r"(?:been|go|eaten|eat|last|visit\w*)|how many times|(?:our|my) last visit"
    r"|who (?:rated|went|has been|came)|last time (?:we|i) (?:went|ate|were|was)"
    r"|(?:what|how|how much) did (?:[^\W\d]+ ){1,2}?"
    r"(?:think of|rate|give|like|have|order|spend|pay)",
    "rank": r"rank(?:ed|ing|s)?|rated|ratings?",
    "distance": r"how (?:far|close)(?: away)?|distance|(?<=is )(?:closer|closest|nearer)",
    "hours": r"(?:opening |business )?hours|(?:opening|closing) times?|how late|what (?:time|days)"
    r"|open(?:s)?|close[sd]?(?! to\b| by\b)(?: down)?|shut(?: down)?",
    "address": r"address|location|located|^wheres?(?= is| are| ¤| (?!can|do|should|to))"
    r"|directions|how do (?:i|we) get(?: to)?|(?:what|which) (?:neighbou?rhood|area)",
    "phone": r"(?:tele)?phone(?: number)?|(?:contact )?number(?! \d)",
    "website": r"web ?site|url|(?<!booking )link(?= for| to)",
    "price": r"how much|(?:menu )?price(?: range|s)?|costs?|expensive|pric(?:e?y|ier|iest)"
    r"|cheap(?:er|est)?|affordable",
    "list": r"(?:(?:who|when did (?:we|i)|why did (?:we|i)) (?:added|add|put|saved?|recommended"
    r"|suggested|told (?:us|me))\b)|(?:on|in) (?:my|our|the) list",
    "compare": r"compared?|vs|versus|difference|better|^which(?: one| of (?:them|these|those))?"
    r"(?= is | has | ones? | should | would |$| ¦)",
    "everything": r"(?:tell (?:me|us)|know|more)(?: more)? about|info(?:rmation)?|like$"
    r"|^how(?:s| is)(?= ¤$)"
    r"|any good|(?<=¤ )good$|worth (?:it|¤|a visit|trying|going(?: to)?)|reviews?"
    r"|(?:critics|people|guides) (?:say|think)|(?:kind|sort|type) of (?:food|place)|cuisine",
}
_CUE_PATTERNS = {topic: re.compile(rf"\b(?:{cue})(?!\w)") for topic, cue in _CUES.items()}
_WHY_THERE = re.compile(
    r"\b(?:above|below|ahead|behind|over|before|high(?:er)?|low(?:er)?|first|top|last"
    r"|(?:recommend|suggest|pick)\w*)\b"
)
_FACILITY = re.compile(rf"\b(?:{FACILITY})\b")
_ASKS_TO_BE_TOLD = re.compile(r"(?:and )?(?:tell|compare|any|(?:what|how) about)\b")
_STATES = re.compile(r"[:=$]|\b(?:is|was|are|were|has|had|will)\b", re.IGNORECASE)
_EITHER = re.compile(r"\b(?:or|vs|versus)\b")
_POINTER = re.compile(
    rf"(?!there\b){REFERENCE}|\b(?:its|they|theyre|them|their)\b|(?<!is )\bthere\b"
    r"|\b(?:the|those|these) (?:two|three)\b"
)
_CARD_NUMBER = re.compile(r"(?<![\w:/])\d\d?(?![\w:/])")
_ANY_PLACE = re.compile(
    r"\b(?:(?:some|any|no)(?:thing|where)|places|restaurants|spots|else|similar|nearby"
    r"|(?:an?|any|best|nearest|closest)(?: \w+){0,2} (?:place|restaurant|spot))\b"
    r"|\b(?:like|near|a?round|by|next to|close to) ¤"
)
_A_SEARCH = re.compile(r"(?:whats?(?: is)?|any) (?:open|cheap\w*|good)\b|where (?:should|to|do)\b")
_TOLD_BY = re.compile(
    r"(?:what|which|whats)(?: was| is)?(?: the name of)?(?: that| the)? (?:place|restaurant|spot"
    r"|one)s?(?: that| did)? (.+?) (?:told|tell|recommend|mention|suggest|said)\w*(?: \w+){0,2}"
)
_HOW_MANY = re.compile(r"how many (.*)\b(?:on|in) (?:my|our|the) list")
_FILLER = frozenset({PLACE, USED, *word_table(__file__, "words")["filler"]})
_OF_TIME = frozenset({"now", "right", "late", "until", "till", "til", "stay", "currently"})


async def question_rule(turn: Turn) -> Match[AskQuestion] | None:
    text = strip_politeness(turn.words)
    words = fold(text)
    if not (words and len(text) <= LONGEST_QUESTION):
        return None
    if about_the_list := _list_question(text, words):
        return about_the_list
    if turn.command:
        places = await places_for(turn)
        named = tuple(each.name for each in places.named_in(text)) or (text,)
        return parse_question(text, places) or exact(AskQuestion(question=text, places=named))
    cues = (_asks(words), _EITHER.search(words), _FACILITY.search(words))
    if not (any(cues) or any(each.search(words) for each in _CUE_PATTERNS.values())):
        return None
    return parse_question(text, await places_for(turn))


async def guess_question(turn: Turn, variant: str) -> Match[AskQuestion] | None:
    """The variants are topics."""
    text, places = strip_politeness(turn.words), await places_for(turn)
    mentioned = [each.place for each in mentions_in(text, places, numbers=True)]
    if variant == "compare":
        is_implied = points_back(text)
    else:
        is_implied = len(places.last) == 1 and (variant != "" or points_back(text))
    if not (meant := mentioned or (places.last if is_implied else [])):
        return None
    topic: QuestionTopic = next((each for each in TOPICS if each == variant), "everything")
    topic = "everything" if topic == "compare" and len(meant) == 1 else topic
    references = tuple(dict.fromkeys(each.reference for each in meant))
    request = AskQuestion(question=text, places=references, topics=(topic,))
    return likely_if(is_question(text) and bool(mentioned or points_back(text)), request)


def _list_question(text: str, words: str) -> Match[AskQuestion] | None:
    if told := _TOLD_BY.fullmatch(words):
        who = _content(told[1])
        return likely(AskQuestion(question=text, topics=("list",), detail=who)) if who else None
    if counted := _HOW_MANY.fullmatch(words):
        kind = _content(re.sub(r"\b(?:places|restaurants|spots|things|entries)\b", "", counted[1]))
        request = AskQuestion(question=text, topics=("list",), detail=kind)
        return exact(request) if not kind or names_a_cuisine(kind) else likely(request)
    closures = r"(?:closed|closures|close|shut)(?: down| for good)?|(?:gone )?out of business"
    rest, asked = re.subn(rf"\b(?:{closures})\b", "", words)
    rest, of_the_list = re.subn(r"\b(?:my|our|the) (?:list|places|restaurants|spots)\b", "", rest)
    rest = re.sub(r"\b(?:anything|anywhere|places?|restaurants?|recently|lately)\b", "", rest)
    if asked and of_the_list and not _content(rest):
        return exact(AskQuestion(question=text, topics=("closed",)))
    return None


def parse_question(text: str, places: PlaceResolver) -> Match[AskQuestion] | None:
    """A question needs a place, or a conversation that supplies one."""
    parser = _QuestionParser(text, places)
    parser.parse()
    topics, left, asks = parser.topics, parser.left_over, parser.asks
    if parser.wants_any_place or is_negated(parser.rest):
        return None
    if not (parser.references and (topics or left or parser.facilities)):
        return None
    if not asks and (left or _STATES.search(text)):
        return None
    if parser.facilities or (left and set(topics) <= {"compare", "everything"}):
        if not parser.facilities and parse_when(parser.rest, now()):
            return None  # With a day or a party, it is more likely about a table.
        is_chatter = all(is_everyday_word(each) and not is_known(each) for each in left.split())
        if is_chatter and not (parser.facilities or topics):
            return None  # No source is worth searching for "deal"; the guess finds the topic.
        topics = [*(each for each in topics if each != "everything"), "other"]
    certainty = min(parser.certainty, Certainty.LIKELY if left else Certainty.EXACT)
    if "other" in topics:
        # A house venue's staff can be asked, and "how do I…" or "do you…" is not about the place.
        is_personal = left and re.search(r"\b(?:i|we|your?)\b", parser.rest)
        is_doubtful = parser.is_of_the_house or is_personal
        certainty = min(certainty, Certainty.LOOSE if is_doubtful else Certainty.LIKELY)
    keywords = [*parser.facilities, left] if "other" in topics else []
    request = AskQuestion(
        question=text,
        places=tuple(dict.fromkeys(parser.references)),
        topics=tuple(topics),
        detail=" ".join(filter(None, [parser.detail, *keywords])),
    )
    return Match(request, certainty)


@dataclass
class _QuestionParser:
    """Uses a message up: whole names, pointers, topics, and then names as people mistype them."""

    text: str
    places: PlaceResolver
    rest: str = ""
    references: list[str] = field(default_factory=list)
    topics: list[QuestionTopic] = field(default_factory=list)
    facilities: list[str] = field(default_factory=list)
    detail: str = ""
    asks: bool = False
    certainty: Certainty = Certainty.EXACT

    def parse(self) -> None:
        text, origin = self.text, ""
        if found := re.fullmatch(r"(?is)(how (?:far|close)\b.+) from (.+?)\W*", text):
            text, origin = found.groups()
        self.rest = _plain(self._without_names(text))
        self.asks = _asks(self.rest.replace(PLACE, "they")) or "which" in self.rest.split()
        self._take_pointers()
        self.facilities = [each[0] for each in _FACILITY.finditer(self.rest)]
        self.rest = _FACILITY.sub(USED, self.rest)
        self._take_topics()
        self._take_inexact_names()
        self.detail = origin or (self._take_time() if "hours" in self.topics else "")
        if len(self.references) > 1 and _EITHER.search(self.rest) and "compare" not in self.topics:
            self.topics.insert(0, "compare")
        if not self.references and self.asks:
            self._take_unknown_name() if self.left_over and not self._asks_which else self._imply()

    @property
    def left_over(self) -> str:
        return _content(self.rest)

    @property
    def wants_any_place(self) -> bool:
        is_parking_near = self.facilities and not self.left_over
        return bool(_ANY_PLACE.search(self.rest)) and not is_parking_near

    @property
    def is_of_the_house(self) -> bool:
        meant = (e.ref for each in self.references for e in self.places.resolve(each).matches)
        return any(ref and ref.kind == "venue" for ref in meant)

    @property
    def _asks_which(self) -> bool:
        return "compare" in self.topics and fold(self.text).startswith("which")

    def _without_names(self, text: str) -> str:
        unowned = re.sub(r"(?<=\w)['’]s\b", "", text)
        named = [*self.places.named_in(text), *self.places.named_in(unowned)]
        for name in dict.fromkeys(each.name for each in named):
            bare = re.sub(r"(?i)^the ", "", name)
            forms = (name, f"{name}s", bare, f"{bare}s")
            if span := next(filter(None, (find_name(text, each) for each in forms)), None):
                text = f"{text[: span[0]]} {PLACE} {text[span[1] :]}"
                self.references.append(name)
        return text

    def _take_pointers(self) -> None:
        """Beside a name, "it" is mostly no place at all: "is it hard to get into Juniper?"."""
        self.rest = re.sub(r"\b(is|are) there\b", r"\1", self.rest)
        found = [each[0] for each in _POINTER.finditer(self.rest)]
        self.rest = _POINTER.sub(PLACE, self.rest)
        self.references += [each for each in found if isinstance(parse_reference(each), Shown)]
        if self.places.numbered and not self.references and not found:
            before_time = re.split(r"\b(?:open|close[sd]?|for)\b", self.rest)[0]
            for number in _CARD_NUMBER.findall(before_time):
                if int(number) in self.places.numbered:
                    self.references.append(f"shown {number}")
                    self.rest = self.rest.replace(number, PLACE, 1)
        if found and not self.references:
            self.references.append("last")

    def _take_topics(self) -> None:
        why: list[tuple[QuestionTopic, re.Pattern[str]]]
        why = [("rank", _WHY_THERE)] if self.rest.startswith("why") else []
        for topic, cue in [*why, *_CUE_PATTERNS.items()]:
            self.rest, found = cue.subn(USED, self.rest)
            self.topics += [topic] if found and topic not in self.topics else []

    def _take_inexact_names(self) -> None:
        """A part of a name will do where a topic shows that a place is meant."""
        several = _EITHER.search(self.rest) or {"compare", "rank"} & set(self.topics)
        runs = _runs(self.rest)
        ends = [word for run in runs if " " in run for word in (run.split()[0], run.split()[-1])]
        for words in [*runs, *ends][:MOST_NAMES_TRIED]:
            named = [each for each in self.references if each != "last"]
            if (named and not several) or words not in self.rest or names_a_cuisine(words.title()):
                continue
            is_elsewhere = "last" in self.references or f"at the {words}" in self.rest
            in_part = words in runs and bool(self.topics or several) and not is_elsewhere
            if matches := self._called(words, in_part=in_part):
                self.references = [*named, matches[0].name if len(matches) == 1 else words]
                self.rest = self.rest.replace(words, PLACE, 1)
                self.certainty = Certainty.LIKELY

    def _called(self, words: str, *, in_part: bool) -> list[KnownPlace]:
        return [
            each
            for each in self.places.resolve(words).matches
            if in_part or fuzz.ratio(words, fold(each.name)) >= NEARLY_THE_NAME
        ]

    def _take_time(self) -> str:
        """What follows the place and the topic, where it is all about a day or a time."""
        said = re.sub(r"(?<=day)s\b", "", re.split(f"[{PLACE}{USED}]", self.rest)[-1]).strip()
        rest = parse_when(re.sub(r"\b(?:until|till?)\b", "at", said), now(), asked="time").rest
        unread = " ".join(each for each in fold(rest).split() if each not in _OF_TIME)
        before = re.sub(f"[^{PLACE}{USED}]*$", "", self.rest)
        self.rest = f"{re.sub(r'(?<= )stay(?= )', '', before)} {unread}"
        return said

    def _take_unknown_name(self) -> None:
        """Capitals tell "Fennel Cafe" from "a good cafe"."""
        runs = _runs(self.rest)
        span = find_name(self.text, runs[0]) if len(runs) == 1 else None
        if not (span and (self.topics or self.facilities)) or self.wants_any_place:
            return
        name = self.text[slice(*span)]
        is_an_area = f"at the {runs[0]}" in self.rest
        if is_an_area or names_a_cuisine(name.title()) or runs[0] in ("yourself", "your"):
            return
        self.references, self.rest = [name], self.rest.replace(runs[0], PLACE)
        self.certainty = Certainty.LIKELY if name[0].isupper() else Certainty.LOOSE

    def _imply(self) -> None:
        """ "What should we order?" is about the last place, but "what's open?" is a search."""
        last = self.places.last
        is_a_search = _A_SEARCH.match(fold(self.text))
        is_of_another = {"list", "visits"} & set(self.topics) or re.search(r"\byou\b", self.rest)
        if is_a_search or is_of_another or not (self.topics or self.facilities):
            return
        if len(last) > 1 if self._asks_which else len(last) == 1:
            self.references, self.certainty = ["last"], Certainty.LIKELY


def _asks(words: str) -> bool:
    return is_question(words) or _ASKS_TO_BE_TOLD.match(words) is not None


def _plain(text: str) -> str:
    """Folded, but for the marks of places and the punctuation inside times and dates."""
    tokens = re.findall(rf"{PLACE}|\d+(?:[:/]\d+)+\w*|[\w'’&]+", text)
    return " ".join(each if each == PLACE or each[0].isdigit() else fold(each) for each in tokens)


def _runs(words: str) -> list[str]:
    marked = (USED if each in _FILLER else each for each in words.split())
    return [run.strip() for run in " ".join(marked).split(USED) if run.strip()]


def _content(words: str) -> str:
    return " ".join(_runs(words))
