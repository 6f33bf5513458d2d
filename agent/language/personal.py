"""What people say of themselves and their own: allergies, diets, access, dislikes and the like."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple

from agent.domain.foods import FOOD, unmarked, with_foods_marked
from agent.errors import Refusal
from agent.language.clauses import is_small_talk, split_clauses
from agent.language.days import WEEKDAY
from agent.language.personal_phrases import (
    BETWEEN_FOODS,
    FURTHER_FOODS,
    INSTEAD,
    OCCASION,
    PATTERNS,
    SPELLINGS,
    DetailKind,
    Phrase,
)
from agent.language.politeness import strip_politeness
from agent.language.prices import parse_price
from agent.language.when import parse_when
from agent.text import fold

SELF, BOTH, A_GUEST = "", "we", "someone with you"
LEAP_YEAR = datetime(2048, 1, 1, 12, tzinfo=UTC)
"""From here every day of the year, February 29 among them, is still to come."""


@dataclass(frozen=True)
class Statement:
    kind: DetailKind
    what: str
    """`shellfish`, `coeliac`, `no pork`, `150`, `Logan Circle`, `anniversary`."""
    who: str = SELF
    words: str = ""
    """As typed, from the subject on."""
    day: str | None = None
    """`MM-DD`."""
    of_one_meal: bool = False
    withdrawn: bool = False
    """It is said to be true no longer."""


class ParsedStatements(NamedTuple):
    statements: tuple[Statement, ...]
    rest: str


# The patterns read folded words with single spaces, among which punctuation stands as words.
PARTNER = r"husband|hubby|wife|partner|spouse|boyfriend|girlfriend|bf|gf|fiancee?|other half"
CHILD = r"sons?|daughters?|kids?|child|children|toddler|baby"
RELATION = (
    rf"(?:(?:mother|father|sister|brother)s? in law|in laws|{PARTNER}|{CHILD}|mother|mom|mum|father"
    r"|dad|parents|sister|brother|grand(?:ma|mother|pa|father|son|daughter)|aunt|uncle|cousin"
    r"|niece|nephew|friends?|roommate|flatmate|boss|colleague|coworker|client|guest|date)"
)
_MY_LEFT_OUT = (
    r"(?:^|(?<=, )|(?<=and )|(?<=btw )|(?<=fyi )|(?<=also ))"
    rf"(?=(?:{PARTNER}|mother|mom|mum|father|dad)(?:s| is| has| cant| uses| doesnt)\b)"
)
"""As in "dad uses a wheelchair"."""
_OWN = rf"(?:(?:my|our) (?:\w+ ){{0,3}}?|{_MY_LEFT_OUT})(?P<relation>{RELATION})s?"
_I_LEFT_OUT = re.compile(
    r"(?:allergic|intolerant|sensitive|no|cant|cannot|can not|react|get|break)\b"
)
_SUBJECT = re.compile(
    rf"\b(?:(?P<both>(?:me|i) and (?:my )?\w+|(?:my )?(?:{RELATION}) and (?:i|me)|both of us"
    r"|neither of us|we|were|weve)"
    rf"|{_OWN}"
    r"|(?P<guest>(?:one|two|some|[0-9]{1,2}|a few) of (?:us|them|(?:my|our|the) \w+)"
    r"|some(?:one|body)|an? (?:friend|guest|colleague|client)|(?:one|[0-9])(?= is| are| has))"
    r"|(?P<pronoun>s?hes?|they|theyre|his|her)|(?P<self>i|im|ive|my)|(?P<our>our)"
    r"|(?P<other>you|your|youre|it|its|that|this|place|places|people|anyone|anybody|nobody))\b"
)
_LINKS = re.compile(
    r"(?: ?\b(?:am|is|are|m|r|has|have|got|been|being|became|gone|went|turned|an?|the|also|both|all"
    r"|really|very|super|strictly|strict|mostly|fully|totally|actually|now|still|just|always|who"
    r"|whos|does|do|kinda|sort of|kind of|absolutely|not|no|longer|isnt|arent|dont|doesnt)\b)* ?"
)
_NAMED = re.compile(r"\b([^\W\d]+) (?:is|has|cant)\b")
_GOES_ON = re.compile(r"(?: ?(?:,|and|but|also|plus|&))* ?")
_NEGATED = re.compile(r"\b(?:not|no|isnt|arent|dont|doesnt|never|without|used to|nobody|none)\b")
_SUPPOSED = re.compile(r"\b(?:if|unless|suppose|whether|wish|pretend|imagine)\b")
_ASKS = re.compile(r"(?:^|, )(?:\w+ )?(?:am|is|are|do|does|did|can|could) $")
_ONE_MEAL = re.compile(
    rf"\b(?:tonight|today|tomorrow|this (?:time|once|week|weekend|month|evening)|{WEEKDAY}|for now"
    r"|right now|at the moment|for lent|for (?:this|that) (?:meal|dinner|one))\b"
)
_ANY_MORE = r"(?: (?:any ?more|any longer|after all))"
_TRAILS = re.compile(
    rf"(?: (?:too|as well|though|tho|btw|fyi|here|now|at all|really|these days)\b|{_ANY_MORE}"
    rf"| (?:for |on )?{_ONE_MEAL.pattern})*"
)

_TOKEN = re.compile(r"\w+(?:['’]\w+)*|[$,.;:!?&/\n]")
_SENTENCE_END = re.compile(r"[.!?;] (?!(?:also|and|plus) (?!i|we|my|s?he))")
_LEADS_IN = re.compile(
    r"(?:(?:and|but|also|oh|so|ps|fyi|btw|just|remember|note|that|please|heads up|actually|for the"
    r" record|so you know|you should know|keep in mind|dont forget|by the way|turns out) ?)*"
)


def parse_statements(text: str) -> ParsedStatements:
    """An allergy is taken from almost any sentence; the others need a plain "I am" or the like."""
    words = _Words(text)
    statements: list[Statement] = []
    spans: list[tuple[int, int]] = []
    for start, end in words.sentences():
        for said, span in _StatementParser(words, start, end, statements).parse():
            statements.append(said)
            spans.append(span)
    return ParsedStatements(tuple(dict.fromkeys(statements)), words.without(spans))


def further_allergies(text: str, who: str) -> tuple[Statement, ...]:
    """ "And sesame too", where an allergy has just been stated. A bare "sesame" may be a search."""
    found = FURTHER_FOODS.fullmatch(with_foods_marked(_Words(text).folded))
    if found is None or not re.search(r"^(?:oh )?(?:and|also|plus) | (?:too|as well)", found[0]):
        return ()
    foods = map(unmarked, re.findall(FOOD, found["foods"]))
    return tuple(Statement(DetailKind.ALLERGY, each, who, f"{each} allergy") for each in foods)


def companions_in(text: str) -> tuple[str, ...]:
    """Those whom "lunch with my mother" brings along."""
    return tuple(dict.fromkeys(map(relation_of, re.findall(rf"\b{RELATION}\b", fold(text)))))


def occasion_in(text: str) -> Statement | None:
    """Whose date, and which, "our anniversary" or "my wife's birthday" speaks of."""
    said = re.search(
        rf"\b(?:my|our) (?:(?P<who>{RELATION})s? )?(?:\d+\w\w )?(?P<what>{OCCASION})\b", fold(text)
    )
    if said is None:
        return None
    what = SPELLINGS.get(said["what"], said["what"])
    return Statement(DetailKind.DATE, what, relation_of(said["who"] or SELF))


def relation_of(word: str) -> str:
    usual = {"mom": "mother", "mum": "mother", "dad": "father", "hubby": "husband"}
    return (usual | {"bf": "boyfriend", "gf": "girlfriend"}).get(word, word)


def yearly_day(phrase: str) -> str | None:
    """`02-12` for "feb 12". A weekday or "tomorrow" is no day of the year."""
    when = parse_when(re.sub(r"\b(?:19|20)\d\d\b", "", phrase), LEAP_YEAR)
    is_a_date = len(when.days) == 1 and re.search(r"\d|[a-z]{3} [a-z]+(?:st|nd|rd|th)\b", phrase)
    has_a_month = len(re.findall(r"\w+", re.sub(r"\b(?:the|on|in)\b", "", phrase))) > 1
    return f"{when.days[0]:%m-%d}" if is_a_date and has_a_month and not fold(when.rest) else None


def dollars_a_head(phrase: str) -> int | None:
    with suppress(Refusal):
        price = parse_price(f"under {phrase.replace('$ ', '$')}")
        return price.budget.most if price and price.budget else None
    return None


class _Words:
    """A message as folded words, each of which knows where it was typed."""

    def __init__(self, typed: str) -> None:
        self._typed, self._starts, self._ends = typed, dict[int, int](), dict[int, int]()
        parts, at = [], 0
        for token in _TOKEN.finditer(typed):
            part = "." if token[0] == "\n" else token[0] if token[0] == "&" else fold(token[0])
            parts.append(part := part or token[0])
            for inside in range(at, at + len(part) + 1):
                self._starts[inside], self._ends[inside] = token.span()
            at += len(part) + 1
        self.folded = " ".join(parts)

    def typed(self, start: int, end: int) -> str:
        return self._typed[self._starts[start] : self._ends[end]]

    def sentences(self) -> Iterator[tuple[int, int]]:
        start = 0
        for end in _SENTENCE_END.finditer(self.folded):
            yield start, end.start() + 1
            start = end.end()
        yield start, len(self.folded)

    def without(self, spans: list[tuple[int, int]]) -> str:
        """The clauses outside the spans, less those that only greet or lead in."""
        kept = list(self._typed)
        for start, end in set(spans):
            first, last = self._starts[start], self._ends[end]
            kept[first:last] = "\n" * (last - first)
        clauses = (each for line in "".join(kept).splitlines() for each in split_clauses(line))
        return ", ".join(each for each in clauses if _says_something(each))


def _says_something(clause: str) -> bool:
    said = (fold(clause), fold(strip_politeness(clause)))
    return not (any(map(_LEADS_IN.fullmatch, said)) or is_small_talk(clause))


class _SpokenOf(NamedTuple):
    who: str
    start: int
    between: str
    """The words from it to what is said of it."""


@dataclass
class _StatementParser:
    words: _Words
    start: int
    end: int
    earlier: list[Statement]
    """What the message has said so far, to which "he" may refer."""

    def parse(self) -> Iterator[tuple[Statement, tuple[int, int]]]:
        text = with_foods_marked(self.words.folded[self.start : self.end])
        found = [(m, phrase) for phrase, pattern in PATTERNS for m in pattern.finditer(text)]
        last: tuple[_SpokenOf, int] | None = None
        for match, phrase in sorted(found, key=lambda each: (each[0].start(), -each[0].end())):
            if last and match.start() < last[1]:
                continue
            if (subject := self._subject_of(text, match, phrase, last)) is None:
                continue
            trail = _TRAILS.match(text, match.end())
            end = trail.end() if trail else match.end()
            withdrawn = bool(_NEGATED.search(subject.between))
            corrects = withdrawn and phrase.kind is DetailKind.ALLERGY
            instead = INSTEAD.match(text, end) if corrects else None
            end = instead.end() if instead else end
            last = subject, end
            span = self.start + subject.start, self.start + end
            said = Statement(
                phrase.kind,
                "",
                subject.who,
                self.words.typed(*span),
                of_one_meal=self._is_of_one_meal(phrase, subject, text[subject.start : end]),
                withdrawn=withdrawn,
            )
            yield from ((each, span) for each in self._filled(said, match, phrase))
            if instead:
                real = self._filled(replace(said, withdrawn=False), instead, phrase)
                yield from ((each, span) for each in real)

    def _subject_of(
        self, text: str, match: re.Match[str], phrase: Phrase, last: tuple[_SpokenOf, int] | None
    ) -> _SpokenOf | None:
        at, is_an_allergy = match.start(), phrase.kind is DetailKind.ALLERGY
        since = last[1] if last else 0
        before = text[since:at]
        subject = self._nearest_subject(text, since, at)
        if is_an_allergy:
            subject = self._named_subject(text, since, at, subject) or subject
        if _SUPPOSED.search(before.rpartition(",")[2]):
            return None
        if subject is None and last and (goes_on := _GOES_ON.match(before)):
            subject = _SpokenOf(last[0].who, last[0].start, before[goes_on.end() :])
        if subject is None:
            return self._unspoken_subject(text, match, phrase)
        is_a_question = _ASKS.search(text[: subject.start]) and subject.between.strip()[:1] != "a"
        if subject.who == "other" or (is_a_question and text.endswith("?")):
            return None
        if _LINKS.fullmatch(subject.between):
            return subject if is_an_allergy or _is_whole(text, match, phrase, subject) else None
        if not is_an_allergy or match[0].startswith(("cant", "can ", "cannot")):
            return None
        # "I need somewhere for a nut allergy" states one, though it does not say whose.
        near = " ".join(subject.between.split()[-3:])
        if _NEGATED.search(near):
            return None
        is_a_wish = re.search(r"\b(?:for|needs?|wants?|handles?|caters?)\b|,", subject.between)
        return _SpokenOf(A_GUEST, at, "") if is_a_wish else subject._replace(between="")

    def _nearest_subject(self, text: str, since: int, at: int) -> _SpokenOf | None:
        since = max(since, at - 120)
        found = list(_SUBJECT.finditer(text, since, at))
        if not found:
            return None
        subject, between = found[-1], text[found[-1].end() : at]
        if subject["relation"]:
            # A name may follow: "my friend Sam is vegan".
            between = re.sub(r"^ \w+(?= (?:is|has)\b)", "", between)
            return _SpokenOf(relation_of(subject["relation"]), subject.start(), between)
        whose = {"both": BOTH, "our": BOTH, "self": SELF, "guest": A_GUEST, "other": "other"}
        who = whose.get(str(subject.lastgroup))
        who = self._referent(self.start + subject.start()) if who is None else who
        return _SpokenOf(who, subject.start(), between)

    def _named_subject(
        self, text: str, since: int, at: int, other: _SpokenOf | None
    ) -> _SpokenOf | None:
        """The Ben of "Ben is allergic". No restaurant is allergic, though one may be vegan."""
        named = _NAMED.search(text, max(since, at - 60), at)
        if named is None or (other and f" {named[1]} " not in other.between):
            return None
        name = self.words.typed(self.start + named.start(), self.start + named.end(1))
        return _SpokenOf(name, named.start(), text[named.end(1) : at]) if name.istitle() else None

    def _referent(self, at: int) -> str:
        relations = companions_in(self.words.folded[max(0, at - 300) : at])
        others = (each.who for each in reversed(self.earlier) if each.who not in (SELF, BOTH))
        return relations[-1] if relations else next(others, A_GUEST)

    def _unspoken_subject(
        self, text: str, match: re.Match[str], phrase: Phrase
    ) -> _SpokenOf | None:
        """ "Allergic to nuts" is the speaker's own; "table for 4, nut allergy" may be anyone's."""
        before = text[: match.start()].rpartition(", ")[2]
        if phrase.kind is DetailKind.BUDGET and "nothing" in match[0]:
            return _SpokenOf(SELF, match.start(), "")
        if phrase.kind is not DetailKind.ALLERGY or _NEGATED.search(before[-30:]):
            return None
        is_own = bool(_I_LEFT_OUT.match(match[0]) and _LEADS_IN.fullmatch(before))
        is_own = is_own or " me " in match[0] or text[match.end() :].startswith(" here")
        is_a_wish = re.match(r" (?:friendly|safe|aware|options?|menus?)\b", text[match.end() :])
        return None if is_a_wish else _SpokenOf(SELF if is_own else A_GUEST, match.start(), "")

    def _is_of_one_meal(self, phrase: Phrase, subject: _SpokenOf, said: str) -> bool:
        """An allergy does not pass, so the only doubt about one is who has it."""
        if subject.who in (A_GUEST, "guest", "date", "client"):
            return True
        return phrase.kind not in (DetailKind.ALLERGY, DetailKind.DATE) and bool(
            _ONE_MEAL.search(said)
        )

    def _filled(self, said: Statement, match: re.Match[str], phrase: Phrase) -> Iterator[Statement]:
        if foods := match.groupdict().get("foods"):
            for item in BETWEEN_FOODS.split(foods):
                item = re.sub(r"^(?:all|most|any|some|certain) ", "", item)
                are_several = re.fullmatch(rf"{FOOD}(?: {FOOD})+", item)
                for food in item.split() if are_several else [item]:
                    yield replace(said, what=phrase.template.format(unmarked(food)))
            return
        value = unmarked(match[1]) if match.lastindex else ""
        what, day = phrase.template.format(SPELLINGS.get(value, value)), None
        if phrase.kind is DetailKind.BUDGET:
            what = str(dollars_a_head(value) or "")
        elif phrase.kind is DetailKind.HOME:
            what = self.words.typed(self.start + match.start(1), self.start + match.end(1))
        elif phrase.kind is DetailKind.DATE and not (
            day := yearly_day(match["day"].replace(" / ", "/"))
        ):
            return
        if what:
            yield replace(said, what=what, day=day)


def _is_whole(text: str, match: re.Match[str], phrase: Phrase, subject: _SpokenOf) -> bool:
    """ "I'm vegan" is a statement, unlike "they have vegan options" and "I need vegan food"."""
    after = text[match.end() :]
    if phrase.kind is DetailKind.HOME:
        return subject.who in (SELF, BOTH)
    if phrase.kind is DetailKind.DIET and re.search(
        r"\b(?:ha(?:s|ve)|got|do|does|the)\b", subject.between
    ):
        return False
    if text[subject.start :].startswith(("my ", "our ")) and subject.who in (SELF, BOTH):
        return (
            phrase.kind in (DetailKind.BUDGET, DetailKind.DATE) or " and " in text[: match.start()]
        )
    return not re.match(r" (?:options?|food|places?|restaurants?|menus?|friendly|dishes)\b", after)
